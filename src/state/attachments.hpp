// A unit together with the leader that has joined it and the cargo that it carries.
#pragma once

#include "state/state.hpp"

namespace embattle {

// The unit itself, its leader, its cargo and their leaders.
template <typename Visit>
void for_each_aboard(const State& state, UnitId id, Visit visit) {
  visit(id);
  const Army& army = state.army(state.unit(id).side);
  if (!army.attaches) return;
  if (const UnitId leader = state.units[id].leader) visit(leader);
  if (!state.unit(id).carries) return;
  for (const UnitId other : army.units) {
    if (state.units[other].status != Status::embarked || state.units[other].host != id) continue;
    visit(other);
    if (const UnitId leader = state.units[other].leader) visit(leader);
  }
}

inline int count_models(const State& state, UnitId id) {
  const Squad* squad = state.squad(id);
  return squad != nullptr ? static_cast<int>(squad->models.size()) : 1;
}

// A pair goes at the pace of the slower.
inline Length pace_of(const State& state, UnitId id) {
  const UnitId leader = state.units[id].leader;
  return leader ? std::min(state.unit(id).move, state.unit(leader).move) : state.unit(id).move;
}

// The unit that a commander acts as: himself, or the host that he has joined. No id gives no id.
inline UnitId acting_for(const State& state, UnitId commander) {
  return commander && state.units[commander].status == Status::joined ? state.units[commander].host
                                                                      : commander;
}

// The commander of the unit's player, or of its side if that has no players.
inline UnitId commander_over(const State& state, UnitId id) {
  const Army& army = state.army(state.unit(id).side);
  return army.players.empty()
             ? army.commander
             : army.players[static_cast<std::size_t>(state.unit(id).player)].commander;
}

}  // namespace embattle
