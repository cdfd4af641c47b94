// What a card round charges.
#pragma once

#include "state/state.hpp"

namespace embattle {

// C6, C7, H1: statics and dummies are free, and a blind costs its units' sum.
inline int cost_of(const State& state, Choice choice) {
  int cost = 0;
  for_each_unit(state, choice, [&](UnitId id) {
    if (!state.unit(id).is_static) cost += state.unit(id).cost;
  });
  return cost;
}

}  // namespace embattle
