#include "rules/cards.hpp"

namespace embattle {

// On equal values the later card wins: clubs over diamonds over hearts over spades, and a joker
// over any suit.
bool wins_edge(const CardValues& values, Card card, Card other) {
  return values.of(card) != values.of(other) ? values.of(card) > values.of(other) : card > other;
}

bool fortunate_places_first(const Marshaling& rules, Card fortunates, Card unfortunates) {
  const Suit own = suit_of(fortunates);
  const Suit other = suit_of(unfortunates);
  if (own == Suit::joker || other == Suit::joker) {
    return (fortunates > unfortunates) == (rules.jokers == Jokers::first);
  }
  if (own == other) return rules.same_suit_first == Fortune::fortunate;
  const auto& order = rules.suit_order;
  return std::find(order.begin(), order.end(), own) < std::find(order.begin(), order.end(), other);
}

std::optional<Side> next_to_draw(const State& state, BySide<bool> draws) {
  const Side first = state.bindings.roles[kUnfortunate].value_or(Side::first);
  for (const Side side : {first, enemy_of(first)}) {
    if (draws[side] && !state.sides[side].card) return side;
  }
  return std::nullopt;
}

void ready_a_draw(State& state, Sink sink) {
  if (state.deck.remaining() > 0) return;
  state.deck.shuffle_in_discards();
  sink.emit(kForAll, events::Reshuffle{state.deck.remaining()});
}

void discard_hands(State& state) {
  for (SideState& side : state.sides.values) {
    if (side.card) state.deck.discard(*side.card);
    side.card.reset();
  }
}

}  // namespace embattle
