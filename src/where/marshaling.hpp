// C9: who must go down first among a side's active units.
#pragma once

#include "state/state.hpp"

namespace embattle {

inline bool commander_due(const State& state, Side side) {
  return state.units[state.army(side).commander].status == Status::unplaced;
}

inline bool holds_commander(const State& state, Side side, Choice choice) {
  const UnitId commander = state.army(side).commander;
  if (!commander_due(state, side)) return false;
  return choice.mode == Mode::blind ? choice.group == state.unit(commander).group
                                    : choice.unit == commander;
}

}  // namespace embattle
