// Where bots lay pieces.
#pragma once

#include <optional>

#include "bots/field.hpp"

namespace embattle {

// Any piece on offer, anywhere that is legal. Nothing, if a long search finds no room.
std::optional<Lay> lay_anywhere(const Seat& seat, Whim& whim);
// The best of a few such: works well forward, and the rest a third of the way out from its edge.
// Before the edges are known, it favours neither side.
std::optional<Lay> lay_to_advantage(const Seat& seat, Whim& whim);

}  // namespace embattle
