// What the host tells us of its battle: who moved, fired, was spotted or died.
#pragma once

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// By its own nature or its leader's, or since a card lies under it (O2).
inline bool is_immobile(const State& state, UnitId id) {
  const UnitId leader = state.units[id].leader;
  return state.unit(id).immobile || (leader && state.unit(leader).immobile) ||
         state.units[id].immobile;
}

Objection check_battle_is_on(const State& state);
// For a piece on the table. A blind cannot move if a unit in it cannot.
Objection check_mobile(const State& state, Side side, UnitOrBlind piece);

// It may move now, wherever that would be to.
Objection check_may_move(const State& state, Side side, UnitOrBlind piece);
// How its models would stand among one another. In battle they need only keep apart.
Objection check_moved_models(const State& state, UnitId id, const Bases& models, Facing facing);
Objection check(const State& state, const Move& action);
void apply(State& state, const Move& action, Sink sink);
Objection check(const State& state, const Fire& action);
void apply(State& state, const Fire& action, Sink sink);
Objection check(const State& state, const Spot& action);
void apply(State& state, const Spot& action, Sink sink);
Objection check(const State& state, const Remove& action);
void apply(State& state, const Remove& action, Sink sink);
Objection check(const State& state, const RemoveModels& action);
void apply(State& state, const RemoveModels& action, Sink sink);

}  // namespace embattle
