// Lengths, points and upright boxes, in whole ticks.
#pragma once

#include <algorithm>
#include <cstdint>

namespace embattle {

// Documents keep lengths to a thousandth of the table's unit, a step. A tick is a tenth of a step,
// so that half a base or half a table is still exact.
using Length = std::int64_t;
constexpr Length kStep = 10;
constexpr Length kUnit = 1000 * kStep;
// No coordinate is larger, so a cross product fits 64 bits and its square 128.
constexpr Length kFarthest = 10000 * kUnit;

constexpr Length step_below(Length length) {
  constexpr Length kPositive = 1000 * kFarthest;  // an unsigned remainder is the cheaper
  return length -
         static_cast<Length>(static_cast<std::uint64_t>(length + kPositive) % std::uint64_t{kStep});
}
constexpr Length step_above(Length length) { return step_below(length + kStep - 1); }
constexpr Length nearest_step(Length length) { return step_below(length + kStep / 2); }

struct Point {
  Length x;
  Length y;
};

constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
constexpr bool operator!=(Point a, Point b) { return !(a == b); }
constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr std::int64_t dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr std::int64_t cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr std::int64_t squared(Point a) { return dot(a, a); }
constexpr Point midpoint(Point a, Point b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }
constexpr Point nearest_step(Point p) { return {nearest_step(p.x), nearest_step(p.y)}; }
constexpr int sign(std::int64_t value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

// Closed: it holds its own boundary.
struct Box {
  Point low;
  Point high;
};

constexpr Box kNowhere{{1, 1}, {0, 0}};

constexpr Box box_of(Point a, Point b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}
constexpr Box grown(Box box, Point by) { return {box.low - by, box.high + by}; }
constexpr Box grown(Box box, Length by) { return grown(box, {by, by}); }
constexpr Box shrunk(Box box, Point by) { return {box.low + by, box.high - by}; }
constexpr Box around(Point centre, Length reach) { return grown({centre, centre}, reach); }
constexpr Box joined(Box a, Box b) {
  return {box_of(a.low, b.low).low, box_of(a.high, b.high).high};
}
constexpr Box shared(Box a, Box b) {
  return {box_of(a.low, b.low).high, box_of(a.high, b.high).low};
}
// The whole steps within a box.
constexpr Box on_steps(Box box) {
  return {{step_above(box.low.x), step_above(box.low.y)},
          {step_below(box.high.x), step_below(box.high.y)}};
}
constexpr bool is_empty(Box box) { return box.low.x > box.high.x || box.low.y > box.high.y; }
constexpr bool meets(Box a, Box b) {
  // One test of the signs, where four branches would each be hard to predict.
  const auto bits = [](Length gap) { return static_cast<std::uint64_t>(gap); };
  return (bits(b.high.x - a.low.x) | bits(a.high.x - b.low.x) | bits(b.high.y - a.low.y) |
          bits(a.high.y - b.low.y)) >>
             63U ==
         0;
}
// More than touching.
constexpr bool overlaps(Box a, Box b) { return meets(shrunk(a, {1, 1}), b); }
constexpr bool contains(Box box, Point p) { return meets(box, {p, p}); }
constexpr Point nearest_in(Box box, Point p) {
  return {std::min(std::max(p.x, box.low.x), box.high.x),
          std::min(std::max(p.y, box.low.y), box.high.y)};
}
// How far `inner` sticks out of `outer`; 0 or less if it does not.
constexpr Length overhang(Box outer, Box inner) {
  return std::max({outer.low.x - inner.low.x, outer.low.y - inner.low.y,
                   inner.high.x - outer.high.x, inner.high.y - outer.high.y});
}

}  // namespace embattle
