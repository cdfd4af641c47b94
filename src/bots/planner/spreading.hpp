// Opening out a squad, which the rules would stand base to base.
#pragma once

#include <optional>
#include <vector>

#include "bots/planner/army_profile.hpp"

namespace embattle {

struct Spread {
  std::vector<Point> offsets;  // of each model, to the right and ahead of the middle
  Base extent;
};

// In two or three ranks with room between the bases, and the first model front and centre. There is
// none for a single model, a ranked block, or an army that has no room for it.
std::optional<Spread> spread_of(const Seat& seat, const ArmyProfile& profile, Choice choice);

// The same placing with its models opened out, if they can be so near there.
Place opened_out(const Seat& seat, const ArmyProfile& profile, Place block);

}  // namespace embattle
