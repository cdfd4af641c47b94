// G3: who sees whom.
#pragma once

#include <vector>

#include "model/scenario.hpp"

namespace embattle {

// The greatest height of the hills that the point is in, else 0.
std::int64_t level_at(const Scenario& scenario, Point p);

bool in_sight(const Scenario& scenario, Point a, Point b);
// The same for many points, which is quicker. Leaves only those that `eye` sees, in any order.
void keep_in_sight(const Scenario& scenario, Point eye, std::vector<Point>& points);

}  // namespace embattle
