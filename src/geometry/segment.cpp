#include "geometry/segment.hpp"

#include <cmath>
#include <cstdlib>

#include "arithmetic/wide.hpp"

namespace embattle {

int compare_distance(Segment segment, Point p, Length range) {
  const Point along = segment.to - segment.from;
  if (dot(p - segment.from, along) <= 0) return compare_distance(segment.from, p, range);
  if (dot(p - segment.to, along) >= 0) return compare_distance(segment.to, p, range);
  const auto area = static_cast<std::uint64_t>(std::abs(cross(along, p - segment.from)));
  return compare(multiply(area, area), multiply(static_cast<std::uint64_t>(range * range),
                                                static_cast<std::uint64_t>(squared(along))));
}

// Division, multiplication and square roots are correctly rounded under IEEE 754, so these few
// steps in floating point give the same tick everywhere.
Point crossing(Segment segment, Segment line) {
  const Point along = segment.to - segment.from;
  const Point across = line.to - line.from;
  const double share = static_cast<double>(cross(line.from - segment.from, across)) /
                       static_cast<double>(cross(along, across));
  return segment.from + Point{std::llround(static_cast<double>(along.x) * share),
                              std::llround(static_cast<double>(along.y) * share)};
}

Length distance(Point a, Point b) {
  // The root of a whole number is never just short of a half, so this rounds it rightly.
  const double root = std::sqrt(static_cast<double>(squared(a - b)));
  return static_cast<Length>(root + 0.5);  // NOLINT(bugprone-incorrect-roundings)
}

Length distance(Segment segment, Point p) {
  const Point along = segment.to - segment.from;
  if (dot(p - segment.from, along) <= 0) return distance(segment.from, p);
  if (dot(p - segment.to, along) >= 0) return distance(segment.to, p);
  return std::llround(static_cast<double>(std::abs(cross(along, p - segment.from))) /
                      std::sqrt(static_cast<double>(squared(along))));
}

}  // namespace embattle
