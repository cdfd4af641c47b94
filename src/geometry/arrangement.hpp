// Cutting curves wherever they meet one another.
#pragma once

#include <optional>
#include <vector>

#include "geometry/curve.hpp"

namespace embattle {

// The same curves in pieces that meet only at their ends.
std::vector<Curve> cut_at_crossings(const std::vector<Curve>& curves);

// Rounding a corner to a tick, even twice, moves it by less than this.
constexpr Length kRounding = 3;
// The same, but a corner that misses a curve only by rounding cuts it too, and sides that lie along
// each other but for rounding do not cross.
std::vector<Curve> cut_at_near_misses(const std::vector<Curve>& curves);

// A point in the box at which the curves meet, to the nearest tick.
std::optional<Point> crossing_in(Box box, const Curve& a, const Curve& b);

// Whether more than `most` pairs of the curves cross or touch, other than end to end. It keeps
// nothing, so it can be asked before the cost of cutting them is risked.
bool cross_more_than(std::vector<Curve> curves, std::size_t most);

// Points, on whole steps, at every corner and on both sides of every piece. So every patch of
// ground that the curves enclose gets one, unless it is thinner than about two steps.
std::vector<Point> probes_among(const std::vector<Curve>& curves);

}  // namespace embattle
