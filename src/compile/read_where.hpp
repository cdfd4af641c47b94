// A `where`, and its targets, as a scenario writes them.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

// Both add to `readings` the roles that own the areas they name.
Where read_where(Compilation& c, const Node& node, const std::string& rule,
                 std::vector<Reading>& readings);
// Inside "own zone". `step` is blamed if the zones have no owner.
Where inside_own_zone(Compilation& c, const Node& step, const std::string& rule,
                      std::vector<Reading>& readings);

// Whether it names ground that cannot be found until the sides have their edges.
bool needs_edges(const Scenario& scenario, const Where& where);

// Both take a step or a way, which may have `modes`.
void survey_modes(Compilation& c, const Node& node);
std::optional<Modes> read_modes(const Compilation& c, const Node& owner);

}  // namespace embattle
