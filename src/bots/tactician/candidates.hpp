// The actions that the tactician weighs against the planner's.
#pragma once

#include <vector>

#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

// Each is legal, and none repeats another or the plan. A unit's places are ones that the planner
// picks when it is sent to other ground, so they keep its care for ranks, groups and going.
// `seeks_cover` adds places in and behind terrain, whatever the planner thinks of them.
std::vector<Action> alternatives_to(const Action& plan, const Seat& seat, bool seeks_cover,
                                    BotRng& rng);

// The alternative that is most often best: the same unit, as far forward as it may stand.
Place pressed_forward(const Place& plan, const Seat& seat, BotRng& rng);

}  // namespace embattle
