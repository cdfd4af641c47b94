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

constexpr bool meets(Segment segment, Box box) {
  const Point along = segment.to - segment.from;
  const Point size = box.high - box.low;
  const std::int64_t aside = cross(along, (box.low - segment.from) + (box.high - segment.from));
  return meets(box_of(segment.from, segment.to), box) &&
         aside * sign(aside) <= size.x * along.y * sign(along.y) + size.y * along.x * sign(along.x);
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
