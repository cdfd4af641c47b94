// The planner's choice of ground for one unit or blind, in set-up.
#pragma once

#include <optional>

#include "bots/planner/army_profile.hpp"
#include "chance/bot_rng.hpp"

namespace embattle {

// A unit is dug in or hidden if it can be. There is no answer if none of the points tried is legal.
// A `post` replaces the one that the battle plan gives it.
std::optional<Place> site(const Seat& seat, const ArmyProfile& profile, Choice choice, BotRng& rng,
                          std::optional<Point> post = std::nullopt);

}  // namespace embattle
