// Who takes which edge: by cards (C4), or by the mission (Z4).
#pragma once

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// C4: whether the card wins the choice of edge against the other.
bool wins_edge(const CardValues& values, Card card, Card other);

void begin_edges(State& state, Sink sink);
// Both sides hold a card for the edge.
void settle_edge_draw(State& state);
void apply_roll_off(State& state, BySide<int> rolls, Sink sink);

Objection check(const State& state, const ChooseEdge& action);
void apply(State& state, const ChooseEdge& action, Sink sink);

}  // namespace embattle
