#include "rules/battle.hpp"

#include "rules/concealment.hpp"
#include "rules/steps/move.hpp"
#include "state/ground.hpp"

namespace embattle {
namespace {

Objection check_battle_is_on(const State& state) {
  if (!state.in_battle()) return Refusal(Reason::wrong_phase, "G5");
  if (state.capture_due) return Refusal(Reason::chance_due, "O4");
  return kLegal;
}

Objection check_in_play(const State& state, Side side, Piece piece) {
  if (piece.is_blind()) {
    const Blind* blind = state.blind(side, piece.blind);
    if (blind == nullptr) return Refusal(Reason::unknown_blind, "");
    if (blind->status != BlindStatus::standing) return Refusal(Reason::not_on_table, "");
    return kLegal;
  }
  if (!state.army(side).units.has(piece.unit)) return Refusal(Reason::unknown_unit, "");
  if (state.units[piece.unit].status != Status::placed) return Refusal(Reason::not_on_table, "");
  return kLegal;
}

// A unit in a blind does nothing by itself.
Objection check_acts_alone(const State& state, Side side, Piece piece) {
  if (const Objection refusal = check_in_play(state, side, piece)) return refusal;
  if (piece.is_blind() || state.units[piece.unit].mode != Mode::blind) return kLegal;
  return Refusal(Reason::in_blind, "H1").naming(side, {{}, state.units[piece.unit].blind});
}

Pose destination(const State& state, const Move& action) {
  return {action.to, action.facing.value_or(state.pose_of(action.side, action.piece).facing)};
}

template <typename Visit>
void for_units_in(const State& state, const Blind& blind, Visit visit) {
  if (!blind.group) return;
  for (const UnitId id : state.group(blind.group).units) {
    if (state.units[id].status == Status::placed) visit(id);
  }
}

void move_unit(State& state, UnitId id, const Pose& pose) {
  UnitState& unit = state.units[id];
  if (pose.at != unit.pose.at) unit.mode = Mode::open;  // H4: it has left its works
  unit.pose = pose;
  unit.entered_on = -1;
  for (Objective& objective : state.objectives) {
    if (objective.carrier == id) objective.at = pose.at;  // O2: the card moves with the guard
  }
}

}  // namespace

Objection check_mobile(const State& state, Side side, Piece piece) {
  Objection objection;
  const auto look_at = [&](UnitId id) {
    if (state.unit(id).immobile) objection = Refusal(Reason::immobile, "");
    if (state.units[id].immobile) objection = Refusal(Reason::immobile, "O2");
  };
  if (piece.is_blind()) {
    for_units_in(state, *state.blind(side, piece.blind), look_at);
  } else {
    look_at(piece.unit);
  }
  return objection;
}

Objection check(const State& state, const Move& action) {
  const Side side = action.side;
  const Piece piece = action.piece;
  const bool in_step = state.due.decision[side] == Verb::move;
  if (const Objection objection = in_step ? kLegal : check_battle_is_on(state)) return objection;
  if (const Objection objection = check_acts_alone(state, side, piece)) return objection;
  if (const Objection objection = check_mobile(state, side, piece)) return objection;
  if (const Objection objection = in_step ? check_mover(state, side, piece) : kLegal)
    return objection;
  const Footprint base(state.base_of(piece), destination(state, action));
  if (const Objection objection = check_on_table(state.table(), base)) return objection;
  if (const Objection objection = in_step ? check_step_move(state, side, piece, base) : kLegal)
    return objection;
  return check_clear(state, side, base, piece);
}

void apply(State& state, const Move& action, Sink sink) {
  const Side side = action.side;
  const Piece piece = action.piece;
  const Point origin = state.pose_of(side, piece).at;
  const Pose pose = destination(state, action);
  if (run_into_unseen(state, side, piece, state.base_of(piece), pose, sink)) return;
  if (!state.in_battle()) note_move(state, side, piece);
  if (piece.is_blind()) {
    Blind& blind = state.blind_at(side, piece.blind);
    blind.pose = pose;
    blind.entered_on = -1;
    for_units_in(state, blind, [&](UnitId id) { state.units[id].pose = pose; });
  } else {
    reveal(state, side, piece, Cause::moved, sink);
    move_unit(state, piece.unit, pose);
  }
  state.occupancy.remove(side, piece);
  occupy(state, side, piece);
  sink.emit(kForAll, events::Move{side, piece, origin, pose});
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
  const Piece piece = action.piece;
  state.occupancy.remove(action.side, piece);
  if (piece.is_blind()) {
    Blind& blind = state.blind_at(action.side, piece.blind);
    blind.status = BlindStatus::removed;
    for_units_in(state, blind, [&](UnitId id) { set_status(state, id, Status::removed); });
  } else {
    set_status(state, piece.unit, Status::removed);
    for (Objective& objective : state.objectives) {
      if (objective.carrier == piece.unit) objective.carrier = {};
    }
  }
  const bool seen = piece.is_blind() || state.units[piece.unit].seen;
  sink.emit(seen ? kForAll : action.side, events::Remove{action.side, piece});
}

}  // namespace embattle
