// Where the planner means its army to stand. It is worked out afresh for each unit, from what is on
// the table: so it holds to what the side has begun, and bends to what the enemy has shown.
#pragma once

#include "bots/field.hpp"

namespace embattle {

struct BattlePlan {
  Station centre;     // of the line of foot
  double half_width;  // of that line, once all the foot and guns are in it
  double left_end;    // of the ground that the side may use
  double right_end;
};

BattlePlan plan_for(const Field& field, Whim& whim);

// Where a unit of that role would best stand, were the ground bare.
Station post_for(const Field& field, const BattlePlan& plan, Role role, Whim& whim);

// From -1 to 1.
inline double wobble(Whim& whim) { return whim.below(2001) / 1000.0 - 1; }

}  // namespace embattle
