// The bot that faces the enemy, spends while it can, and is otherwise uniform over legal choices.
#pragma once

#include "bots/bot.hpp"

namespace embattle {

extern const Bot kRandomBot;

// Uniform over the whole steps in a box that is not empty.
inline Point random_point(Box box, Stream& stream) {
  const Length x = stream.below((box.high.x - box.low.x) / kStep + 1);
  const Length y = stream.below((box.high.y - box.low.y) / kStep + 1);
  return box.low + Point{x * kStep, y * kStep};
}

}  // namespace embattle
