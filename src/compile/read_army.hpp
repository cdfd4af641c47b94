// One side of a scenario: its units, its groups and what its mission allows.
#pragma once

#include "compile/warnings.hpp"
#include "json/node.hpp"
#include "model/scenario.hpp"

namespace embattle {

void check_army_keys(const Node& node);

// Adds the side's army, units and groups to a scenario whose table, terrain, deck and deployment
// have been read.
void read_army(const Node& node, const Node& types, Side side, Scenario& scenario,
               Warnings& warnings);

}  // namespace embattle
