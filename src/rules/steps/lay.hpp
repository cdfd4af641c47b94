// Laying pieces. These are for the side from which that is due.
#pragma once

#include <vector>

#include "where/where.hpp"

namespace embattle {

// Every copy that it may lay now; of a piece with no limit, just the next.
std::vector<PieceCopy> list_copies(const State& state, Side side);
// With its number filled in, if the action leaves that out. The choice of piece must be legal.
PieceCopy copy_meant(const State& state, const Lay& action);
Facing facing_of(const State& state, const Lay& action);
Subject subject_of(const State& state, Side side, PieceCopy copy);
Bounds laying_bounds(const State& state, Side side, PieceCopy copy, Facing facing);

// Its piece may be laid now, wherever that would be.
Objection check_copy(const State& state, const Lay& action);
Objection check(const State& state, const Lay& action);
void apply(State& state, const Lay& action, Sink sink);

}  // namespace embattle
