// The pieces that players may lay.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

// After the terrain, whose kinds they may have.
void read_pieces(Compilation& c);
// Those that the selector may take, however their tags are rolled. It is refused if there are none.
std::vector<LayableId> pieces_selected(const Compilation& c, const Node& node,
                                       const Selector& selector);
// Counts what a step could lay of them towards the limits.
void allow_for_laying(Compilation& c, const Node& step, const Turns& turns,
                      const std::vector<LayableId>& pieces);
// Once the steps are read: every copy that could be laid counts as terrain that is on the table.
void check_laying_limits(Compilation& c);

}  // namespace embattle
