// The sides take turns to put down the units that the step selects.
#include "rules/concealment.hpp"
#include "rules/steps/turns.hpp"
#include "rules/ways.hpp"
#include "state/tags.hpp"

namespace embattle::steps {
namespace {

const Modes* modes_of(const Place& step) { return step.modes ? &*step.modes : nullptr; }

// H1: a blind takes a whole group, with nothing of it down yet, and all of it allowed at once.
bool may_go_as_a_blind(const Place& step, const State& state, GroupId group, int most) {
  std::vector<UnitId> units;
  for (const UnitId id : state.group(group).units) {
    if (state.units[id].status == Status::placed) return false;
    if (awaits_placing(state.units[id].status)) units.push_back(id);
  }
  const auto takes_all = [&](const Selector& selector) {
    return std::all_of(units.begin(), units.end(),
                       [&](UnitId id) { return selects(state, selector, id); });
  };
  for (const UnitId id : units) {
    if (state.unit(id).is_static != state.unit(units.front()).is_static) return false;
  }
  for (const Selector& stage : step.sequence) {
    if (takes_all(stage)) break;
    for (const UnitId id : units) {
      if (selects(state, stage, id)) return false;
    }
  }
  return static_cast<int>(units.size()) <= most && takes_all(step.units) &&
         takes_all(*(*step.modes)[Mode::blind]);
}

// `most` is what is left of its side's count.
bool is_placed_by(const Place& step, const State& state, UnitId id, int most = kMostUnits) {
  if (!awaits_placing(state.units[id].status) || !selects(state, step.units, id)) return false;
  return !step.modes || std::any_of(kModes.begin(), kModes.end(), [&](Mode mode) {
    return (*step.modes)[mode] && selects(state, *(*step.modes)[mode], id) &&
           (mode != Mode::blind || may_go_as_a_blind(step, state, state.unit(id).group, most));
  });
}

// A unit that may go only in a blind drops out once its group is begun, or is too big for the
// count.
void drop_stranded(const Place& step, State& state, Side side) {
  SideState& own = state.sides[side];
  const int left = progress_of(step, state).left[side];
  for (const UnitId id : state.army(side).units) {
    const int place = state.place_of(id);
    if (!own.selected.has(place) || is_placed_by(step, state, id, left)) continue;
    own.selected.set(place, false);
    own.allowed.set(place, false);
  }
}

// Of the selected units that are left, those that fall to the earliest selector of the sequence
// that takes any; and of those, only the group that the turn must finish, if it has any there.
void find_allowed(const Place& step, State& state, Side side) {
  SideState& own = state.sides[side];
  const auto narrow_to = [&](auto test) {
    const auto is_kept = [&](UnitId id) {
      const int place = state.place_of(id);
      return own.allowed.has(place) && own.awaiting.has(place) && test(id);
    };
    const IdRange<UnitId> units = state.army(side).units;
    UnitId first = units.begin();
    while (first != units.end() && !is_kept(first)) ++first;
    if (first == units.end()) return false;
    for (const UnitId id : units) own.allowed.set(state.place_of(id), is_kept(id));
    return true;
  };
  own.allowed = own.selected;
  for (const Selector& selector : step.sequence) {
    if (narrow_to([&](UnitId id) { return selects(state, selector, id); })) break;
  }
  Place::Progress& progress = progress_of(step, state);
  if (progress.group && side == progress.acting &&
      !narrow_to([&](UnitId id) { return state.unit(id).group == progress.group; })) {
    progress.group = {};
  }
}

bool has_units_left(const Place& step, const State& state, Side side) {
  const SideState& own = state.sides[side];
  return progress_of(step, state).left[side] > 0 && share_a_unit(own.selected, own.awaiting);
}

// The side's count must not be used up, since only then is some unit sure to be allowed.
Objection check_unit(const Place& step, const State& state, UnitId id) {
  const Unit& unit = state.unit(id);
  const SideState& own = state.sides[unit.side];
  const char* rule = state.step().rule.c_str();
  if (!own.selected.has(state.place_of(id)))
    return Refusal(Reason::not_in_step, rule).naming(unit.side, {id});
  if (own.allowed.has(state.place_of(id))) return kLegal;
  const GroupId begun = progress_of(step, state).group;
  if (begun && begun != unit.group) return Refusal(Reason::finish_group, rule).naming(begun);
  const UnitId before = state.army(unit.side).units.nth(nth_shared(own.allowed, own.awaiting, 0));
  const bool statics_first = state.unit(before).is_static && !unit.is_static;
  return Refusal(statics_first ? Reason::statics_first : Reason::out_of_sequence, rule)
      .naming(unit.side, {before});
}

bool has_begun(const State& state, GroupId group) {
  const std::vector<UnitId>& units = state.group(group).units;
  return std::any_of(units.begin(), units.end(),
                     [&](UnitId id) { return state.units[id].status == Status::placed; });
}

}  // namespace

void begin(const Place& step, State& state, Sink sink) {
  hold_those_that_must(state, sink);
  BySide<int> had;
  for (const Side side : kSides) {
    SideState& own = state.sides[side];
    own.selected = own.awaiting;
    for (const UnitId id : state.army(side).units) {
      own.selected.set(state.place_of(id), is_placed_by(step, state, id));
    }
    own.allowed.clear(state.army(side).units.count);
    had[side] = count_shared(own.selected, own.awaiting);
  }
  Place::Progress& progress = progress_of(step, state);
  begin_turns(step.turns, progress, state, had);
  if (!state.placed_first) state.placed_first = progress.acting;
}

void ask(const Place& step, State& state, Sink sink) {
  Place::Progress& progress = progress_of(step, state);
  if (awaits_count(step.turns, progress, state)) return;
  for (const Side side : kSides) {
    if (step.modes && (*step.modes)[Mode::blind]) drop_stranded(step, state, side);
    const SideState& own = state.sides[side];
    const bool stage_over = !share_a_unit(own.allowed, own.awaiting);
    if (stage_over && has_units_left(step, state, side)) find_allowed(step, state, side);
  }
  if (!has_units_left(step, state, progress.acting)) progress.group = {};
  const auto has_work = [&](Side side) {
    return has_units_left(step, state, side) || has_dummies(state, side, modes_of(step));
  };
  if (!find_turn(step.turns, progress, state, has_work)) {
    end_turns(step.turns, progress, state, sink);
    return;
  }
  offer_turn(step.turns, progress, state, Verb::place);
  state.due.may_commit = step.turns.by_group == ByGroup::if_asked && !progress.group;
  state.due.where = &step.where;
  state.due.modes = modes_of(step);
}

// A shared count is used up by unseen placings too, so a side cannot know whether any of it is
// left.
bool foresee(const Place& step, const State& state, Side side, Choice choice, Due& terms) {
  const Turns& turns = step.turns;
  if (turns.shared_count || (turns.who && state.bindings.roles[turns.who] != side)) return false;
  int left = 0;
  if (std::get_if<Place>(&state.step().kind) == &step) {
    if (progress_of(step, state).done[side]) return false;
    left = progress_of(step, state).left[side];
  } else {
    int had = 0;
    for (const UnitId id : state.army(side).units) had += is_placed_by(step, state, id) ? 1 : 0;
    left = out_of(turns.count, had);
  }
  bool takes_it = choice.dummy && has_dummies(state, side, modes_of(step));
  for_each_unit(state, choice, [&](UnitId id) {
    takes_it = takes_it || (left > 0 && is_placed_by(step, state, id, left));
  });
  terms.where = &step.where;
  terms.modes = modes_of(step);
  return takes_it;
}

void take_roll(const Place& step, State& state, const std::vector<int>& values, Sink sink) {
  take_count(progress_of(step, state), values[0], sink);
}

Objection check_choice(const Place& step, const State& state, Side side, Choice choice) {
  const Place::Progress& progress = progress_of(step, state);
  const char* rule = state.step().rule.c_str();
  if (choice.dummy && progress.group)
    return Refusal(Reason::finish_group, rule).naming(progress.group);
  Objection objection;
  int units = 0;
  for_each_unit(state, choice, [&](UnitId id) {
    ++units;
    if (!objection && units <= progress.left[side]) objection = check_unit(step, state, id);
  });
  if (units > progress.left[side])
    return Refusal(Reason::over_count, rule, units, progress.left[side]);
  if (objection) return objection;
  if (!choice.whole) return kLegal;
  if (step.turns.by_group == ByGroup::never) return Refusal(Reason::wrong_choice, rule);
  if (choice.unit && !progress.group && step.turns.by_group == ByGroup::if_asked &&
      has_begun(state, group_of(state, choice))) {
    return Refusal(Reason::split_group, rule).naming(group_of(state, choice));
  }
  return kLegal;
}

void take_placing(const Place& step, State& state, Side side, Choice choice, bool seen) {
  Place::Progress& progress = progress_of(step, state);
  int units = 0;
  for_each_unit(state, choice, [&](UnitId /*id*/) { ++units; });
  use_turn(step.turns, progress, units, seen);
  const bool as_group = choice.whole || step.turns.by_group == ByGroup::always;
  if (!choice.unit || progress.group || !as_group) return;
  progress.group = group_of(state, choice);
  find_allowed(step, state, side);
}

// H1: once its units are down, a side gives up its dummies by saying so.
Objection check_done(const Place& step, const State& state, Side side) {
  const char* rule = state.step().rule.c_str();
  if (!has_units_left(step, state, side)) return kLegal;
  if (!step.turns.optional) return Refusal(Reason::must_place, rule);
  const GroupId begun = progress_of(step, state).group;
  if (begun) return Refusal(Reason::finish_group, rule).naming(begun);
  return kLegal;
}

// The enemy cannot tell a side that is done from one with nothing left.
void take_done(const Place& step, State& state, Side side, Sink sink) {
  progress_of(step, state).done[side] = true;
  sink.emit(side, events::Done{side});
}

}  // namespace embattle::steps
