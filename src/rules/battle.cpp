#include "rules/battle.hpp"

#include <utility>

#include "rules/attaching.hpp"
#include "rules/concealment.hpp"
#include "rules/pieces.hpp"
#include "rules/stance.hpp"
#include "rules/steps/move.hpp"
#include "state/ground.hpp"

namespace embattle {
namespace {

Objection check_in_play(const State& state, Side side, UnitOrBlind piece) {
  if (piece.is_blind()) {
    const Blind* blind = state.blind(side, piece.blind);
    if (blind == nullptr) return Refusal(Reason::unknown_blind, "");
    if (blind->status != BlindStatus::standing) return Refusal(Reason::not_on_table, "");
    return kLegal;
  }
  if (!state.army(side).units.has(piece.unit)) return Refusal(Reason::unknown_unit, "");
  const UnitState& unit = state.units[piece.unit];
  if (unit.status == Status::joined)
    return Refusal(Reason::with_host, "").naming(side, {unit.host});
  if (unit.status != Status::placed) return Refusal(Reason::not_on_table, "");
  return kLegal;
}

// A unit in a blind does nothing by itself.
Objection check_acts_alone(const State& state, Side side, UnitOrBlind piece) {
  if (const Objection refusal = check_in_play(state, side, piece)) return refusal;
  if (piece.is_blind() || state.units[piece.unit].mode != Mode::blind) return kLegal;
  return Refusal(Reason::in_blind, "H1").naming(side, {{}, state.units[piece.unit].blind});
}

template <typename Visit>
void for_units_in(const State& state, const Blind& blind, Visit visit) {
  if (!blind.group) return;
  for (const UnitId id : state.group(blind.group).units) {
    if (state.units[id].status == Status::placed && state.units[id].mode == Mode::blind) visit(id);
  }
}

void move_unit(State& state, UnitId id, const Stance& stance) {
  UnitState& unit = state.units[id];
  const Pose& pose = stance.pose;
  if (pose.at != unit.pose.at) unit.mode = Mode::open;  // H4: it has left its works
  take_stance(state, id, stance);
  unit.entered_on = -1;
  for (Objective& objective : state.objectives) {
    if (objective.carrier == id) objective.at = pose.at;  // O2: the card moves with the guard
  }
}

// In battle it obeys G2 alone.
Objection check_destination(const State& state, Side side, UnitOrBlind piece, const Bases& bases,
                            Facing facing) {
  const bool in_step = !state.in_battle();
  if (const Objection objection = check_on_table(state.table(), bases)) return objection;
  if (const Objection objection = in_step ? check_step_move(state, side, piece, bases) : kLegal)
    return objection;
  if (const Objection objection = check_clear(state, side, bases, piece)) return objection;
  return check_moved_models(state, piece.unit, bases, facing);
}

}  // namespace

Objection check_battle_is_on(const State& state) {
  if (!state.in_battle()) return Refusal(Reason::wrong_phase, "G5");
  if (state.capture_due) return Refusal(Reason::chance_due, "O4");
  return kLegal;
}

Objection check_mobile(const State& state, Side side, UnitOrBlind piece) {
  Objection objection;
  const auto look_at = [&](UnitId id) {
    if (is_immobile(state, id))
      objection = Refusal(Reason::immobile, state.units[id].immobile ? "O2" : "");
  };
  if (piece.is_blind()) {
    for_units_in(state, *state.blind(side, piece.blind), look_at);
  } else {
    look_at(piece.unit);
  }
  return objection;
}

Objection check_may_move(const State& state, Side side, UnitOrBlind piece) {
  const bool in_step = state.due.decision[side] == Verb::move;
  if (const Objection objection = in_step ? kLegal : check_battle_is_on(state)) return objection;
  if (const Objection objection = check_acts_alone(state, side, piece)) return objection;
  if (const Objection objection = check_mobile(state, side, piece)) return objection;
  return in_step ? check_mover(state, side, piece) : kLegal;
}

Objection check_moved_models(const State& state, UnitId id, const Bases& models, Facing facing) {
  if (models.count == 1 || is_a_sound_block(state, id, models, facing)) return kLegal;
  if (const Objection objection = check_apart(models)) return objection;
  return state.in_battle() ? kLegal : check_formation(state, id, models, facing);
}

Objection check(const State& state, const Move& action) {
  const Side side = action.side;
  const UnitOrBlind piece = action.piece;
  if (const Objection objection = check_may_move(state, side, piece)) return objection;
  if (const Objection objection = check_points(state, piece, action.models)) return objection;
  const Stance stance = stance_of(state, action);
  return with_bases(state, piece, stance, [&](const Bases& bases) {
    return check_destination(state, side, piece, bases, stance.pose.facing);
  });
}

void apply(State& state, const Move& action, Sink sink) {
  const Side side = action.side;
  const UnitOrBlind piece = action.piece;
  const Point origin = state.pose_of(side, piece).at;
  const Stance stance = stance_of(state, action);
  const Pose& pose = stance.pose;
  const auto is_blocked = [&](const Bases& bases) {
    return run_into_unseen(state, side, piece, bases, sink);
  };
  if (state.army(enemy_of(side)).conceals && with_bases(state, piece, stance, is_blocked)) return;
  if (!state.in_battle()) note_move(state, side, piece);
  if (piece.is_blind()) {
    Blind& blind = state.blind_at(side, piece.blind);
    blind.pose = pose;
    blind.entered_on = -1;
    for_units_in(state, blind, [&](UnitId id) { state.units[id].pose = pose; });
  } else {
    reveal(state, side, piece, Cause::moved, sink);
    move_unit(state, piece.unit, stance);
  }
  state.occupancy.remove(side, piece);
  occupy(state, side, piece);
  if (sink.listens()) sink.emit(kForAll, events::Move{side, piece, origin, pose, stance.models});
  if (piece.unit) show_works_under(state, piece.unit, sink);
}

Objection check(const State& state, const Fire& action) {
  if (const Objection objection = check_battle_is_on(state)) return objection;
  return check_acts_alone(state, action.side, action.piece);
}

void apply(State& state, const Fire& action, Sink sink) {
  reveal(state, action.side, action.piece, Cause::fired, sink);
}

Objection check(const State& state, const Spot& action) {
  if (const Objection objection = check_battle_is_on(state)) return objection;
  return check_acts_alone(state, action.side, action.piece);
}

void apply(State& state, const Spot& action, Sink sink) {
  reveal(state, action.side, action.piece, Cause::spotted, sink);
}

Objection check(const State& state, const Remove& action) {
  if (const Objection objection = check_battle_is_on(state)) return objection;
  return check_in_play(state, action.side, action.piece);
}

// O5: a card that the unit carried stays where it is.
void apply(State& state, const Remove& action, Sink sink) {
  const UnitOrBlind piece = action.piece;
  state.occupancy.remove(action.side, piece);
  if (piece.is_blind()) {
    Blind& blind = state.blind_at(action.side, piece.blind);
    blind.status = BlindStatus::removed;
    for_units_in(state, blind, [&](UnitId id) { take_out(state, id, Status::removed); });
  } else {
    take_out(state, piece.unit, Status::removed);
    for (Objective& objective : state.objectives) {
      if (objective.carrier == piece.unit) objective.carrier = {};
    }
  }
  const bool seen = piece.is_blind() || state.units[piece.unit].seen;
  sink.emit(seen ? kForAll : action.side, events::Remove{action.side, piece});
}

Objection check(const State& state, const RemoveModels& action) {
  if (const Objection objection = check_battle_is_on(state)) return objection;
  if (const Objection objection = check_acts_alone(state, action.side, {action.unit}))
    return objection;
  const int count = count_models(state, action.unit);
  for (const int model : action.models) {
    if (model >= count) return Refusal(Reason::wrong_models, "", model, count);
  }
  return kLegal;
}

// With the last of its models the unit goes, and with the last of his, its leader.
void apply(State& state, const RemoveModels& action, Sink sink) {
  const UnitId id = action.unit;
  if (static_cast<int>(action.models.size()) == count_models(state, id)) {
    apply(state, Remove{action.side, {id}}, sink);
    return;
  }
  UnitState& unit = state.units[id];
  std::vector<Model>& models = state.squads[id].models;
  for (auto index = action.models.rbegin(); index != action.models.rend(); ++index)
    models.erase(models.begin() + *index);
  if (unit.leader && !models.back().is_leaders)
    take_out(state, std::exchange(unit.leader, {}), Status::removed);
  measure_block(state, id);
  state.occupancy.remove(action.side, {id});
  occupy(state, action.side, {id});
  sink.emit(unit.seen ? kForAll : action.side, events::ModelsRemoved{id, action.models});
}

}  // namespace embattle
