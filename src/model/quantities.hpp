// Between the numbers that hosts use and the whole numbers that the rules do.
#pragma once

#include <cmath>

#include "geometry/angle.hpp"
#include "text/input_error.hpp"

namespace embattle {

// To the nearest thousandth. What is absurdly far away stays far off any table.
inline Length to_length(double units) {
  if (!std::isfinite(units)) throw InputError("a position must be a finite number");
  constexpr double kMost = static_cast<double>(kFarthest) / kUnit;
  return kStep * std::llround(std::clamp(units, -kMost, kMost) * 1000);
}

inline Facing to_facing(double degrees) {
  if (!std::isfinite(degrees)) throw InputError("a facing must be a finite number");
  const auto tenths = static_cast<Facing>(std::llround(std::fmod(degrees, 360) * 10));
  return (tenths + kFullTurn) % kFullTurn;
}

constexpr double in_units(Length length) { return static_cast<double>(length) / kUnit; }
constexpr double in_degrees(Facing facing) { return facing / 10.0; }

}  // namespace embattle
