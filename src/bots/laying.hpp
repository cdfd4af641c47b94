// Finding room for a piece.
#pragma once

#include <optional>

#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

// Any piece on offer, anywhere that is legal. Nothing, if a long search finds no room.
std::optional<Lay> lay_anywhere(const Seat& seat, BotRng& rng);

}  // namespace embattle
