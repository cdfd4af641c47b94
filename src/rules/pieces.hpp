// Putting a piece on the table, showing it and taking it off.
#pragma once

#include "state/pieces.hpp"
#include "state/refusal.hpp"

namespace embattle {

// With no check of any kind.
void put_piece(State& state, Side side, PieceCopy copy, const Pose& pose, Sink sink);
// Shows the side's hidden works under a unit that has been seen.
void show_works_under(State& state, UnitId id, Sink sink);

Objection check(const State& state, const SpotLaid& action);
void apply(State& state, const SpotLaid& action, Sink sink);
Objection check(const State& state, const RemoveLaid& action);
void apply(State& state, const RemoveLaid& action, Sink sink);

}  // namespace embattle
