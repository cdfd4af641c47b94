// C9: who must go down first among a side's active units.
#pragma once

#include "state/attachments.hpp"

namespace embattle {

// The unit that must go down before this one: its commander, or his host, while that is unplaced.
inline UnitId commander_due(const State& state, UnitId id) {
  const UnitId commander = acting_for(state, commander_over(state, id));
  return commander && state.units[commander].status == Status::unplaced ? commander : UnitId();
}

// The commander who goes down with the choice, if one does.
inline UnitId commander_in(const State& state, Choice choice) {
  UnitId found;
  if (choice.unit && !state.unit(choice.unit).commander && !state.units[choice.unit].leader)
    return found;
  for_each_unit(state, choice, [&](UnitId id) {
    if (commander_due(state, id) == id) found = commander_over(state, id);
  });
  return found;
}

}  // namespace embattle
