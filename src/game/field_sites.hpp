// Where on a field an objective card could go, on the half that a side defends (O2, O3).
#pragma once

#include <vector>

#include "game/field.hpp"
#include "game/polygons.hpp"

namespace embattle {

// For a site that takes a point. `open` has no ground while any other site is left.
std::vector<HoledPolygon> ground_of_site(const Field& field, Side defender, Site site);
// For a site that a unit gives, in the order of the bases' ids.
std::vector<Point> points_of_site(const Field& field, Side defender, Site site);

}  // namespace embattle
