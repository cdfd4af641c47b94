// Refusals in words that a player can act on. A message holds nothing that its actor cannot see.
#pragma once

#include <string>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// `state` is the one in which the action was refused.
std::string explain(const State& state, const Action& action, const Refusal& refusal);

// For the refusals that come with no action: no_room, cannot_undo, and those of a reserve.
std::string explain(const State& state, Side side, const Refusal& refusal);

}  // namespace embattle
