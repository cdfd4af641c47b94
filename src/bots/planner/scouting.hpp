// The planner's moves before the battle.
#pragma once

#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

// The move that gains most, or `done` if none gains anything.
Action scout(const Seat& seat, BotRng& rng);

}  // namespace embattle
