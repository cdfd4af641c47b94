// The outline of where a unit may go, for a host to shade.
#pragma once

#include <vector>

#include "game/seat.hpp"

namespace embattle {

// Rings around the legal centres of a legal choice: anticlockwise, and clockwise around holes.
// They are traced from the rules' own answers, so every corner is itself a legal centre.
std::vector<Polygon> outline(const Seat& seat, Choice choice, Facing facing);

}  // namespace embattle
