// Uniform choices, for bots and for imagined games.
#pragma once

#include <algorithm>

#include "chance/bot_rng.hpp"
#include "geometry/point.hpp"

namespace embattle {

template <typename List>
void shuffle(List& list, BotRng& rng) {
  for (auto end = list.end(); end - list.begin() > 1; --end)
    std::iter_swap(end - 1, list.begin() + rng.below(end - list.begin()));
}

// Uniform over the whole steps in a box that is not empty.
inline Point random_point(Box box, BotRng& rng) {
  const Length x = rng.below((box.high.x - box.low.x) / kStep + 1);
  const Length y = rng.below((box.high.y - box.low.y) / kStep + 1);
  return box.low + Point{x * kStep, y * kStep};
}

inline Length steps_in(Box box) {
  if (is_empty(box)) return 0;
  return ((box.high.x - box.low.x) / kStep + 1) * ((box.high.y - box.low.y) / kStep + 1);
}

// Tries points that are uniform over the boxes, until `accept` takes one.
template <typename Boxes, typename Accept>
bool sample(const Boxes& boxes, int tries, BotRng& rng, Accept accept) {
  const auto is_void = [](const Box& box) { return is_empty(box); };
  if (!boxes.empty() && std::all_of(boxes.begin() + 1, boxes.end(), is_void)) {
    const Box only = boxes.front();
    for (int attempt = is_empty(only) ? tries : 0; attempt < tries; ++attempt) {
      if (accept(random_point(only, rng))) return true;
    }
    return false;
  }
  Length total = 0;
  for (const Box box : boxes) total += steps_in(box);
  for (int attempt = 0; attempt < tries && total > 0; ++attempt) {
    auto box = boxes.begin();
    if (steps_in(*box) < total) {
      for (Length left = rng.below(total); left >= steps_in(*box); ++box) left -= steps_in(*box);
    }
    const Point p = random_point(*box, rng);
    // A point in two boxes counts only for the first.
    if (std::none_of(boxes.begin(), box, [&](Box other) { return contains(other, p); }) &&
        accept(p)) {
      return true;
    }
  }
  return false;
}

}  // namespace embattle
