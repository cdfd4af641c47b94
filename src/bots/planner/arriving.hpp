// Where the planner brings a reserve on.
#pragma once

#include <optional>

#include "bots/planner/army_profile.hpp"
#include "chance/bot_rng.hpp"

namespace embattle {

// Beside its group; or else as near as it can get to where it is wanted, facing into the table from
// an edge and the enemy elsewhere. There is no answer if none of the points tried is legal.
std::optional<Place> bring_on(const Seat& seat, const ArmyProfile& profile, Choice choice,
                              BotRng& rng);

}  // namespace embattle
