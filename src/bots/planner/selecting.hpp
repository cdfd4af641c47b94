// What the planner puts down next.
#pragma once

#include "bots/choices.hpp"
#include "bots/planner/army_profile.hpp"

namespace embattle {

// The commander and the line come first, and the wings last; a group once begun is finished; and no
// points are wasted that need not be. Real blinds are mixed with dummies, so that neither their
// order nor their number tells which is which. There is no answer if there is no choice.
std::optional<Choice> next_choice(const Seat& seat, const ArmyProfile& profile, Choices& choices,
                                  BotRng& rng);

}  // namespace embattle
