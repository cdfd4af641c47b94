// Where ready reserves come on (Z6, Z8, R2, R8).
#pragma once

#include "state/state.hpp"

namespace embattle {

// A blind enters at the pace of its slowest unit.
Length move_of(const State& state, Choice choice);
// R2: the point on the side's baseline at which one of its roads enters.
Point entry_point(const State& state, Side side, int place);
// The table edge that an approach leads over.
Edge edge_for(const State& state, Side side, Approach approach);
// Z8: a first base that cannot be coming by the side's own edge may be coming by the noted flank.
// One that touches neither is held against the nearer.
Approach approach_taken(const State& state, GroupId id, const Bases& bases);

}  // namespace embattle
