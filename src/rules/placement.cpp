#include "rules/placement.hpp"

#include "rules/concealment.hpp"
#include "rules/sequence.hpp"
#include "state/ground.hpp"
#include "where/entry.hpp"

namespace embattle {
namespace {

Refusal out_of_turn(const State& state) {
  return {Reason::not_your_turn, state.scenario->turn_rules.placing};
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

// Reserves and the units of a lifted blind are the only things placed in battle.
bool comes_from_blind(const State& state, Choice choice) {
  return choice.unit && state.units[choice.unit].blind != 0;
}

// Z6, Z8: notes where the group came on, if this is its first base.
void enter(State& state, Choice choice, const Footprint& footprint, Sink sink) {
  const GroupId id = group_of(state, choice);
  const Side side = state.group(id).side;
  GroupState& group = state.groups[id];
  if (group.progress == Progress::entered) return;
  group.progress = Progress::entered;
  if (!group.way || group.way == Way::anywhere) return;

  const Way way = way_taken(state, side, *group.way, footprint);
  SideState& own = state.sides[side];
  if (own.flank_note && way != Way::edge && !own.flank_shown) {
    own.flank_shown = true;
    sink.emit(kForAll, events::FlankShown{side, *own.flank_note});
  }
  const Edge edge = edge_for(state, side, way);
  group.way = way;
  group.entered_at =
      state.table().seen_from(edge, state.table().from_left(edge, footprint.centre()), 0);
}

}  // namespace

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
  sink.emit(unit.seen ? kForAll : side, events::Place{side, {id}, pose, mode, std::nullopt});
}

Objection check_choice(const State& state, Side side, Choice choice) {
  if (state.capture_due) return Refusal(Reason::chance_due, "O4");
  if (!state.in_battle() && state.due.decision[side] != Verb::place) return out_of_turn(state);
  if (choice.mode == Mode::blind) {
    if (const Objection objection = check_blind(state, side, choice)) return objection;
  } else {
    if (const Objection objection = check_awaits_placing(state, side, choice.unit))
      return objection;
    if (const Objection objection = check_mode(state, choice)) return objection;
  }
  if (state.in_battle()) return kLegal;
  if (const Objection objection = check_choice_in_step(state, side, choice)) return objection;
  return choice.mode == Mode::dug_in ? check_defences_left(state, choice.unit) : kLegal;
}

const UnitSet& allowed_units(const State& state, Side side) {
  return state.in_battle() ? state.sides[side].awaiting : units_allowed_by_step(state, side);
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
    if (!army.conceals) continue;
    offer(Choice::of(id, Mode::hidden));
    offer(Choice::of(id, Mode::dug_in));
  }
  if (!army.conceals) return;
  for (const GroupId group : army.groups) offer(Choice::blind(group));
  offer(Choice::dummy_blind());
}

const Where& where_for(const State& state, Side side, Choice choice) {
  if (!state.in_battle()) return *state.due.where;
  if (comes_from_blind(state, choice)) return state.scenario->deployment.from_blind;
  return state.army(side).reserves.where;
}

Objection check_position(const State& state, Side side, Choice choice, const Pose& pose) {
  const Footprint base(state.base_of(choice), pose);
  if (const Objection objection = check_on_table(state.table(), base)) return objection;
  if (const Objection objection =
          check(state, where_for(state, side, choice), {side, choice, {}}, base)) {
    return objection;
  }
  if (const Objection objection = check_clear(state, side, base)) return objection;
  // H2. Where a step has modes of its own, hiding needs cover only if its `where` asks.
  if (choice.mode == Mode::hidden && state.due.modes == nullptr &&
      !hides_a_unit(state, side, pose.at)) {
    return Refusal(Reason::not_in_cover, "H2", state.scenario->deployment.behind);
  }
  return kLegal;
}

Bounds placing_bounds(const State& state, Side side, Choice choice, Facing facing) {
  return bounds(state, where_for(state, side, choice), {side, choice, {}},
                reach_of(state.base_of(choice), facing));
}

Objection check(const State& state, const Place& action) {
  if (const Objection objection = check_choice(state, action.side, action.choice)) return objection;
  const Pose pose{action.at, action.facing.value_or(facing_the_enemy(state, action.side))};
  return check_position(state, action.side, action.choice, pose);
}

void apply(State& state, const Place& action, Sink sink) {
  const Side side = action.side;
  const Choice choice = action.choice;
  const Pose pose{action.at, action.facing.value_or(facing_the_enemy(state, side))};
  if (run_into_unseen(state, side, {choice.unit}, state.base_of(choice), pose, sink)) return;

  if (!state.in_battle()) {
    note_placing(state, side, choice);
  } else if (!comes_from_blind(state, choice)) {
    enter(state, choice, {state.base_of(choice), pose}, sink);
  }
  ++state.sides[side].decisions;
  if (choice.mode == Mode::blind) {
    put_blind(state, side, choice, pose, sink);
  } else {
    put_unit(state, choice.unit, choice.mode, pose, sink);
  }
}

Objection check(const State& state, const Done& action) {
  const std::optional<Verb>& due = state.due.decision[action.side];
  if (due != Verb::place && due != Verb::move) return out_of_turn(state);
  if (action.by_umpire && state.step().umpire_may_end) return kLegal;
  return check_done_in_step(state, action.side);
}

void apply(State& state, const Done& action, Sink sink) { note_done(state, action.side, sink); }

Objection check(const State& state, const SetAside& action) {
  if (!state.sides[action.side].reserves_settled ||
      state.due.decision[enemy_of(action.side)] == Verb::orders) {
    return Refusal(Reason::wrong_phase, "G5");
  }
  return check_awaits_placing(state, action.side, action.unit);
}

void apply(State& state, const SetAside& action, Sink sink) {
  set_status(state, action.unit, Status::set_aside);
  sink.emit(action.side, events::SetAside{action.unit});
}

}  // namespace embattle
