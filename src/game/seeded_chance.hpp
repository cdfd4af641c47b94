// The cards and rolls that a seed stands for.
#pragma once

#include <optional>

#include "state/state.hpp"

namespace embattle {

// The card or roll that the game is waiting for, if it is waiting for one.
std::optional<Action> outcome_due(const State& state, Seed seed);

}  // namespace embattle
