#include "rules/placement.hpp"

#include "rules/concealment.hpp"
#include "rules/entry.hpp"
#include "rules/marshaling.hpp"
#include "rules/zones.hpp"
#include "state/ground.hpp"

namespace embattle {
namespace {

bool is_deploying(const State& state, Side side) {
  return state.step >= Step::statics && state.step <= Step::zones && state.acting == side;
}

Refusal out_of_turn(const State& state) {
  return {Reason::not_your_turn, state.scenario->by_cards() ? "C5" : "Z4"};
}

Objection check_awaits_placing(const State& state, Side side, UnitId id) {
  if (!state.army(side).units.has(id)) return Refusal(Reason::unknown_unit, "");
  const Status status = state.units[id].status;
  if (awaits_placing(status)) return kLegal;
  if (status == Status::placed) return Refusal(Reason::already_placed, "");
  if (status == Status::reserve)
    return Refusal(Reason::not_ready, "Z5").naming(state.unit(id).group);
  return Refusal(Reason::out_of_play, "", static_cast<int>(status));
}

void put_unit(State& state, UnitId id, Mode mode, const Pose& pose, Sink sink) {
  const Side side = state.unit(id).side;
  UnitState& unit = state.units[id];
  if (unit.status == Status::ready) unit.entered_on = state.turn;
  set_status(state, id, Status::placed);
  unit.mode = mode;
  unit.seen = mode == Mode::open;
  unit.blind = 0;
  unit.pose = pose;
  occupy(state, side, {id});
  if (mode == Mode::dug_in) dig_in(state, id);
  if (sink.listens())
    sink.emit(unit.seen ? kForAll : side, events::Place{side, {id}, pose, mode, std::nullopt});
}

// Reserves and the units of a lifted blind are the only things placed in battle.
bool comes_from_blind(const State& state, Choice choice) {
  return choice.unit && state.units[choice.unit].blind != 0;
}

Objection check_procedure(const State& state, Side side, Choice choice,
                          const Footprint& footprint) {
  if (state.step == Step::zones) return check_zones_ground(state, side, footprint);
  if (!state.in_battle()) return check_marshaling_ground(state, side, choice, footprint);
  if (comes_from_blind(state, choice)) return check_near_blind(state, choice.unit, footprint);
  return check_entry(state, choice, footprint);
}

}  // namespace

bool is_static(const State& state, Choice choice) {
  bool any = false;
  for_each_unit(state, choice, [&](UnitId id) { any = any || state.unit(id).is_static; });
  return any;
}

void set_status(State& state, UnitId unit, Status status) {
  SideState& side = state.sides[state.unit(unit).side];
  int& left = state.unit(unit).is_static ? side.statics_left : side.actives_left;
  left += (awaits_placing(status) ? 1 : 0) - (awaits_placing(state.units[unit].status) ? 1 : 0);
  state.units[unit].status = status;
  side.awaiting.set(unit.index - state.army(state.unit(unit).side).units.first,
                    awaits_placing(status));
}

void place_starting_units(State& state, Sink sink) {
  for (const UnitId id : state.units.ids()) {
    const Unit& unit = state.unit(id);
    if (!unit.at) continue;
    const Facing facing = unit.facing.value_or(facing_the_enemy(state, unit.side));
    put_unit(state, id, Mode::open, {*unit.at, facing}, sink);
  }
}

Objection check_choice(const State& state, Side side, Choice choice) {
  if (state.capture_due) return Refusal(Reason::chance_due, "O4");
  if (!state.in_battle() && !is_deploying(state, side)) return out_of_turn(state);
  if (choice.mode == Mode::blind) {
    if (const Objection refusal = check_blind(state, side, choice)) return refusal;
  } else {
    if (const Objection refusal = check_awaits_placing(state, side, choice.unit)) return refusal;
    if (const Objection refusal = check_mode(state, choice)) return refusal;
  }
  if (state.in_battle()) return kLegal;
  if (const Objection refusal = state.step == Step::zones
                                    ? check_zones_choice(state, side, choice)
                                    : check_marshaling_choice(state, side, choice)) {
    return refusal;
  }
  return choice.mode == Mode::dug_in ? check_defences_left(state, choice.unit) : kLegal;
}

Objection check_position(const State& state, Side side, Choice choice, const Pose& pose) {
  const Footprint footprint(state.base_of(choice), pose);
  if (const Objection refusal = check_on_table(state.table(), footprint)) return refusal;
  if (const Objection refusal = check_procedure(state, side, choice, footprint)) return refusal;
  if (const Objection refusal = check_clear(state, side, footprint)) return refusal;
  if (choice.mode == Mode::hidden && !hides_a_unit(state, side, pose.at)) {
    return Refusal(Reason::not_in_cover, "H2", state.scenario->deployment.behind);
  }
  return kLegal;
}

const UnitSet& allowed_units(const State& state, Side side) {
  if (state.step == Step::statics || state.step == Step::round)
    return marshaling_allows(state, side);
  const bool statics_first = state.step == Step::zones && state.sides[side].statics_left > 0;
  return statics_first ? state.army(side).statics : state.sides[side].awaiting;
}

void list_choices(const State& state, Side side, std::vector<Choice>& choices) {
  choices.clear();
  const auto offer = [&](Choice choice) {
    if (!check_choice(state, side, choice)) choices.push_back(choice);
  };
  const Army& army = state.army(side);
  for (const UnitId id : army.units) {
    if (!awaits_placing(state.units[id].status)) continue;
    offer(Choice::of(id));
    if (army.may_hide) offer(Choice::of(id, Mode::hidden));
    if (army.defences.any()) offer(Choice::of(id, Mode::dug_in));
  }
  if (!army.may_use_blinds) return;
  for (const GroupId group : army.groups) offer(Choice::blind(group));
  offer(Choice::dummy_blind());
}

std::array<Box, 2> placing_bounds(const State& state, Side side, Choice choice, Facing facing) {
  const Point reach = reach_of(state.base_of(choice), facing);
  std::array<Box, 2> bounds{kNowhere, kNowhere};
  if (state.step == Step::zones) {
    bounds[0] = shrunk(state.army(side).zone(state.sides[side].edge).bounds(), reach);
  } else if (!state.in_battle()) {
    return {on_steps(marshaling_bounds(state, side, choice, reach)), kNowhere};
  } else if (comes_from_blind(state, choice)) {
    bounds[0] = grown(grown(lifted_blind_of(state, choice.unit).bounds(), reach),
                      state.scenario->deployment.cohesion);
  } else {
    bounds = entry_bounds(state, choice, reach);
  }
  for (Box& box : bounds) {
    const Box inside = shrunk(state.table().box(), reach);
    box = is_empty(box) || is_empty(inside) ? kNowhere : on_steps(shared(box, inside));
  }
  return bounds;
}

Objection check(const State& state, const Place& action) {
  if (const Objection refusal = check_choice(state, action.side, action.choice)) return refusal;
  const Pose pose{action.at, action.facing.value_or(facing_the_enemy(state, action.side))};
  return check_position(state, action.side, action.choice, pose);
}

void apply(State& state, const Place& action, Sink sink) {
  const Side side = action.side;
  const Choice choice = action.choice;
  const Pose pose{action.at, action.facing.value_or(facing_the_enemy(state, side))};
  if (run_into_unseen(state, side, {choice.unit}, state.base_of(choice), pose, sink)) return;

  pay(state, side, choice);
  if (state.in_battle() && !comes_from_blind(state, choice)) {
    enter(state, choice, {state.base_of(choice), pose}, sink);
  }
  ++state.sides[side].placements;
  if (choice.mode == Mode::blind) {
    put_blind(state, side, choice, pose, sink);
  } else {
    put_unit(state, choice.unit, choice.mode, pose, sink);
  }
  if (state.step == Step::zones) use_turn(state, choice);
}

Objection check(const State& state, const Done& action) {
  if (!is_deploying(state, action.side)) return out_of_turn(state);
  return state.step == Step::zones ? check_zones_done(state, action.side)
                                   : check_round_done(state, action.side);
}

// C6, H1: it ends a card round, and once every unit is down it gives up the dummies.
void apply(State& state, const Done& action, Sink sink) {
  SideState& side = state.sides[action.side];
  side.round_over = true;
  if (side.actives_left == 0) side.dummies = 0;
  sink.emit(state.step == Step::round ? kForAll : action.side, events::Done{action.side});
}

Objection check(const State& state, const SetAside& action) {
  if (state.step <= Step::orders) return Refusal(Reason::wrong_phase, "G5");
  return check_awaits_placing(state, action.side, action.unit);
}

void apply(State& state, const SetAside& action, Sink sink) {
  set_status(state, action.unit, Status::set_aside);
  sink.emit(action.side, events::SetAside{action.unit});
}

}  // namespace embattle
