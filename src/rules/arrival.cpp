#include "rules/arrival.hpp"

#include "rules/attaching.hpp"
#include "rules/concealment.hpp"
#include "state/tags.hpp"

namespace embattle {
namespace {

// Any of its units that were placed before the group was held stay where they are.
void set_progress(State& state, GroupId id, Progress progress, Status status) {
  state.groups[id].progress = progress;
  for (const UnitId unit : state.group(id).units) {
    const Status now = state.units[unit].status;
    if (!state.units[unit].held || (now != Status::reserve && now != Status::ready)) continue;
    status == Status::lost ? take_out(state, unit, status) : set_status(state, unit, status);
  }
}

bool is_waiting(const State& state, GroupId id) {
  return state.groups[id].progress == Progress::waiting;
}

int waiting_groups(const State& state, Side side, WayId way) {
  int count = 0;
  for (const GroupId id : state.army(side).groups)
    count += is_waiting(state, id) && state.groups[id].way == way ? 1 : 0;
  return count;
}

// `entry` is a result of the way's entry table, if it has one.
void make_ready(State& state, GroupId id, int entry, Sink sink) {
  const Way& way = state.way_of(id);
  GroupState& group = state.groups[id];
  set_progress(state, id, Progress::ready, Status::ready);
  group.approach = way.approach;
  group.ready_turn = state.turn;
  if (way.entry_table) {
    group.rolled_entry = entry;
    const Tags& tags = way.entry_table->tags;
    if (tags.empty()) group.approach = static_cast<Approach>(entry);
    if (!tags.empty()) give_tag(state, id, tags[static_cast<std::size_t>(entry)]);
  }
  sink.emit(state.group(id).side, events::Arrive{id, group.way, state.turn, entry, state.turn});
}

// R8: a group's time has come. It is ready at once, unless its entry must be rolled for.
void arrive(State& state, GroupId id, Sink sink) {
  const Way& way = state.way_of(id);
  if (!way.entry_table) {
    make_ready(state, id, static_cast<int>(way.approach), sink);
    return;
  }
  state.groups[id].progress = Progress::coming;
  state.groups[id].ready_turn = state.turn;
  state.arrival_tasks.push_back(
      {ArrivalTask::Kind::entry, state.group(id).side, state.groups[id].way, id});
}

void list_arrival_tasks(const State& state, Side side, WayId way_id,
                        std::vector<ArrivalTask>& arrival_tasks) {
  const Way& way = state.scenario->ways[way_id];
  const auto for_groups = [&](ArrivalTask::Kind kind, auto test) {
    for (const GroupId id : state.army(side).groups) {
      if (state.groups[id].way == way_id && test(id))
        arrival_tasks.push_back({kind, side, way_id, id});
    }
  };
  const auto waiting = [&](GroupId id) { return is_waiting(state, id); };
  switch (way.arrival) {
    case Arrival::roads:  // R1
      for (int move = 0; move < way.roads->moves_per_turn; ++move)
        for_groups(ArrivalTask::Kind::road, waiting);
      break;
    case Arrival::roll:  // R5
      for_groups(ArrivalTask::Kind::roll, [&](GroupId id) {
        return waiting(id) && schedule_of(state, id).on(state.turn) != nullptr;
      });
      if (way.last_turn == state.turn) for_groups(ArrivalTask::Kind::lapse, waiting);
      break;
    case Arrival::pool:  // R6
      if (way.pool_dice(state.turn) > 0 && waiting_groups(state, side, way_id) > 0)
        arrival_tasks.push_back({ArrivalTask::Kind::pool, side, way_id, {}});
      break;
    case Arrival::turn:  // R4
    case Arrival::call:  // R7
      for_groups(ArrivalTask::Kind::due, [&](GroupId id) {
        return state.groups[id].progress == Progress::coming &&
               state.groups[id].ready_turn == state.turn;
      });
      break;
  }
}

bool has_unit(const State& state, GroupId id, Status status) {
  const std::vector<UnitId>& units = state.group(id).units;
  return std::any_of(units.begin(), units.end(),
                     [&](UnitId unit) { return state.units[unit].status == status; });
}

// Whatever is not on the table when its way's last turn ends is lost.
void lose_the_late(State& state, Sink sink) {
  for (const GroupId id : state.groups.ids()) {
    const Progress progress = state.groups[id].progress;
    if (progress == Progress::deployed || state.way_of(id).lost_after != state.turn ||
        !(has_unit(state, id, Status::reserve) || has_unit(state, id, Status::ready))) {
      continue;
    }
    set_progress(state, id, progress == Progress::entered ? progress : Progress::lost,
                 Status::lost);
    sink.emit(state.group(id).side, events::Lost{id, state.turn});
  }
}

bool needs_a_roll(const State& state, const ArrivalTask& task) {
  if (task.kind == ArrivalTask::Kind::road) return is_waiting(state, task.group);
  if (task.kind == ArrivalTask::Kind::roll)
    return !schedule_of(state, task.group).on(state.turn)->automatic;
  return task.kind != ArrivalTask::Kind::due && task.kind != ArrivalTask::Kind::lapse;
}

// R1, R2
void follow_road(State& state, GroupId id, int roll, Sink sink) {
  const Side side = state.group(id).side;
  const Roads& roads = *state.way_of(id).roads;
  GroupState& group = state.groups[id];
  const int to = roads.row(group.place).result(roll);
  sink.emit(side, events::Road{id, group.way, state.turn, group.place, roll, to});
  group.place = to;
  ++group.moves;
  if (!roads.is_entry(to)) return;
  group.progress = Progress::coming;
  group.ready_turn = state.turn + 1;
  sink.emit(kForAll, events::Arrive{id, group.way, state.turn, to, state.turn + 1});
}

}  // namespace

const Schedule& schedule_of(const State& state, GroupId id) {
  const Way& way = state.way_of(id);
  return way.is_usual ? *state.group(id).turns : *way.turns;
}

// R2: groups with no `start` are dealt in turn over the table's.
void hold_back(State& state, GroupId id, WayId way_id) {
  const Group& members = state.group(id);
  const Way& way = state.scenario->ways[way_id];
  GroupState& group = state.groups[id];
  for (const UnitId unit : members.units) {
    const Status status = state.units[unit].status;
    if (status != Status::unplaced && status != Status::reserve) continue;
    set_status(state, unit, Status::reserve);
    state.units[unit].held = true;
  }
  group.way = way_id;
  group.progress = way.arrival == Arrival::turn ? Progress::coming : Progress::waiting;
  if (way.arrival == Arrival::turn) group.ready_turn = way.is_usual ? members.turn : way.turn;
  if (!way.notes.empty()) group.note = way.notes.front();
  if (way.arrival != Arrival::roads) return;
  const std::vector<int>& starts = way.roads->starts;
  group.place = members.start && way.is_usual
                    ? *members.start
                    : starts[state.sides[members.side].starts_dealt++ % starts.size()];
}

void hold_back(State& state, const std::vector<GroupId>& reserve) {
  for (const GroupId id : reserve) hold_back(state, id, state.army(state.group(id).side).usual_way);
}

void run_arrival_tasks(State& state, Sink sink) {
  while (!state.arrival_tasks.empty() && !needs_a_roll(state, state.arrival_tasks.back())) {
    const ArrivalTask task = state.arrival_tasks.back();
    state.arrival_tasks.pop_back();
    if (task.kind == ArrivalTask::Kind::due || task.kind == ArrivalTask::Kind::roll) {
      arrive(state, task.group, sink);
    } else if (task.kind == ArrivalTask::Kind::lapse && is_waiting(state, task.group)) {
      set_progress(state, task.group, Progress::lost, Status::lost);
      sink.emit(task.side, events::Lost{task.group, state.turn});
    }
  }
}

RollDue task_roll(const State& state) {
  const ArrivalTask& task = state.arrival_tasks.back();
  const Way& way = state.scenario->ways[task.way];
  const auto turn = static_cast<std::uint64_t>(state.turn);
  auto subject = static_cast<std::uint64_t>(task.side);
  if (!way.is_usual) subject = subject_of(static_cast<int>(task.side), way.name);
  if (task.group) subject = state.group(task.group).subject;
  RollDue due{RollFor::arrival, task.side, task.group, &way.dice, 1, subject, 2 * turn, task.way};
  if (task.kind == ArrivalTask::Kind::reroll) {
    ++due.ordinal;
  } else if (task.kind == ArrivalTask::Kind::road) {
    due.purpose = RollFor::road;
    due.dice = &way.roads->dice;
    due.ordinal = static_cast<std::uint64_t>(state.groups[task.group].moves);
  } else if (task.kind == ArrivalTask::Kind::pool) {
    due.purpose = RollFor::pool;
    due.count = way.pool_dice(state.turn);
    due.ordinal = turn << 32U;
  } else if (task.kind == ArrivalTask::Kind::entry && way.entry_table) {
    due.purpose = RollFor::entry;
    due.dice = &way.entry_table->dice;
    due.ordinal = static_cast<std::uint64_t>(state.groups[task.group].moves);
  }
  return due;
}

void apply_task_roll(State& state, const std::vector<int>& values, Sink sink) {
  const RollFor purpose = task_roll(state).purpose;
  const ArrivalTask task = state.arrival_tasks.back();
  state.arrival_tasks.pop_back();
  const Way& way = state.scenario->ways[task.way];
  const auto report = [&](int released) {
    sink.emit(task.side,
              events::Roll{task.side, task.way, task.group, purpose, state.turn, values, released});
  };
  if (purpose == RollFor::road) {
    follow_road(state, task.group, values[0], sink);
  } else if (purpose == RollFor::entry && way.entry_table) {
    report(0);
    make_ready(state, task.group, way.entry_table->rolls.result(values[0]), sink);
  } else if (purpose == RollFor::pool) {
    const auto successes = std::count_if(values.begin(), values.end(),
                                         [&](int value) { return way.needs.has(value); });
    const int released =
        way.pool_releases(static_cast<int>(values.size()), static_cast<int>(successes));
    const int count = std::min(released, waiting_groups(state, task.side, task.way));
    std::vector<WayId>& releases = state.sides[task.side].releases;
    releases.insert(releases.end(), static_cast<std::size_t>(count), task.way);
    report(count);
  } else if (schedule_of(state, task.group).on(state.turn)->has(values[0])) {
    report(1);
    arrive(state, task.group, sink);
  } else {
    report(0);
    if (way.reroll && task.kind == ArrivalTask::Kind::roll) {
      state.arrival_tasks.push_back({ArrivalTask::Kind::reroll, task.side, task.way, task.group});
    }
  }
}

Objection check(const State& state, const NextTurn& /*action*/) {
  if (!state.in_battle()) return Refusal(Reason::wrong_phase, "G5");
  if (!state.arrival_tasks.empty() || state.capture_due) return Refusal(Reason::chance_due, "");
  for (const Side side : kSides) {
    if (!state.sides[side].releases.empty())
      return Refusal(Reason::release_due, "R6").naming(side, {});
  }
  if (const UnitId unit = unit_from_lifted_blind(state)) {
    return Refusal(Reason::blind_lifted, "H1").naming(state.unit(unit).side, {unit});
  }
  if (state.turn == state.scenario->last_turn) return Refusal(Reason::last_turn, "", state.turn);
  for (const GroupId id : state.groups.ids()) {
    if (state.groups[id].way && state.way_of(id).at_once && has_unit(state, id, Status::ready)) {
      return Refusal(Reason::entry_due, state.way_of(id).name.c_str())
          .naming(state.group(id).side, {})
          .naming(id);
    }
  }
  return kLegal;
}

void apply(State& state, const NextTurn& /*action*/, Sink sink) {
  lose_the_late(state, sink);
  sink.emit(kForAll, events::Turn{++state.turn});
  for (const GroupId id : state.groups.ids()) {
    const GroupState& group = state.groups[id];
    // R2: a leading stand that reached the baseline last turn marches on in this one.
    if (group.progress == Progress::coming && group.place >= 0) {
      set_progress(state, id, Progress::ready, Status::ready);
    }
  }
  for (const Side side : kSides) {
    for (const WayId way : state.scenario->way_order)
      list_arrival_tasks(state, side, way, state.arrival_tasks);
  }
  std::reverse(state.arrival_tasks.begin(), state.arrival_tasks.end());
}

Objection check(const State& state, const Release& action) {
  if (state.sides[action.side].releases.empty()) return Refusal(Reason::not_your_turn, "R6");
  if (state.capture_due) return Refusal(Reason::chance_due, "O4");
  if (!state.army(action.side).groups.has(action.group)) return Refusal(Reason::unknown_group, "");
  const std::vector<WayId>& releases = state.sides[action.side].releases;
  if (!is_waiting(state, action.group) ||
      std::count(releases.begin(), releases.end(), state.groups[action.group].way) == 0) {
    return Refusal(Reason::not_waiting, "R6");
  }
  return kLegal;
}

void apply(State& state, const Release& action, Sink sink) {
  std::vector<WayId>& releases = state.sides[action.side].releases;
  releases.erase(std::find(releases.begin(), releases.end(), state.groups[action.group].way));
  const auto earlier = static_cast<std::ptrdiff_t>(state.arrival_tasks.size());
  arrive(state, action.group, sink);
  // A roll that is already being asked for keeps its place ahead of this group's.
  std::rotate(state.arrival_tasks.begin(), state.arrival_tasks.begin() + earlier,
              state.arrival_tasks.end());
}

Objection check(const State& state, const Call& action) {
  if (!state.in_battle()) return Refusal(Reason::wrong_phase, "G5");
  if (!state.arrival_tasks.empty() || state.capture_due) return Refusal(Reason::chance_due, "");
  if (!state.army(action.side).groups.has(action.group)) return Refusal(Reason::unknown_group, "");
  if (state.way_of(action.group).arrival != Arrival::call || !is_waiting(state, action.group)) {
    return Refusal(Reason::not_waiting, "R7");
  }
  return kLegal;
}

void apply(State& state, const Call& action, Sink sink) {
  const int ready = state.turn + action.delay;
  state.groups[action.group].progress = Progress::coming;
  state.groups[action.group].ready_turn = ready;
  sink.emit(action.side, events::Call{action.group, state.turn, ready});
  if (action.delay == 0) arrive(state, action.group, sink);
}

}  // namespace embattle
