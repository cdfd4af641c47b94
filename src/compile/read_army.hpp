// One side of a scenario: its units, its groups and what its mission allows.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

void check_army_keys(const Compilation& c, const Node& node);

// Adds the side's army, units and groups, once the table, deck and deployment have been read and
// the steps surveyed.
void read_army(Compilation& c, const Node& node, Side side);

}  // namespace embattle
