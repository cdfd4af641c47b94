// A unit or a feature that the umpire adds in the battle, read as the scenario's own were.
#pragma once

#include <string>

#include "json/node.hpp"
#include "state/state.hpp"

namespace embattle {

// What `Scenario::definitions` keeps of a scenario's document.
std::string definitions_in(const Node& scenario);

NewUnit read_new_unit(const Node& node, const State& state, Side side);
AddFeature read_added_feature(const Node& node, const State& state);

}  // namespace embattle
