// Exact predicates on straight lines between two points.
#pragma once

#include "geometry/point.hpp"

namespace embattle {

struct Segment {
  Point from;
  Point to;
};

// 1 if `p` is to the left of the line, -1 if to the right, 0 if on it.
constexpr int side_of(Segment line, Point p) {
  return sign(cross(line.to - line.from, p - line.from));
}
constexpr bool contains(Segment segment, Point p) {
  return contains(box_of(segment.from, segment.to), p) && side_of(segment, p) == 0;
}
// Each passes from one side of the other to the other side.
constexpr bool cross_properly(Segment a, Segment b) {
  return side_of(a, b.from) * side_of(a, b.to) < 0 && side_of(b, a.from) * side_of(b, a.to) < 0;
}
constexpr bool meets(Segment a, Segment b) {
  return cross_properly(a, b) || contains(a, b.from) || contains(a, b.to) || contains(b, a.from) ||
         contains(b, a.to);
}

// Above 0 if the endless line misses the box, 0 if it grazes it, and else below 0.
constexpr std::int64_t clearance(Segment line, Box box) {
  const Point along = line.to - line.from;
  const Point size = box.high - box.low;
  const std::int64_t aside = cross(along, (box.low - line.from) + (box.high - line.from));
  const auto magnitude = [](std::int64_t value) { return value < 0 ? -value : value; };
  return magnitude(aside) - size.x * magnitude(along.y) - size.y * magnitude(along.x);
}
constexpr bool pierces(Segment segment, Box box) {
  return overlaps(box, box_of(segment.from, segment.to)) && clearance(segment, box) < 0;
}

// -1, 0 or 1 as the distance is less than, equal to or greater than `range`, which is at least 0.
constexpr int compare_distance(Point a, Point b, Length range) {
  return sign(squared(a - b) - range * range);
}
int compare_distance(Segment segment, Point p, Length range);

// Where `segment` cuts the endless `line`, to the nearest tick. They must not be parallel.
Point crossing(Segment segment, Segment line);

// To the nearest tick: for messages and maps, not for rules.
Length distance(Point a, Point b);
Length distance(Segment segment, Point p);

}  // namespace embattle
