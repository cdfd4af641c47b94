// Facings, and turning by them with the same result on every platform.
#pragma once

#include "geometry/point.hpp"

namespace embattle {

// Tenths of a degree clockwise from north, from 0 to 3599.
using Facing = int;
constexpr Facing kFullTurn = 3600;
constexpr Facing kQuarterTurn = 900;

// Where an offset of `right` and `ahead` lies for someone with this facing, to the nearest tick.
Point turned(Length right, Length ahead, Facing facing);

}  // namespace embattle
