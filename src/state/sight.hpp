// G3: who sees whom.
#pragma once

#include <vector>

#include "model/scenario.hpp"

namespace embattle {

// The greatest height of the hills that the point is in, else 0.
std::int64_t level_at(const Ground& ground, Point p);

bool in_sight(const Ground& ground, Point a, Point b);
// The same for many points, which is quicker. Leaves only those that `eye` sees, in any order.
void keep_in_sight(const Ground& ground, Point eye, std::vector<Point>& points);

// H2: a centre here is in terrain that hides, or has something higher between it and `ahead`.
bool is_screened(const Ground& ground, Point at, Point ahead);

}  // namespace embattle
