// The ground along a line: a road, a river or a hedge.
#pragma once

#include "geometry/region.hpp"

namespace embattle {

// The outline of all that lies within half of `width` of the line, with flat ends. Joints are
// round, at 64 corners or more to a full circle. A line that ends where it starts has no ends.
// There must be two points at least, and no point may be the same as the next.
//
// The outline may cross itself. The ground is whatever it winds round.
Polygon ribbon_along(const std::vector<Point>& line, Length width);

}  // namespace embattle
