// Areas of the table: polygons and true circles, joined or with parts cut out.
#pragma once

#include <optional>
#include <vector>

#include "geometry/curve.hpp"

namespace embattle {

using Polygon = std::vector<Point>;

Polygon polygon_of(Box box);
// The first corners of two sides that cross or touch, if the polygon has such.
std::optional<std::pair<std::size_t, std::size_t>> self_crossing(const Polygon& polygon);

// A region as a scenario writes it.
struct Patch {
  // Not a std::variant: libstdc++ 12 mishandles one of these whose copy runs out of memory.
  Polygon polygon;  // or, if that is empty, the circle
  std::vector<Patch> minus;
  Circle circle{};
  bool crosses_itself = false;  // only the outline of a ribbon may

  [[nodiscard]] bool is_round() const { return polygon.empty(); }
};

// The patch with each corner and centre, of its holes too, put where `move` says. That must keep
// distances as they are.
template <typename Move>
Patch moved_by(Patch patch, const Move& move) {
  for (Point& corner : patch.polygon) corner = move(corner);
  if (patch.is_round()) patch.circle.centre = move(patch.circle.centre);
  for (Patch& hole : patch.minus) hole = moved_by(std::move(hole), move);
  return patch;
}
// The patch turned about `pivot` by the pose's facing, and moved so that `pivot` lies at the pose.
Patch posed(Patch patch, Pose pose, Point pivot = {0, 0});
// Before its holes are cut.
Box bounds_of(const Patch& patch);

// Those of its holes too.
void add_curves(std::vector<Curve>& curves, const Patch& patch);

// The union of some patches, compiled to its true boundary. It holds that boundary.
class Region {
 public:
  struct Border {
    Curve curve;
    bool inside_on_left;

    // Its ends, in the order that has the region on the left.
    [[nodiscard]] Segment way() const {
      return inside_on_left ? curve.ends : Segment{curve.ends.to, curve.ends.from};
    }
  };

  Region() = default;
  explicit Region(std::vector<Patch> patches);

  [[nodiscard]] bool is_empty() const { return boundary_.empty(); }
  [[nodiscard]] Box bounds() const { return bounds_; }
  [[nodiscard]] const std::vector<Border>& boundary() const { return boundary_; }

  [[nodiscard]] bool contains(Point p) const {
    return embattle::contains(bounds_, p) && (fills_bounds_ || holds(p));
  }
  [[nodiscard]] bool contains(const Footprint& footprint) const;
  // More than touching.
  [[nodiscard]] bool overlaps(const Footprint& footprint) const;
  // A segment with both ends outside passes through the inside; grazing does not count.
  [[nodiscard]] bool is_crossed_by(Segment segment) const;

 private:
  [[nodiscard]] const Circle* plain_circle() const;
  [[nodiscard]] bool holds(Point p) const;
  [[nodiscard]] bool covers(Point p) const;
  [[nodiscard]] bool borders(Point p) const;
  [[nodiscard]] bool boundary_pierces(const Footprint& footprint) const;

  std::vector<Patch> patches_;
  std::vector<Border> boundary_;
  Box bounds_ = kNowhere;
  bool fills_bounds_ = false;
};

// Some patch of ground in the box, more than a hair wide, is in both.
bool share_ground(const Region& a, const Region& b, Box box);

}  // namespace embattle
