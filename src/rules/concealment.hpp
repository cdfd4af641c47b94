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

// H2, H3: whether the step, or else the side's mission and the unit's class, allow its mode.
Objection check_mode(const State& state, Choice choice);

// H3
std::optional<Work> work_for(UnitClass unit_class);
Objection check_defences_left(const State& state, UnitId unit);
void dig_in(State& state, UnitId unit);

// H1, H4: lifts a blind, or shows an unseen unit and its works.
void reveal(State& state, Side side, Piece piece, Cause cause, Sink sink);
// H6: reveals any unseen enemies under the base, and says whether there were any.
bool run_into_unseen(State& state, Side side, Piece piece, const Base& base, const Pose& pose,
                     Sink sink);

}  // namespace embattle
