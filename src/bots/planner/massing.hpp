// Drawing up an army of hundreds, at a cost for each unit that does not grow with their number.
#pragma once

#include <optional>

#include "bots/planner/army_profile.hpp"

namespace embattle {

// It goes behind the unit before it in the list, or heads the next file to the right. So groups
// stay together. There is no answer if a short search finds no room.
std::optional<Place> draw_up(const Seat& seat, const ArmyProfile& profile, Choice choice);

}  // namespace embattle
