// The rules as three operations on a state: what is pending, whether an action is legal, and
// applying it. Play, replay, bots and studies all go through these.
#pragma once

#include <optional>

#include "rules/arrival.hpp"

namespace embattle {

struct CardDue {
  Side side;
  DrawFor purpose;
  int turning;  // the number of the face-down objective being turned, or 0 for a draw
};

// Begins a game in `state`, reusing its memory. The scenario must outlive it.
void start(State& state, const Scenario& scenario, bool real_cards, Sink sink);

std::optional<CardDue> card_due(const State& state);
std::optional<RollDue> roll_due(const State& state);
// The decision that waits on a side. Where `place` does, `done` may be legal too.
std::optional<Verb> decision_due(const State& state, Side side);

// For a side's action, the verdict rests only on what that side knows (H6).
Verdict check_action(const State& state, const Action& action);
// The action must be legal. The game then runs on until something is pending.
void apply_action(State& state, const Action& action, Sink sink);

}  // namespace embattle
