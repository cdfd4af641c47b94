#include "game/outline.hpp"

#include "game/tracing.hpp"

namespace embattle {

std::vector<Polygon> outline(const Seat& seat, Choice choice, Facing facing) {
  const Box box = hull_of(seat.bounds(choice, facing));
  if (is_empty(box)) return {};
  const std::vector<Footprint> bases{{seat.base_of(choice), {{0, 0}, facing}}};
  return trace(box, seat.contours(choice, bases, box),
               [&](Point at) { return seat.fits(choice, {at, facing}); });
}

}  // namespace embattle
