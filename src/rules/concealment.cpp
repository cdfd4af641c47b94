#include "rules/concealment.hpp"

#include <utility>

#include "rules/pieces.hpp"
#include "state/ground.hpp"
#include "state/squads.hpp"
#include "state/tags.hpp"

namespace embattle {
namespace {

// A blind takes a whole group, and its units must all be allowed down at the same moment.
Objection check_whole_group(const State& state, GroupId id) {
  int statics = 0;
  int actives = 0;
  bool started = false;
  for (const UnitId unit : state.group(id).units) {
    const UnitState& now = state.units[unit];
    if (now.status == Status::placed && state.groups[id].way && !now.held)
      continue;  // it went down before the rest were held
    if (now.status == Status::reserve) return Refusal(Reason::not_ready, "Z5").naming(id);
    if (now.blind != 0 && now.status == Status::unplaced)
      return Refusal(Reason::mode_not_allowed, "H1", 1);
    if (awaits_placing(now.status)) ++(state.unit(unit).is_static ? statics : actives);
    started =
        started || now.blind != 0 || now.status == Status::placed || now.status == Status::removed;
  }
  if (statics + actives == 0) {
    if (started) return Refusal(Reason::already_placed, "");
    return Refusal(Reason::out_of_play, "",
                   static_cast<int>(state.units[state.group(id).units.front()].status));
  }
  if (started || (statics > 0 && actives > 0)) {
    return Refusal(Reason::split_group, "H1", started ? 1 : 0);
  }
  return kLegal;
}

Objection check_modes(const State& state, const Modes& modes, Choice choice) {
  const std::optional<Selector>& selector = modes[choice.mode];
  bool allowed = selector.has_value();
  for_each_unit(state, choice,
                [&](UnitId id) { allowed = allowed && selects(state, *selector, id); });
  if (allowed) return kLegal;
  const std::string& rule =
      state.in_battle() ? state.way_of(group_of(state, choice)).name : state.step().rule;
  return Refusal(Reason::mode_not_allowed, rule.c_str());
}

std::optional<WorksKind> work_for(UnitClass unit_class) {
  if (unit_class == UnitClass::cavalry || unit_class == UnitClass::artillery) return std::nullopt;
  return unit_class == UnitClass::vehicle ? WorksKind::revetment : WorksKind::trench;
}

// A step's modes may let any class dig in, and then those that have no works of their own take
// trench.
WorksKind work_of(const Unit& unit) {
  return work_for(unit.unit_class).value_or(WorksKind::trench);
}

void lift(State& state, Side side, int number) {
  Blind& blind = state.blind_at(side, number);
  blind.status = BlindStatus::lifted;
  state.occupancy.remove(side, {{}, number});
  if (!blind.group) return;
  for (const UnitId id : state.group(blind.group).units) {
    if (state.units[id].status != Status::placed || state.units[id].mode != Mode::blind) continue;
    set_status(state, id, Status::unplaced);
    state.units[id].mode = Mode::open;
  }
}

}  // namespace

Objection check_blind(const State& state, Side side, Choice choice) {
  const Army& army = state.army(side);
  if (!choice.dummy && !army.groups.has(choice.group)) return Refusal(Reason::unknown_group, "");
  if (const Modes* modes = modes_for(state, choice)) {
    if (const Objection objection = check_modes(state, *modes, choice)) return objection;
  } else if (!army.may_use_blinds) {
    return Refusal(Reason::mode_not_allowed, "H1");
  }
  if (!choice.dummy) return check_whole_group(state, choice.group);
  if (state.sides[side].dummies == 0) return Refusal(Reason::no_dummies, "H1");
  return kLegal;
}

bool has_dummies(const State& state, Side side, const Modes* modes) {
  return state.sides[side].dummies > 0 &&
         (modes != nullptr ? (*modes)[Mode::blind].has_value() : state.army(side).may_use_blinds);
}

void put_blind(State& state, Side side, Choice choice, const Pose& pose, Sink sink) {
  SideState& own = state.sides[side];
  own.blinds.push_back({choice.group, pose, BlindStatus::standing,
                        state.in_battle() ? state.turn : -1, false, state.cursor.step});
  const UnitOrBlind piece{{}, static_cast<int>(own.blinds.size())};
  if (choice.dummy) --own.dummies;
  for_each_unit(state, choice, [&](UnitId id) {
    set_status(state, id, Status::placed);
    state.units[id].mode = Mode::blind;
    state.units[id].blind = piece.blind;
    state.units[id].pose = pose;
  });
  occupy(state, side, piece);
  sink.emit(kForAll, events::Place{side, piece, pose, Mode::blind, choice.group});
}

UnitId unit_from_lifted_blind(const State& state) {
  for (const UnitId id : state.units.ids()) {
    if (state.units[id].status == Status::unplaced && state.units[id].blind != 0) return id;
  }
  return {};
}

const Modes* modes_for(const State& state, Choice choice) {
  if (!state.in_battle()) return state.due.modes;
  if (choice.dummy || (choice.unit && state.units[choice.unit].status != Status::ready))
    return nullptr;
  const std::optional<Modes>& modes = state.way_of(group_of(state, choice)).modes;
  return modes ? &*modes : nullptr;
}

Objection check_mode(const State& state, Choice choice) {
  if (const Modes* modes = modes_for(state, choice)) return check_modes(state, *modes, choice);
  if (choice.mode == Mode::open) return kLegal;
  const Unit& unit = state.unit(choice.unit);
  const Army& army = state.army(unit.side);
  if (state.in_battle()) {
    return Refusal(Reason::mode_not_allowed, state.units[choice.unit].blind != 0 ? "H1" : "Z6", 1);
  }
  if (choice.mode == Mode::hidden) {
    if (army.may_hide) return kLegal;
    return Refusal(Reason::mode_not_allowed, "H2");
  }
  const bool has_defences = army.defences.any() && state.bindings.roles[kDefender] == unit.side;
  if (has_defences && work_for(unit.unit_class)) return kLegal;
  return Refusal(Reason::mode_not_allowed, "H3", has_defences ? 1 : 0);
}

Objection check_defences_left(const State& state, UnitId unit) {
  const Unit& digger = state.unit(unit);
  if (!state.army(digger.side).defences.any()) return kLegal;  // only stated ones are a limit
  const Defences& left = state.sides[digger.side].defences;
  const bool enough = work_of(digger) == WorksKind::trench
                          ? state.base_of(unit).frontage <= left.trench
                          : left.revetments > 0;
  if (enough) return kLegal;
  return Refusal(Reason::no_defences, "H3", state.base_of(unit).frontage, left.trench);
}

bool has_works(const State& state, Side side) {
  return !state.in_battle() &&
         std::any_of(state.laid.begin(), state.laid.end(), [&](const Laid& laid) {
           return laid.side == side && layable_of(state, laid.copy).kind == PieceKind::works;
         });
}

void dig_in(State& state, UnitId unit) {
  const Unit& digger = state.unit(unit);
  Defences& left = state.sides[digger.side].defences;
  const WorksKind kind = work_of(digger);
  if (kind == WorksKind::trench) {
    left.trench = std::max<Length>(left.trench - state.base_of(unit).frontage, 0);
  } else {
    --left.revetments;
  }
  // Kept in scenario order, so that their order says nothing of when they were dug.
  const auto later = std::find_if(state.works.begin(), state.works.end(), [&](const Works& other) {
    return other.unit.index > unit.index;
  });
  state.works.insert(later, {unit, kind, state.base_of(unit), state.units[unit].pose, false});
}

void show_unit(State& state, UnitId id, Sink sink) {
  UnitState& unit = state.units[id];
  unit.seen = true;
  if (unit.leader) state.units[unit.leader].seen = true;
  GroupState& group = state.groups[state.unit(id).group];
  if (group.note && unit.held && !std::exchange(group.note_shown, true)) {
    sink.emit(kForAll, events::NoteShown{state.unit(id).group, group.note});
  }
  if (!state.laid.empty()) show_works_under(state, id, sink);
}

void reveal(State& state, Side side, UnitOrBlind piece, Cause cause, Sink sink) {
  std::optional<WorksKind> work;
  if (piece.is_blind()) {
    lift(state, side, piece.blind);
  } else {
    UnitState& unit = state.units[piece.unit];
    if (unit.seen) return;
    if (unit.mode == Mode::hidden) unit.mode = Mode::open;
    for (Works& works : state.works) {
      if (works.unit != piece.unit) continue;
      works.seen = true;
      work = works.kind;
    }
  }
  sink.emit(kForAll, events::Reveal{side, piece, state.pose_of(side, piece), cause, work,
                                    points_of_models(state, piece.unit)});
  if (piece.unit) show_unit(state, piece.unit, sink);
}

bool run_into_unseen(State& state, Side side, UnitOrBlind piece, const Bases& bases, Sink sink) {
  const Side enemy = enemy_of(side);
  if (!state.army(enemy).conceals) return false;
  std::vector<UnitId> found;
  for (const Footprint& base : bases) {
    state.occupancy.near(base.bounds(), [&](const Occupant& other) {
      if (!is_visible_to(state, side, other) && overlaps(base, footprint_of(state, other)))
        found.push_back(other.piece.unit);
    });
  }
  if (found.empty()) return false;
  std::sort(found.begin(), found.end(), [](UnitId a, UnitId b) { return a.index < b.index; });
  found.erase(std::unique(found.begin(), found.end()), found.end());

  for (const UnitId id : found) reveal(state, enemy, {id}, Cause::blocked, sink);
  const bool seen = piece.is_blind() || (piece.unit && state.units[piece.unit].seen);
  sink.emit(kForAll, events::Blocked{side, piece, seen, std::move(found)});
  return true;
}

}  // namespace embattle
