// The outline of where a unit may go, for a host to shade.
#pragma once

#include <vector>

#include "game/seat.hpp"

namespace embattle {

// Rings around the legal centres of a legal choice: anticlockwise, and clockwise around holes.
// Every corner is itself a legal centre, and they keep within ten steps of the true border.
std::vector<Polygon> outline(const Seat& seat, Choice choice, Facing facing);

}  // namespace embattle
