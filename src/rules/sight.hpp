// G3: who sees whom.
#pragma once

#include "model/scenario.hpp"

namespace embattle {

// The greatest height of the hills that the point is in, else 0.
std::int64_t level_at(const Scenario& scenario, Point p);

bool in_sight(const Scenario& scenario, Point a, Point b);

}  // namespace embattle
