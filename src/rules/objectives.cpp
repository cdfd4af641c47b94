#include "rules/objectives.hpp"

#include "rules/sites.hpp"

namespace embattle {
namespace {

struct Row {
  Fortune placed_by;
  Fortune on_half_of;
  bool face_up;
};

// O1
constexpr std::array<Row, 5> kRows = {{
    {Fortune::fortunate, Fortune::fortunate, true},
    {Fortune::unfortunate, Fortune::fortunate, true},
    {Fortune::fortunate, Fortune::unfortunate, true},
    {Fortune::unfortunate, Fortune::fortunate, false},
    {Fortune::fortunate, Fortune::unfortunate, false},
}};

Side side_with(const State& state, Fortune fortune) {
  const Side fortunate = state.scenario->fortunate;
  return fortune == Fortune::fortunate ? fortunate : enemy_of(fortunate);
}

void announce(const Objective& objective, std::optional<Side> placed_by, Sink sink) {
  sink.emit(kForAll,
            events::Objective{objective.number, placed_by, objective.defender, objective.site,
                              objective.at, objective.face_up, objective.carrier});
}

void take_up(State& state, int number) {
  state.step = Step::objective_draw;
  state.in_hand = {};
  state.in_hand.number = number;
}

}  // namespace

void lay_markers(State& state) {
  for (const Marker& marker : state.scenario->objectives.markers) {
    Objective objective;
    objective.number = static_cast<int>(state.objectives.size()) + 1;
    objective.at = marker.at;
    state.objectives.push_back(objective);
  }
}

// O6: one on the mid line has no defender.
void assign_markers(State& state) {
  const Table& table = state.table();
  for (Objective& objective : state.objectives) {
    for (const Side side : kSides) {
      if (table.from_edge(state.sides[side].edge, objective.at) < table.mid_line()) {
        objective.defender = side;
        objective.holder = side;
      }
    }
  }
}

void begin_objectives(State& state) { take_up(state, 1); }

bool pass_on_objectives(State& state, Sink sink) {
  if (state.scenario->objectives.method != ObjectiveMethod::cards) {
    for (const Objective& marker : state.objectives) announce(marker, std::nullopt, sink);
    state.step = Step::battle;
    return false;
  }
  state.mid_line_measured = true;
  // A card for which its half has no point at all is left in the deck.
  for (Objective& next = state.in_hand; next.number <= static_cast<int>(kRows.size());
       ++next.number) {
    const Row& row = kRows[static_cast<std::size_t>(next.number) - 1];
    state.acting = side_with(state, row.placed_by);
    next.defender = side_with(state, row.on_half_of);
    next.holder = next.defender;
    next.face_up = row.face_up;
    if (has_any_site(state)) return true;
  }
  state.step = Step::battle;
  return false;
}

void draw_objective(State& state, std::optional<Card> card, Sink sink) {
  state.in_hand.card = card;
  state.in_hand.could_be = state.deck.pile();
  if (card) {
    state.deck.draw(*card);
  } else {
    state.deck.draw_unnamed();
  }
  state.step = Step::objective_place;
  sink.emit(kForAll, events::Draw{state.acting, DrawFor::objective, card, state.in_hand.face_up});
}

Objection check(const State& state, const PlaceObjective& action) {
  if (state.step != Step::objective_place || state.acting != action.side) {
    return Refusal(Reason::not_your_turn, "O1");
  }
  return check_site(state, action);
}

void apply(State& state, const PlaceObjective& action, Sink sink) {
  Objective objective = state.in_hand;
  objective.site = action.site;
  objective.at = point_of(state, action);
  objective.carrier = carrier_of(state, action);
  if (action.site == Site::battery) state.units[action.unit].immobile = true;
  state.objectives.push_back(objective);
  announce(objective, action.side, sink);
  take_up(state, objective.number + 1);
}

}  // namespace embattle
