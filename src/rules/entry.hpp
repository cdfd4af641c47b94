// Where ready reserves come on (Z6, Z8, R2, R8).
#pragma once

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// R2: the point on the side's baseline at which one of its roads enters.
Point entry_point(const State& state, Side side, int place);

Objection check_entry(const State& state, Choice choice, const Footprint& footprint);
// Between them these hold every legal centre of a base with this reach.
std::array<Box, 2> entry_bounds(const State& state, Choice choice, Point reach);
// Notes where the group came on, if this is its first base.
void enter(State& state, Choice choice, const Footprint& footprint, Sink sink);

}  // namespace embattle
