// Searching the table for room, by asking the rules about one point after another.
#pragma once

#include <optional>

#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

// A legal centre for a legal choice. The search starts at a random line of a mesh, and if that
// finds none it takes a corner of the outline.
std::optional<Point> find_room(const Seat& seat, Choice choice, Facing facing, BotRng& rng);

}  // namespace embattle
