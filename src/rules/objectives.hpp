// Setting out the objectives: five cards (O1), or the scenario's markers (O6).
#pragma once

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// Markers are on the table from the start, and get their defenders once the edges are known.
void lay_markers(State& state);
void assign_markers(State& state);

void begin_objectives(State& state);
// Readies the next card, or starts the battle. Says whether a card is now to be drawn.
bool pass_on_objectives(State& state, Sink sink);
// No card, for a real one drawn face down.
void draw_objective(State& state, std::optional<Card> card, Sink sink);

Objection check(const State& state, const PlaceObjective& action);
void apply(State& state, const PlaceObjective& action, Sink sink);

}  // namespace embattle
