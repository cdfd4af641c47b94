// The planner's moves before the battle.
#pragma once

#include "bots/field.hpp"

namespace embattle {

// The move that gains most, or `done` if none gains anything.
Action scout(const Field& field, Whim& whim);

}  // namespace embattle
