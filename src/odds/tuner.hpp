// Moving a road table's bands, as little as will do, until its odds meet a target.
#pragma once

#include <vector>

#include "odds/gauge.hpp"

namespace embattle {

struct Range {
  double least;
  double most;
};

struct Tuning {
  Roads roads;  // the nearest that was found, if the target was not met
  bool met = false;
  bool in_reach = true;  // every part of the target, taken alone, lies within its range
  double moved = 0;      // the chance that changed roads, summed over the towns
  // What moving the bands can make of the chance or the mean, averaged over the target's towns,
  // and of each share.
  std::optional<Range> timing;
  std::vector<Range> shares;
};

// Throws InputError if the table is too large to tune.
Tuning tune(const Roads& roads, const TuningTarget& target);

}  // namespace embattle
