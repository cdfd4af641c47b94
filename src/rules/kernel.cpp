#include "rules/kernel.hpp"

#include "rules/battle.hpp"
#include "rules/capture.hpp"
#include "rules/edges.hpp"
#include "rules/marshaling.hpp"
#include "rules/objectives.hpp"
#include "rules/orders.hpp"
#include "rules/placement.hpp"
#include "rules/zones.hpp"

namespace embattle {
namespace {

// C11: a draw that finds the deck empty shuffles the discards in.
void ready_a_draw(State& state, Sink sink) {
  if (state.deck.remaining() > 0) return;
  state.deck.shuffle_in_discards();
  sink.emit(kForAll, events::Reshuffle{state.deck.remaining()});
}

// Takes one step that needs no decision, card or roll, and says whether there was one (G5).
bool step_on(State& state, Sink sink) {
  switch (state.step) {
    case Step::edge_draw:
    case Step::round_draw:
      if (next_to_draw(state)) {
        ready_a_draw(state, sink);
        return false;
      }
      state.step == Step::edge_draw ? settle_edge_draw(state) : deal_budgets(state, sink);
      return true;
    case Step::orders:
      if (state.sides[Side::first].orders_due || state.sides[Side::second].orders_due) return false;
      state.scenario->by_cards() ? begin_round(state) : begin_zones(state);
      return true;
    case Step::statics: return pass_on_statics(state);
    case Step::round: return pass_on_round(state);
    case Step::zones: return pass_on_zones(state);
    case Step::objective_draw:
      if (!pass_on_objectives(state, sink)) return true;
      ready_a_draw(state, sink);
      if (state.real_cards && !state.in_hand.face_up) draw_objective(state, std::nullopt, sink);
      return false;
    case Step::battle: run_errands(state, sink); return false;
    case Step::roll_off:
    case Step::edge_choice:
    case Step::objective_place: break;
  }
  return false;
}

void run_on(State& state, Sink sink) {
  while (step_on(state, sink)) {
  }
}

Objection check(const State& state, const GiveCard& action) {
  if (!card_due(state)) return Refusal(Reason::not_your_turn, "");
  const CardSet possible = state.capture_due ? could_turn_up(state) : state.deck.pile();
  if (!possible.has(action.card)) return Refusal(Reason::card_not_in_deck, "C1");
  return kLegal;
}

void apply(State& state, const GiveCard& action, Sink sink) {
  if (state.capture_due) {
    turn_card(state, action.card, sink);
  } else if (state.step == Step::objective_draw) {
    draw_objective(state, action.card, sink);
  } else if (const auto due = card_due(state)) {
    state.deck.draw(action.card);
    state.sides[due->side].card = action.card;
    sink.emit(kForAll, events::Draw{due->side, due->purpose, action.card, true});
  }
}

Objection check(const State& state, const GiveRoll& action) {
  const auto due = roll_due(state);
  if (!due) return Refusal(Reason::not_your_turn, "");
  if (action.values.size() != static_cast<std::size_t>(due->count)) {
    return Refusal(Reason::impossible_roll, "", 0, due->count);
  }
  for (const int value : action.values) {
    if (!due->dice->can_make(value)) return Refusal(Reason::impossible_roll, "", value);
  }
  return kLegal;
}

void apply(State& state, const GiveRoll& action, Sink sink) {
  if (state.step == Step::roll_off) {
    apply_roll_off(state, {{action.values[0], action.values[1]}}, sink);
  } else {
    apply_errand_roll(state, action.values, sink);
  }
}

// Keeps the memory of the lists that every game fills.
void reset(State& state) {
  State fresh;
  fresh.units.values.swap(state.units.values);
  fresh.groups.values.swap(state.groups.values);
  fresh.objectives.swap(state.objectives);
  for (const Side side : kSides) std::swap(fresh.sides[side].awaiting, state.sides[side].awaiting);
  std::swap(fresh.occupancy, state.occupancy);
  state = std::move(fresh);
  state.objectives.clear();
}

}  // namespace

void lay_out(State& state, const Scenario& scenario) {
  reset(state);
  state.scenario = &scenario;

  state.occupancy.clear(scenario.table);
  static constexpr UnitState kUnplaced;
  static constexpr GroupState kDeployed;
  state.units.values.assign(scenario.units.values.size(), kUnplaced);
  state.groups.values.assign(scenario.groups.values.size(), kDeployed);
  for (const Card card : scenario.deck.drawn) state.deck.discard(card);  // C2
  for (const Side side : kSides) {
    const Army& army = scenario.armies[side];
    SideState& own = state.sides[side];
    own.dummies = army.dummies;
    own.defences = army.defences;
    own.awaiting = army.within_budget.back();
    for (const UnitId id : army.units) {
      ++(state.unit(id).is_static ? own.statics_left : own.actives_left);
      if (state.group(state.unit(id).group).always_held) set_status(state, id, Status::reserve);
    }
  }
  lay_markers(state);
}

void start(State& state, const Scenario& scenario, bool real_cards, Sink sink, int revision) {
  lay_out(state, scenario);
  state.revision = revision;
  state.real_cards = real_cards;
  begin_edges(state, sink);
  run_on(state, sink);
}

std::optional<CardDue> card_due(const State& state) {
  if (state.capture_due) {
    return CardDue{state.capture_due->by, DrawFor::objective, state.capture_due->objective};
  }
  if (state.step == Step::objective_draw) return CardDue{state.acting, DrawFor::objective, 0};
  if (state.step != Step::edge_draw && state.step != Step::round_draw) return std::nullopt;
  return CardDue{next_to_draw(state).value_or(Side::first),
                 state.step == Step::edge_draw ? DrawFor::edge : DrawFor::placement, 0};
}

std::optional<RollDue> roll_due(const State& state) {
  if (state.step == Step::roll_off) {
    return RollDue{RollFor::roll_off,
                   std::nullopt,
                   {},
                   &state.scenario->roll_off_die,
                   2,
                   2 * static_cast<std::uint64_t>(state.roll_offs)};
  }
  if (state.errands.empty()) return std::nullopt;
  return errand_roll(state);
}

std::optional<Verb> decision_due(const State& state, Side side) {
  const SideState& own = state.sides[side];
  if (own.orders_due) return Verb::orders;
  if (state.in_battle() && !state.capture_due) {
    if (own.releases > 0) return Verb::release;
    if (has_anything_left(own)) return Verb::place;
  }
  if (state.acting != side) return std::nullopt;
  if (state.step == Step::edge_choice) return Verb::choose_edge;
  if (state.step >= Step::statics && state.step <= Step::zones) return Verb::place;
  if (state.step == Step::objective_place) return Verb::place_objective;
  return std::nullopt;
}

Objection check_action(const State& state, const Action& action) {
  return std::visit([&](const auto& body) { return check(state, body); }, action);
}

void apply_action(State& state, const Action& action, Sink sink) {
  std::visit([&](const auto& body) { apply(state, body, sink); }, action);
  run_on(state, sink);
}

}  // namespace embattle
