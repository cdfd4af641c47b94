#include "rules/edges.hpp"

#include "rules/marshaling.hpp"
#include "rules/objectives.hpp"
#include "rules/orders.hpp"
#include "rules/placement.hpp"

namespace embattle {
namespace {

void take_edges(State& state, Side side, Edge edge, std::optional<Side> chosen_by, Sink sink) {
  state.sides[side].edge = edge;
  state.sides[enemy_of(side)].edge = opposite(edge);
  sink.emit(
      kForAll,
      events::Edges{{{state.sides[Side::first].edge, state.sides[Side::second].edge}}, chosen_by});
  assign_markers(state);
  place_starting_units(state, sink);
  begin_orders(state);
}

// The winner chooses the edge if it is open, and under Z4 places first.
void award(State& state, Side winner, Sink sink) {
  state.leader = winner;
  state.acting = winner;
  state.step = Step::edge_choice;
  if (const auto fixed = state.scenario->first_sides_edge) {
    take_edges(state, Side::first, *fixed, std::nullopt, sink);
  }
}

}  // namespace

// On equal values the later card wins: clubs over diamonds over hearts over spades, and a joker
// over any suit.
bool wins_edge(const CardValues& values, Card card, Card other) {
  return values.of(card) != values.of(other) ? values.of(card) > values.of(other) : card > other;
}

void begin_edges(State& state, Sink sink) {
  const Scenario& scenario = *state.scenario;
  if (scenario.by_cards() && !scenario.first_sides_edge) {
    state.step = Step::edge_draw;
    for (const Side side : kSides) state.sides[side].draws = true;
  } else if (!scenario.by_cards() && scenario.deployment.mission == Mission::meeting) {
    state.step = Step::roll_off;
  } else {
    award(state, scenario.defender.value_or(Side::first), sink);
  }
}

void settle_edge_draw(State& state) {
  const bool first_wins = wins_edge(state.scenario->deck.values, *state.sides[Side::first].card,
                                    *state.sides[Side::second].card);
  discard_hands(state);
  award(state, first_wins ? Side::first : Side::second, {});
}

void apply_roll_off(State& state, BySide<int> rolls, Sink sink) {
  ++state.roll_offs;
  std::optional<Side> winner;
  for (const Side side : kSides) {
    if (rolls[side] > rolls[enemy_of(side)]) winner = side;
  }
  sink.emit(kForAll, events::RollOff{rolls, winner});
  if (winner) award(state, *winner, sink);
}

Objection check(const State& state, const ChooseEdge& action) {
  if (state.step != Step::edge_choice || state.acting != action.side) {
    return Refusal(Reason::not_your_turn, state.scenario->by_cards() ? "C4" : "Z4");
  }
  if (!state.table().is_played_from(action.edge)) return Refusal(Reason::wrong_edge, "G1");
  return kLegal;
}

void apply(State& state, const ChooseEdge& action, Sink sink) {
  take_edges(state, action.side, action.edge, action.side, sink);
}

}  // namespace embattle
