#include "geometry/nearness.hpp"

namespace embattle {
namespace {

bool faces_arc(const Curve& arc, Point p) {
  const Point centre = arc.circle.centre;
  return side_of({centre, arc.ends.from}, p) >= 0 && side_of({arc.ends.to, centre}, p) >= 0;
}

// `shape` is a point or a segment, whose nearest point to the arc's centre faces the arc.
template <typename Shape>
bool is_near_ring(Shape shape, Circle circle, Length range) {
  return compare_distance(shape, circle.centre, circle.radius + range) <= 0 &&
         (range >= circle.radius ||
          compare_distance(shape, circle.centre, circle.radius - range) >= 0);
}

bool is_near_curve(Point p, const Curve& curve, Length range) {
  if (!curve.is_arc()) return compare_distance(curve.ends, p, range) <= 0;
  if (faces_arc(curve, p)) return is_near_ring(p, curve.circle, range);
  return compare_distance(curve.ends.from, p, range) <= 0 ||
         compare_distance(curve.ends.to, p, range) <= 0;
}

// The middle of a side can be nearest to the middle of an arc, where the radius meets it squarely.
bool bulges_near(const Curve& arc, Segment side, Length range) {
  const Point centre = arc.circle.centre;
  const Point along = side.to - side.from;
  if (dot(centre - side.from, along) <= 0 || dot(centre - side.to, along) >= 0) return false;
  const Point square =
      side_of(side, centre) > 0 ? Point{along.y, -along.x} : Point{-along.y, along.x};
  return faces_arc(arc, centre + square) && is_near_ring(side, arc.circle, range);
}

// For a polygon that the curve does not pierce.
bool is_near_curve(const Footprint& base, const Curve& curve, Length range) {
  if (within(base, curve.ends.from, range) || within(base, curve.ends.to, range)) return true;
  for (std::size_t i = 0; i < base.size(); ++i) {
    const Segment side = base.side(i);
    if (is_near_curve(side.from, curve, range)) return true;
    if (curve.is_arc() && bulges_near(curve, side, range)) return true;
  }
  return false;
}

template <typename Shape>
bool is_near_boundary(const Shape& shape, Box bounds, const Region& region, Length range) {
  const Box reach = grown(bounds, range);
  return std::any_of(
      region.boundary().begin(), region.boundary().end(), [&](const Region::Border& border) {
        return meets(reach, border.curve.bounds()) && is_near_curve(shape, border.curve, range);
      });
}

std::array<Point, 4> corners_of(Box box) {
  return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

}  // namespace

bool is_near(Point p, Box box, Length range) {
  return compare_distance(nearest_in(box, p), p, range) <= 0;
}

bool is_near(Point p, const Region& region, Length range) {
  return region.contains(p) || is_near_boundary(p, {p, p}, region, range);
}

bool is_near(const Footprint& base, Box box, Length range) {
  if (base.is_round()) return is_near(base.centre(), box, base.radius() + range);
  if (base.is_upright()) return is_near(base.centre(), grown(box, base.reach()), range);
  const std::array<Point, 4> corners = corners_of(box);
  return std::any_of(base.begin(), base.end(), [&](Point p) { return is_near(p, box, range); }) ||
         std::any_of(corners.begin(), corners.end(),
                     [&](Point p) { return within(base, p, range); }) ||
         intrudes_on(base, box);
}

bool is_near(const Footprint& base, const Region& region, Length range) {
  if (!meets(grown(base.bounds(), range), region.bounds())) return false;
  if (base.is_round()) return is_near(base.centre(), region, base.radius() + range);
  return region.overlaps(base) || is_near_boundary(base, base.bounds(), region, range);
}

bool lies_in(const Footprint& base, const Footprint& other) {
  if (other.is_round())
    return is_wholly_near(base, Box{other.centre(), other.centre()}, other.radius());
  for (std::size_t i = 0; i < other.size(); ++i) {
    if (pierces(other.side(i), base)) return false;
  }
  return within(other, base.centre(), 0);
}

bool intrudes_on(const Footprint& base, Box box) {
  if (base.is_round()) {
    return compare_distance(nearest_in(box, base.centre()), base.centre(), base.radius()) < 0;
  }
  // Two convex shapes are apart only if a side of one of them has all of the other beyond it.
  if (!overlaps(base.bounds(), box)) return false;
  const std::array<Point, 4> corners = corners_of(box);
  for (std::size_t i = 0; i < base.size(); ++i) {
    const Segment side = base.side(i);
    const auto inward = [&](Point p) { return side_of(side, p) > 0; };
    if (side.from != side.to && std::none_of(corners.begin(), corners.end(), inward)) return false;
  }
  return true;
}

}  // namespace embattle
