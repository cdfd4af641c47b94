// What a card round charges.
#pragma once

#include "state/attachments.hpp"

namespace embattle {

// C6, C7, H1: statics and dummies are free, and a blind costs its units' sum, as does a unit
// with its leader and cargo.
inline int cost_of(const State& state, Choice choice) {
  int cost = 0;
  for_each_unit(state, choice, [&](UnitId id) {
    for_each_aboard(state, id, [&](UnitId each) {
      cost += state.unit(each).is_static ? 0 : state.unit(each).cost;
    });
  });
  return cost;
}

}  // namespace embattle
