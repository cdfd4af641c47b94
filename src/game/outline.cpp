#include "game/outline.hpp"

#include "game/tracing.hpp"

namespace embattle {

std::vector<Polygon> outline(const Seat& seat, Choice choice, Facing facing) {
  const Bounds bounds = seat.bounds(choice, facing);
  const Box box = hull_of(bounds);
  if (is_empty(box)) return {};
  const std::vector<Polygon> rings = trace(box, seat.contours(choice, facing, box), [&](Point at) {
    return seat.fits(choice, {at, facing});
  });
  // So a reserve's own edge comes before its flank.
  std::vector<Polygon> ordered;
  for (const bool first : {true, false}) {
    for (const Polygon& ring : rings) {
      if (contains(bounds[0], ring[0]) == first) ordered.push_back(ring);
    }
  }
  return ordered;
}

}  // namespace embattle
