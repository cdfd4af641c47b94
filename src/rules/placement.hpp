// Putting a unit or a blind on the table, in a step or in battle.
#pragma once

#include <vector>

#include "where/where.hpp"

namespace embattle {

// A placement is legal when its choice is (turn, then unit, then cost) and then its position.
Objection check_choice(const State& state, Side side, Choice choice);
// Of the units that await placing, those that a side whose turn it is may place now.
const UnitSet& allowed_units(const State& state, Side side);
// Replaces `choices` with every legal one.
void list_choices(const State& state, Side side, std::vector<Choice>& choices);

// These take a legal choice.
const Where& where_for(const State& state, Side side, Choice choice);
Objection check_position(const State& state, Side side, Choice choice, const Pose& pose);
Bounds placing_bounds(const State& state, Side side, Choice choice, Facing facing);

// With no check of any kind.
void put_unit(State& state, UnitId id, Mode mode, const Pose& pose, Sink sink);

Objection check(const State& state, const Place& action);
void apply(State& state, const Place& action, Sink sink);
Objection check(const State& state, const Done& action);
void apply(State& state, const Done& action, Sink sink);
Objection check(const State& state, const SetAside& action);
void apply(State& state, const SetAside& action, Sink sink);

}  // namespace embattle
