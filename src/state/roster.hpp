// Changing the armies of a game. A scenario never changes, so the state moves to a copy of its own,
// its roster. What is new goes at the end of its side's list, so no index within a side ever moves.
#pragma once

#include "state/state.hpp"

namespace embattle {

// These take a state in battle, with no arrival tasks. Every id and reference that was held before
// is void.

// The unit is absent so far. It joins the side's group of that name, or else starts one.
UnitId enrol(State& state, const NewUnit& new_unit);
// Takes a unit from a group that has others, and gives it one of its own, which is deployed so far.
GroupId detach(State& state, UnitId id);

// The base that `base` is of one unit's, of another with the same models.
const Base* same_base(const Base* base, const Unit& from, const Unit& to);

}  // namespace embattle
