// How the sides draw, and how two cards compare (C3 to C5, C11).
#pragma once

#include <optional>

#include "state/state.hpp"

namespace embattle {

// C4: whether the card wins a roll-off against the other.
bool wins_edge(const CardValues& values, Card card, Card other);
// C5: whether the Fortunate places first, the worse position.
bool fortunate_places_first(const Marshaling& rules, Card fortunates, Card unfortunates);

// C3: of the sides that draw and hold no card yet, the Unfortunate first; or, while nobody is that,
// the first in scenario order.
std::optional<Side> next_to_draw(const State& state, BySide<bool> draws);
// C11: a draw that finds the deck empty shuffles the discards in.
void ready_a_draw(State& state, Sink sink);
void discard_hands(State& state);

}  // namespace embattle
