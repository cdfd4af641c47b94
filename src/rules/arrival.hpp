// When reserves arrive (R1 to R8).
#pragma once

#include <optional>
#include <vector>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// R5: the group's way must be one that rolls.
const Schedule& schedule_of(const State& state, GroupId id);
// Gives the way those of the group's units that are not yet placed.
void hold_back(State& state, GroupId id, WayId way);
// Gives these groups, all of one side and in scenario order, to its usual way.
void hold_back(State& state, const std::vector<GroupId>& reserve);

// Runs arrival tasks until one needs a roll, or none is left.
void run_arrival_tasks(State& state, Sink sink);
// The roll that the next arrival task needs. There must be one.
RollDue task_roll(const State& state);
void apply_task_roll(State& state, const std::vector<int>& values, Sink sink);

Objection check(const State& state, const NextTurn& action);
void apply(State& state, const NextTurn& action, Sink sink);
Objection check(const State& state, const Release& action);
void apply(State& state, const Release& action, Sink sink);
Objection check(const State& state, const Call& action);
void apply(State& state, const Call& action, Sink sink);

}  // namespace embattle
