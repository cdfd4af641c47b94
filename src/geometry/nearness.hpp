// How a base or a point lies to a box, a region or another base, exactly. A box may be a mere line
// or point. Inside a shape the distance is 0.
#pragma once

#include "geometry/region.hpp"

namespace embattle {

inline Box bounds_of(Box box) { return box; }
inline Box bounds_of(const Region& region) { return region.bounds(); }
inline Box bounds_of(const Footprint& footprint) { return footprint.bounds(); }

bool is_near(Point p, Box box, Length range);
bool is_near(Point p, const Region& region, Length range);
inline bool is_near(Point p, const Footprint& other, Length range) {
  return within(other, p, range);
}

// By its nearest point.
bool is_near(const Footprint& base, Box box, Length range);
bool is_near(const Footprint& base, const Region& region, Length range);
inline bool is_near(const Footprint& base, const Footprint& other, Length range) {
  return within(base, other, range);
}

// By every corner; for a circle, by its centre and its radius.
template <typename Shape>
bool is_wholly_near(const Footprint& base, const Shape& shape, Length range) {
  if (base.is_round()) {
    return range >= base.radius() && is_near(base.centre(), shape, range - base.radius());
  }
  return std::all_of(base.begin(), base.end(), [&](Point p) { return is_near(p, shape, range); });
}

// Boundary included.
inline bool lies_in(const Footprint& base, Box box) { return overhang(box, base.bounds()) <= 0; }
inline bool lies_in(const Footprint& base, const Region& region) { return region.contains(base); }
bool lies_in(const Footprint& base, const Footprint& other);

// More than touching.
bool intrudes_on(const Footprint& base, Box box);
inline bool intrudes_on(const Footprint& base, const Region& region) {
  return region.overlaps(base);
}
inline bool intrudes_on(const Footprint& base, const Footprint& other) {
  return overlaps(base, other);
}

// The least range at which `holds`, which holds at every greater one: for messages, not for rules.
template <typename Holds>
Length least_range(Holds holds) {
  Length low = 0;
  Length high = kFarthest;
  while (low < high) {
    const Length middle = (low + high) / 2;
    if (holds(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

}  // namespace embattle
