// The curves on which a test of position can change its answer. They may run on past where it does.
#pragma once

#include <vector>

#include "geometry/region.hpp"

namespace embattle {

using Borders = std::vector<Region::Border>;

// The box may be a mere line or point.
Borders borders_of(Box box);
Borders borders_of(const Footprint& footprint);
inline const Borders& borders_of(const Region& region) { return region.boundary(); }
// The borders of all the other ground.
Borders inside_out(Borders borders);

// A convex polygon grown by a radius, which is drawn around a shape without being turned.
class Brush {
 public:
  // The corners go anticlockwise. There may be just one or two.
  Brush(const Polygon& corners, Length radius);
  // Its path is that of the centre of a base that stays `range` from the shape.
  static Brush of(const Footprint& base, Length range);

  // It leads with its farthest corner in place of its nearest.
  [[nodiscard]] Brush reversed() const;
  // Right to a tick or two.
  [[nodiscard]] std::vector<Curve> path_around(const Borders& borders) const;

 private:
  // A direction at which the path changes from one arc to the next.
  struct Bend {
    double bearing;
    Point normal;
    Point corner;  // that leads from here to the next bend
  };

  [[nodiscard]] std::size_t bends_up_to(Point normal) const;
  [[nodiscard]] Point corner_for(Point normal) const;
  // Anticlockwise from one normal to the other. A radius below 0 is that of a hollow.
  void swing(std::vector<Curve>& path, Circle about, Point from, Point to) const;

  std::vector<Bend> bends_;
  Length radius_;
};

// The edges of the shadow that a shape casts from `eye`, at least as far as `length` from it.
std::vector<Curve> shadow_edges(const Borders& borders, Point eye, Length length);

Curve moved(Curve curve, Point by);

}  // namespace embattle
