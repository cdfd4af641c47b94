// Card-driven marshaling (C3, C5 to C11).
#pragma once

#include <optional>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// C5: whether the Fortunate places first, the worse position.
bool fortunate_places_first(const Marshaling& rules, Card fortunates, Card unfortunates);

// C3: who draws next, of the sides that still must.
std::optional<Side> next_to_draw(const State& state);
void discard_hands(State& state);

// Who places next.
void begin_round(State& state);  // moves on to the objectives if nobody has anything left
void deal_budgets(State& state, Sink sink);
bool pass_on_statics(State& state);  // these say whether the turn has moved on
bool pass_on_round(State& state);

// What it may spend.
int cost_of(const State& state, Choice choice);
const UnitSet& marshaling_allows(const State& state, Side side);
Objection check_marshaling_choice(const State& state, Side side, Choice choice);
void pay(State& state, Side side, Choice choice);
Objection check_round_done(const State& state, Side side);

// Where it may go.
Objection check_marshaling_ground(const State& state, Side side, Choice choice,
                                  const Footprint& footprint);
// Holds every legal centre of a base with this reach.
Box marshaling_bounds(const State& state, Side side, Choice choice, Point reach);

}  // namespace embattle
