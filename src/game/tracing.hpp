// Tracing the border of the legal ground, given the curves on which it must lie.
#pragma once

#include <functional>
#include <vector>

#include "geometry/region.hpp"
#include "where/contours.hpp"

namespace embattle {

// Rings with the legal ground on their left, whose corners are whole steps for which `fits` holds.
// `box` is on whole steps and holds every such point. A point more than ten steps from the true
// border is on the right side of the rings.
std::vector<Polygon> trace(Box box, const std::vector<Contour>& contours,
                           const std::function<bool(Point)>& fits);

}  // namespace embattle
