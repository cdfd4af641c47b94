// The rules as three operations on a state: what is pending, whether an action is legal, and
// applying it. Play, replay, bots and studies all go through these.
#pragma once

#include <optional>

#include "rules/arrival.hpp"

namespace embattle {

// Makes `state` the scenario before anything has happened, reusing its memory. The scenario must
// outlive it.
void lay_out(State& state, const Scenario& scenario, const Bindings& bindings);
// The same, and then runs on until something is pending.
void start(State& state, const Scenario& scenario, bool real_cards, Sink sink,
           int revision = kRulesRevision);

inline bool is_waiting_on_chance(const State& state) {
  return state.due.card || state.due.roll || state.capture_due || !state.arrival_tasks.empty();
}
std::optional<CardDue> card_due(const State& state);
std::optional<RollDue> roll_due(const State& state);
// The decision that waits on a side. Where `place` or `move` does, `done` may be legal too.
std::optional<Verb> decision_due(const State& state, Side side);

// For a side's action, the answer rests only on what that side knows (H6).
Objection check_action(const State& state, const Action& action);
// For an action that names one of its side's players: the unit that it is about must be his.
Objection check_player(const State& state, int player, const Action& action);
// A legal action with all that it left to the rules spelt out: each model's point, or a piece's
// number.
Action in_full(const State& state, Action action);
// A legal placing or move that gives each model's point, with its own point where they put it. Any
// other action is as it was.
Action at_its_models(const State& state, Action action);
// For a legal action as someone wrote it. The models' points decide where the unit goes, so a point
// of its own that disagrees with them would be ignored.
Objection check_point_agrees(const State& state, const Action& action);
// The action must be legal. The game then runs on until something is pending.
void apply_action(State& state, const Action& action, Sink sink);

}  // namespace embattle
