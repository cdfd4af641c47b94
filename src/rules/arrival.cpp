#include "rules/arrival.hpp"

#include "rules/concealment.hpp"

namespace embattle {
namespace {

void set_progress(State& state, GroupId id, Progress progress, Status status) {
  state.groups[id].progress = progress;
  for (const UnitId unit : state.group(id).units) {
    if (state.units[unit].status != Status::absent) set_status(state, unit, status);
  }
}

bool is_waiting(const State& state, GroupId id) {
  return state.groups[id].progress == Progress::waiting;
}

int waiting_groups(const State& state, Side side) {
  int count = 0;
  for (const GroupId id : state.army(side).groups) count += is_waiting(state, id) ? 1 : 0;
  return count;
}

void make_ready(State& state, GroupId id, Way way, Sink sink) {
  set_progress(state, id, Progress::ready, Status::ready);
  state.groups[id].way = way;
  state.groups[id].ready_turn = state.turn;
  sink.emit(state.group(id).side,
            events::Arrive{id, state.turn, static_cast<int>(way), state.turn});
}

// R8: a group's time has come. It is ready at once, unless its entry must be rolled for.
void arrive(State& state, GroupId id, Sink sink) {
  const Side side = state.group(id).side;
  const Reserves& reserves = state.army(side).reserves;
  if (!reserves.entry_table) {
    make_ready(state, id, reserves.way, sink);
    return;
  }
  state.groups[id].progress = Progress::coming;
  state.groups[id].ready_turn = state.turn;
  state.errands.push_back({Errand::Kind::entry, side, id});
}

void list_errands(const State& state, Side side, std::vector<Errand>& errands) {
  const Reserves& reserves = state.army(side).reserves;
  const auto for_groups = [&](Errand::Kind kind, auto test) {
    for (const GroupId id : state.army(side).groups) {
      if (test(id)) errands.push_back({kind, side, id});
    }
  };
  const auto waiting = [&](GroupId id) { return is_waiting(state, id); };
  switch (reserves.arrival) {
    case Arrival::roads:  // R1
      for (int move = 0; move < reserves.roads->moves_per_turn; ++move) {
        for_groups(Errand::Kind::road, waiting);
      }
      break;
    case Arrival::roll:  // R5
      for_groups(Errand::Kind::roll, [&](GroupId id) {
        return waiting(id) && state.group(id).turns->on(state.turn) != nullptr;
      });
      if (reserves.last_turn == state.turn) for_groups(Errand::Kind::lapse, waiting);
      break;
    case Arrival::pool:  // R6
      if (reserves.pool_dice(state.turn) > 0 && waiting_groups(state, side) > 0) {
        errands.push_back({Errand::Kind::pool, side, {}});
      }
      break;
    case Arrival::turn:  // R4
    case Arrival::call:  // R7
      for_groups(Errand::Kind::due, [&](GroupId id) {
        return state.groups[id].progress == Progress::coming &&
               state.groups[id].ready_turn == state.turn;
      });
      break;
  }
}

bool needs_a_roll(const State& state, const Errand& errand) {
  if (errand.kind == Errand::Kind::road) return is_waiting(state, errand.group);
  if (errand.kind == Errand::Kind::roll)
    return !state.group(errand.group).turns->on(state.turn)->automatic;
  return errand.kind != Errand::Kind::due && errand.kind != Errand::Kind::lapse;
}

// R1, R2
void follow_road(State& state, GroupId id, int roll, Sink sink) {
  const Side side = state.group(id).side;
  const Roads& roads = *state.army(side).reserves.roads;
  GroupState& group = state.groups[id];
  const int to = roads.row(group.place).result(roll);
  sink.emit(side, events::Road{id, state.turn, group.place, roll, to});
  group.place = to;
  ++group.moves;
  if (!roads.is_entry(to)) return;
  group.progress = Progress::coming;
  group.ready_turn = state.turn + 1;
  sink.emit(kForAll, events::Arrive{id, state.turn, to, state.turn + 1});
}

}  // namespace

std::vector<int> starting_towns(const Scenario& scenario, const std::vector<GroupId>& reserve) {
  std::vector<int> towns;
  std::size_t dealt = 0;
  for (const GroupId id : reserve) {
    const Group& group = scenario.groups[id];
    const std::vector<int>& starts = scenario.armies[group.side].reserves.roads->starts;
    towns.push_back(group.start ? *group.start : starts[dealt++ % starts.size()]);
  }
  return towns;
}

void hold_back(State& state, const std::vector<GroupId>& reserve) {
  if (reserve.empty()) return;
  const Arrival arrival = state.army(state.group(reserve.front()).side).reserves.arrival;
  for (const GroupId id : reserve) {
    const bool fixed = arrival == Arrival::turn;
    set_progress(state, id, fixed ? Progress::coming : Progress::waiting, Status::reserve);
    if (fixed) state.groups[id].ready_turn = state.group(id).turn;
  }
  if (arrival != Arrival::roads) return;
  const std::vector<int> towns = starting_towns(*state.scenario, reserve);
  for (std::size_t i = 0; i < reserve.size(); ++i) state.groups[reserve[i]].place = towns[i];
}

void run_errands(State& state, Sink sink) {
  while (!state.errands.empty() && !needs_a_roll(state, state.errands.back())) {
    const Errand errand = state.errands.back();
    state.errands.pop_back();
    if (errand.kind == Errand::Kind::due || errand.kind == Errand::Kind::roll) {
      arrive(state, errand.group, sink);
    } else if (errand.kind == Errand::Kind::lapse && is_waiting(state, errand.group)) {
      set_progress(state, errand.group, Progress::lost, Status::lost);
      sink.emit(errand.side, events::Lost{errand.group, state.turn});
    }
  }
}

RollDue errand_roll(const State& state) {
  const Errand& errand = state.errands.back();
  const Reserves& reserves = state.army(errand.side).reserves;
  const auto turn = static_cast<std::uint64_t>(state.turn);
  const std::uint64_t subject =
      errand.group ? state.group(errand.group).subject : static_cast<std::uint64_t>(errand.side);
  RollDue due{RollFor::arrival, errand.side, errand.group, &reserves.dice, 1, subject, 2 * turn};
  if (errand.kind == Errand::Kind::reroll) {
    ++due.ordinal;
  } else if (errand.kind == Errand::Kind::road) {
    due.purpose = RollFor::road;
    due.dice = &reserves.roads->dice;
    due.ordinal = static_cast<std::uint64_t>(state.groups[errand.group].moves);
  } else if (errand.kind == Errand::Kind::pool) {
    due.purpose = RollFor::pool;
    due.count = reserves.pool_dice(state.turn);
    due.ordinal = turn << 32U;
  } else if (errand.kind == Errand::Kind::entry && reserves.entry_table) {
    due.purpose = RollFor::entry;
    due.dice = &reserves.entry_table->dice;
    due.ordinal = 0;
  }
  return due;
}

void apply_errand_roll(State& state, const std::vector<int>& values, Sink sink) {
  const RollFor purpose = errand_roll(state).purpose;
  const Errand errand = state.errands.back();
  state.errands.pop_back();
  const Reserves& reserves = state.army(errand.side).reserves;
  const auto report = [&](int released) {
    sink.emit(errand.side,
              events::Roll{errand.side, errand.group, purpose, state.turn, values, released});
  };
  if (purpose == RollFor::road) {
    follow_road(state, errand.group, values[0], sink);
  } else if (purpose == RollFor::entry && reserves.entry_table) {
    report(0);
    make_ready(state, errand.group, static_cast<Way>(reserves.entry_table->ways.result(values[0])),
               sink);
  } else if (purpose == RollFor::pool) {
    const auto successes = std::count_if(values.begin(), values.end(),
                                         [&](int value) { return reserves.needs.has(value); });
    const int released =
        reserves.pool_releases(static_cast<int>(values.size()), static_cast<int>(successes));
    state.sides[errand.side].releases = std::min(released, waiting_groups(state, errand.side));
    report(state.sides[errand.side].releases);
  } else if (state.group(errand.group).turns->on(state.turn)->has(values[0])) {
    report(1);
    arrive(state, errand.group, sink);
  } else {
    report(0);
    if (reserves.reroll && errand.kind == Errand::Kind::roll) {
      state.errands.push_back({Errand::Kind::reroll, errand.side, errand.group});
    }
  }
}

Objection check(const State& state, const NextTurn& /*action*/) {
  if (!state.in_battle()) return Refusal(Reason::wrong_phase, "G5");
  if (!state.errands.empty() || state.capture_due) return Refusal(Reason::chance_due, "");
  for (const Side side : kSides) {
    if (state.sides[side].releases > 0) return Refusal(Reason::release_due, "R6").naming(side, {});
  }
  if (const UnitId unit = unit_from_lifted_blind(state)) {
    return Refusal(Reason::blind_lifted, "H1").naming(state.unit(unit).side, {unit});
  }
  if (state.turn == kLastTurn) return Refusal(Reason::last_turn, "", kLastTurn);
  return kLegal;
}

void apply(State& state, const NextTurn& /*action*/, Sink sink) {
  sink.emit(kForAll, events::Turn{++state.turn});
  for (const GroupId id : state.groups.ids()) {
    const GroupState& group = state.groups[id];
    // R2: a leading stand that reached the baseline last turn marches on in this one.
    if (group.progress == Progress::coming && group.place >= 0) {
      set_progress(state, id, Progress::ready, Status::ready);
    }
  }
  for (const Side side : kSides) list_errands(state, side, state.errands);
  std::reverse(state.errands.begin(), state.errands.end());
}

Objection check(const State& state, const Release& action) {
  if (state.sides[action.side].releases == 0) return Refusal(Reason::not_your_turn, "R6");
  if (state.capture_due) return Refusal(Reason::chance_due, "O4");
  if (!state.army(action.side).groups.has(action.group)) return Refusal(Reason::unknown_group, "");
  if (!is_waiting(state, action.group)) return Refusal(Reason::not_waiting, "R6");
  return kLegal;
}

void apply(State& state, const Release& action, Sink sink) {
  --state.sides[action.side].releases;
  const auto earlier = static_cast<std::ptrdiff_t>(state.errands.size());
  arrive(state, action.group, sink);
  // A roll that is already being asked for keeps its place ahead of this group's.
  std::rotate(state.errands.begin(), state.errands.begin() + earlier, state.errands.end());
}

Objection check(const State& state, const Call& action) {
  if (!state.in_battle()) return Refusal(Reason::wrong_phase, "G5");
  if (!state.errands.empty() || state.capture_due) return Refusal(Reason::chance_due, "");
  if (!state.army(action.side).groups.has(action.group)) return Refusal(Reason::unknown_group, "");
  if (state.army(action.side).reserves.arrival != Arrival::call ||
      !is_waiting(state, action.group)) {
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
