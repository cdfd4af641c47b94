// Blinds, hidden units and works (H1 to H6).
#pragma once

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// H1
Objection check_blind(const State& state, Side side, Choice choice);
// Whether it has any that it may place, in a step with these modes or with none.
bool has_dummies(const State& state, Side side, const Modes* modes);
void put_blind(State& state, Side side, Choice choice, const Pose& pose, Sink sink);
// A unit from a lifted blind that has yet to be placed, if there is one.
UnitId unit_from_lifted_blind(const State& state);

// Those of the step or the way by which the choice would go down, if it has its own.
const Modes* modes_for(const State& state, Choice choice);
// H2, H3: whether those, or else the side's mission and the unit's class, allow its mode.
Objection check_mode(const State& state, Choice choice);

// H3
Objection check_defences_left(const State& state, UnitId unit);
// In set-up, it has laid some.
bool has_works(const State& state, Side side);
void dig_in(State& state, UnitId unit);

// The enemy has now seen the unit, and so its leader, its note and any works that it is in.
void show_unit(State& state, UnitId id, Sink sink);
// H1, H4: lifts a blind, or shows an unseen unit and its works.
void reveal(State& state, Side side, UnitOrBlind piece, Cause cause, Sink sink);
// H6: reveals any unseen enemies under the bases, and says whether there were any.
bool run_into_unseen(State& state, Side side, UnitOrBlind piece, const Bases& bases, Sink sink);

}  // namespace embattle
