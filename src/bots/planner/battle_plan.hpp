// Where the planner means a command to stand. It is worked out afresh for each unit, from what is
// on the table: so it holds to what the side has begun, and bends to what the enemy has shown.
#pragma once

#include "bots/planner/battlefield.hpp"
#include "bots/planner/commands.hpp"

namespace embattle {

// A command's place along the front.
struct Lane {
  double centre;      // of its line of foot
  double half_width;  // of that line, once all the foot and guns are in it
  double left_end;    // of its sector
  double right_end;
  int wing;  // -1 or 1 if it has only that flank open, and else 0
};

// From left to right, the ground that a choice's player has to fill.
std::pair<double, double> frontage_for(const Battlefield& field, Choice choice, Box ground);

Lane lane_for(const Battlefield& field, const Command& command, Choice choice, Box ground,
              BotRng& rng);

// Where the choice would best stand, were the ground bare.
Station post_for(const Battlefield& field, const Command& command, const Lane& lane, Choice choice,
                 Box ground, BotRng& rng);

}  // namespace embattle
