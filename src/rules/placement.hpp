// Putting a unit or a blind on the table, under whichever procedure is in force.
#pragma once

#include <vector>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

inline bool awaits_placing(Status status) {
  return status == Status::unplaced || status == Status::ready;
}
inline bool has_anything_left(const SideState& side) {
  return side.statics_left + side.actives_left + side.dummies > 0;
}
inline void hand_over(State& state) { state.acting = enemy_of(state.acting); }
inline Facing facing_the_enemy(const State& state, Side side) {
  return facing_from(state.sides[side].edge);
}

// The units that a choice would put down.
template <typename Visit>
void for_each_unit(const State& state, Choice choice, Visit visit) {
  if (choice.unit) visit(choice.unit);
  if (!choice.group) return;
  for (const UnitId id : state.group(choice.group).units) {
    if (awaits_placing(state.units[id].status)) visit(id);
  }
}
inline GroupId group_of(const State& state, Choice choice) {
  return choice.unit ? state.unit(choice.unit).group : choice.group;
}
bool is_static(const State& state, Choice choice);

// Every change of status goes through here, which keeps the side's counts right.
void set_status(State& state, UnitId unit, Status status);
// G4
void place_starting_units(State& state, Sink sink);

// A placement is legal when its choice is (turn, then unit, then cost) and then its position.
Objection check_choice(const State& state, Side side, Choice choice);
Objection check_position(const State& state, Side side, Choice choice, const Pose& pose);
// Of the units that await placing, those that a side whose turn it is may place now.
const UnitSet& allowed_units(const State& state, Side side);
// Replaces `choices` with every legal one.
void list_choices(const State& state, Side side, std::vector<Choice>& choices);
// Between them these hold every legal centre for a legal choice. Either may be empty.
std::array<Box, 2> placing_bounds(const State& state, Side side, Choice choice, Facing facing);

Objection check(const State& state, const Place& action);
void apply(State& state, const Place& action, Sink sink);
Objection check(const State& state, const Done& action);
void apply(State& state, const Done& action, Sink sink);
Objection check(const State& state, const SetAside& action);
void apply(State& state, const SetAside& action, Sink sink);

}  // namespace embattle
