// Where the planner lays pieces.
#pragma once

#include <optional>

#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

// Objectives near its own ground, works along its front, cover where it will stand, and bad going
// and mines in the enemy's path. Before the edges are known it favours neither, and spreads them.
std::optional<Lay> lay_to_advantage(const Seat& seat, BotRng& rng);

}  // namespace embattle
