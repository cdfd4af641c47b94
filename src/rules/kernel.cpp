#include "rules/kernel.hpp"

#include "rules/appearance.hpp"
#include "rules/battle.hpp"
#include "rules/capture.hpp"
#include "rules/changes.hpp"
#include "rules/pieces.hpp"
#include "rules/placement.hpp"
#include "rules/sequence.hpp"
#include "rules/steps/lay.hpp"
#include "rules/steps/steps.hpp"
#include "text/input_error.hpp"

namespace embattle {
namespace {

Objection check(const State& state, const GiveCard& action) {
  if (!card_due(state)) return Refusal(Reason::not_your_turn, "");
  const CardSet possible = state.capture_due ? could_turn_up(state) : state.deck.pile();
  if (!possible.has(action.card)) return Refusal(Reason::card_not_in_deck, "C1");
  return kLegal;
}

void apply(State& state, const GiveCard& action, Sink sink) {
  if (state.capture_due) {
    turn_card(state, action.card, sink);
  } else {
    give_card(state, action.card, sink);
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
  if (state.in_battle()) {
    apply_task_roll(state, action.values, sink);
  } else {
    give_roll(state, action.values, sink);
  }
}

// Keeps the memory of the lists that every game fills.
void reset(State& state) {
  State fresh;
  fresh.units.values.swap(state.units.values);
  fresh.groups.values.swap(state.groups.values);
  fresh.objectives.swap(state.objectives);
  fresh.laid.swap(state.laid);
  fresh.squads.values.swap(state.squads.values);
  std::swap(fresh.bindings, state.bindings);
  for (const Side side : kSides) {
    std::swap(fresh.sides[side].awaiting, state.sides[side].awaiting);
    std::swap(fresh.sides[side].selected, state.sides[side].selected);
    std::swap(fresh.sides[side].allowed, state.sides[side].allowed);
  }
  std::swap(fresh.occupancy, state.occupancy);
  state = std::move(fresh);
  state.objectives.clear();
  state.laid.clear();
}

void form_squads(State& state) {
  state.squads.values.resize(state.scenario->has_squads ? state.units.values.size() : 0);
  for (const UnitId id : state.squads.ids()) form_squad(state.squads[id], state.unit(id));
}

}  // namespace

void lay_out(State& state, const Scenario& scenario, const Bindings& bindings) {
  reset(state);
  state.scenario = &scenario;
  state.bindings = bindings;

  state.occupancy.clear(scenario.table);
  static constexpr UnitState kUnplaced;
  static constexpr GroupState kDeployed;
  state.units.values.assign(scenario.units.values.size(), kUnplaced);
  state.groups.values.assign(scenario.groups.values.size(), kDeployed);
  for (const Card card : scenario.deck.drawn) state.deck.discard(card);  // C2
  for (const Side side : kSides) {
    const Army& army = scenario.armies[side];
    SideState& own = state.sides[side];
    own.edge = side == Side::first ? scenario.table.home
                                   : opposite(scenario.table.home);  // until they are settled
    own.dummies = army.dummies;
    own.defences = army.defences;
    own.awaiting = army.within_budget.back();
    for (const UnitId id : army.units) {
      ++(state.unit(id).is_static ? own.statics_left : own.actives_left);
      const Status status =
          bindings.hold(state.unit(id).when) ? first_status(state, id) : Status::absent;
      if (status != Status::unplaced) set_status(state, id, status);
    }
  }
  form_squads(state);
  lay_markers(state);
}

void start(State& state, const Scenario& scenario, bool real_cards, Sink sink, int revision) {
  if (scenario.is_roster)
    throw InputError("this is a game's roster, which is only for looking up its units and groups");
  lay_out(state, scenario, scenario.bindings);
  state.revision = revision;
  state.real_cards = real_cards;
  if (!scenario.edges_by_step) {
    settle_edges(state, Side::first, scenario.first_sides_edge.value_or(scenario.table.home),
                 std::nullopt, sink);
  }
  run_steps(state, sink);
}

std::optional<CardDue> card_due(const State& state) {
  if (state.capture_due) {
    return CardDue{state.capture_due->by, DrawFor::objective, state.capture_due->objective};
  }
  return state.due.card;
}

std::optional<RollDue> roll_due(const State& state) {
  if (state.arrival_tasks.empty()) return state.due.roll;
  return task_roll(state);
}

std::optional<Verb> decision_due(const State& state, Side side) {
  if (!state.in_battle()) return state.due.decision[side];
  const SideState& own = state.sides[side];
  if (state.capture_due) return std::nullopt;
  if (!own.releases.empty()) return Verb::release;
  if (own.statics_left + own.actives_left > 0) return Verb::place;
  return std::nullopt;
}

Action in_full(const State& state, Action action) {
  if (auto* lay = std::get_if<Lay>(&action)) lay->copy = copy_meant(state, *lay);
  const auto settle = [&](auto& body, Point& at) {
    Stance stance = stance_of(state, body);
    at = stance.pose.at;
    body.models = std::move(stance.models);
  };
  if (auto* place = std::get_if<Place>(&action)) settle(*place, place->at);
  if (auto* move = std::get_if<Move>(&action)) settle(*move, move->to);
  return action;
}

Action at_its_models(const State& state, Action action) {
  const auto settle = [&](const auto& body, Point& at) {
    if (!body.models.empty()) at = stance_of(state, body).pose.at;
  };
  if (auto* place = std::get_if<Place>(&action)) settle(*place, place->at);
  if (auto* move = std::get_if<Move>(&action)) settle(*move, move->to);
  return action;
}

Objection check_point_agrees(const State& state, const Action& action) {
  const auto strays = [&](const auto& body, Point at) {
    return !body.models.empty() && distance(stance_of(state, body).pose.at, at) > kUnit / 10;
  };
  const auto* place = std::get_if<Place>(&action);
  const auto* move = std::get_if<Move>(&action);
  if ((place != nullptr && strays(*place, place->at)) ||
      (move != nullptr && strays(*move, move->to)))
    return Refusal(Reason::wrong_models, "", 0, 0);
  return kLegal;
}

Objection check_player(const State& state, int player, const Action& action) {
  Objection objection;
  const auto look_at = [&](UnitId id) {
    if (!objection && state.unit(id).player != player)
      objection = Refusal(Reason::wrong_player, "", player).naming(state.unit(id).side, {id});
  };
  const auto look_at_group = [&](GroupId id) {
    if (id) std::for_each(state.group(id).units.begin(), state.group(id).units.end(), look_at);
  };
  const auto look_at_piece = [&](Side side, UnitOrBlind piece) {
    if (piece.unit) look_at(piece.unit);
    if (const Blind* blind = state.blind(side, piece.blind)) look_at_group(blind->group);
  };
  if (const auto* place = std::get_if<Place>(&action)) {
    look_at_piece(place->side, {place->choice.unit});
    look_at_group(place->choice.group);
  }
  if (const auto* move = std::get_if<Move>(&action)) look_at_piece(move->side, move->piece);
  if (const auto* fire = std::get_if<Fire>(&action)) look_at_piece(fire->side, fire->piece);
  if (const auto* release = std::get_if<Release>(&action)) look_at_group(release->group);
  return objection;
}

Objection check_action(const State& state, const Action& action) {
  return std::visit([&](const auto& body) { return check(state, body); }, action);
}

void apply_action(State& state, const Action& action, Sink sink) {
  std::visit([&](const auto& body) { apply(state, body, sink.during(state.cursor.step)); }, action);
  if (state.in_battle()) {
    run_arrival_tasks(state, sink);
  } else {
    run_steps(state, sink);
  }
}

}  // namespace embattle
