// The bot that searches.
#pragma once

#include "bots/tactician/settings.hpp"
#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

// The planner's action for a decision of the set-up, or one that does clearly better in imagined
// games.
Action improve_on(Action plan, const Seat& seat, const TacticianSettings& settings, BotRng& rng);

}  // namespace embattle
