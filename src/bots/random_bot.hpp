// The bot that faces the enemy, spends while it can, and is otherwise uniform over legal choices.
#pragma once

#include "bots/bot.hpp"

namespace embattle {

extern const Bot kRandomBot;

}  // namespace embattle
