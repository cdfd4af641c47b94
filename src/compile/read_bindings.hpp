// Roles, options and `when`, as a scenario writes them. Letter case is ignored.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

// The sides' names, and the roles and edges that the sides say they have.
void read_sides(Compilation& c, const std::vector<Node>& sides);
void read_options(Compilation& c);
// For a step that binds it.
RoleId declare_role(Compilation& c, const Node& node);

OptionId read_option(const Compilation& c, const Node& node);
int read_value(const Option& option, const Node& node);
Edge read_played_edge(const Node& node, Edge edge, const Table& table);

// These come after the steps have declared their roles. They add what they read to `readings`.
RoleId who_called(const Compilation& c, const Node& node, const std::string& name,
                  std::vector<Reading>& readings);
inline RoleId read_who(const Compilation& c, const Node& node, std::vector<Reading>& readings) {
  return who_called(c, node, node.name(), readings);
}
// Of the node's `when`, if it has one.
When read_when(const Compilation& c, const Node& node, std::vector<Reading>& readings);
// Of the node's `of`: no role if it has none, and both sides for "each".
std::vector<RoleId> read_owners(const Compilation& c, const Node& node,
                                std::vector<Reading>& readings);

// Whether a who is this word instead. It is refused if a side or role has that name too.
bool is_keyword(const Compilation& c, const Node& who, std::string_view keyword);

}  // namespace embattle
