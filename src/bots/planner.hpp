// The bot that deploys as a player would.
#pragma once

#include "bots/bot.hpp"

namespace embattle {

extern const Bot kPlanner;

}  // namespace embattle
