// Each selected unit or blind may move once, and none must.
#include "rules/steps/move.hpp"

#include "rules/battle.hpp"
#include "rules/stance.hpp"
#include "rules/steps/turns.hpp"
#include "state/attachments.hpp"
#include "state/tags.hpp"

namespace embattle {
namespace {

template <typename Visit>
void for_each_piece(const State& state, Side side, Visit visit) {
  for (const UnitId id : state.army(side).units) {
    const UnitState& unit = state.units[id];
    if (unit.status == Status::placed && unit.mode != Mode::blind) visit(UnitOrBlind{id});
  }
  int number = 0;
  for (const Blind& blind : state.sides[side].blinds) {
    ++number;
    if (blind.status == BlindStatus::standing) visit(UnitOrBlind{{}, number});
  }
}

bool has_yet_to_move(const State& state, Side side, UnitOrBlind piece) {
  if (piece.is_blind()) return state.blind(side, piece.blind)->may_move;
  return state.sides[side].allowed.has(state.place_of(piece.unit));
}

void let_move(State& state, Side side, UnitOrBlind piece, bool may) {
  if (piece.is_blind()) {
    state.blind_at(side, piece.blind).may_move = may;
  } else {
    state.sides[side].allowed.set(state.place_of(piece.unit), may);
  }
}

GroupId group_under(const State& state, Side side, UnitOrBlind piece) {
  return piece.unit ? state.unit(piece.unit).group : state.blind(side, piece.blind)->group;
}

bool is_moved_by(const steps::Move& step, const State& state, Side side, UnitOrBlind piece) {
  return !check_mobile(state, side, piece) &&
         selects(state, step.units, subject_of(state, side, piece).choice);
}

}  // namespace

namespace steps {

void begin(const Move& step, State& state, Sink /*sink*/) {
  BySide<int> had;
  for (const Side side : kSides) {
    state.sides[side].allowed.clear(state.army(side).units.count);
    for_each_piece(state, side, [&](UnitOrBlind piece) {
      const bool may = is_moved_by(step, state, side, piece);
      let_move(state, side, piece, may);
      had[side] += may ? 1 : 0;
    });
  }
  begin_turns(step.turns, progress_of(step, state), state, had);
}

void ask(const Move& step, State& state, Sink sink) {
  Move::Progress& progress = progress_of(step, state);
  if (awaits_count(step.turns, progress, state)) return;
  const auto has_work = [&](Side side) {
    bool any = false;
    for_each_piece(state, side,
                   [&](UnitOrBlind piece) { any = any || has_yet_to_move(state, side, piece); });
    return any && progress.left[side] > 0;
  };
  if (!find_turn(step.turns, progress, state, has_work)) {
    end_turns(step.turns, progress, state, sink);
    return;
  }
  offer_turn(step.turns, progress, state, Verb::move);
  state.due.where = &step.where;
}

void take_roll(const Move& step, State& state, const std::vector<int>& values, Sink sink) {
  take_count(progress_of(step, state), values[0], sink);
}

void take_done(const Move& step, State& state, Side side, Sink sink) {
  progress_of(step, state).done[side] = true;
  sink.emit(side, events::Done{side});
}

}  // namespace steps

Subject subject_of(const State& state, Side side, UnitOrBlind piece) {
  if (piece.unit) return {side, Choice::of(piece.unit, state.units[piece.unit].mode), piece};
  const GroupId group = group_under(state, side, piece);
  return {side, group ? Choice::blind(group) : Choice::dummy_blind(), piece};
}

Objection check_mover(const State& state, Side side, UnitOrBlind piece) {
  if (has_yet_to_move(state, side, piece)) return kLegal;
  const bool selected = is_moved_by(steps::under_way<steps::Move>(state), state, side, piece);
  return Refusal(selected ? Reason::already_moved : Reason::not_in_step, state.step().rule.c_str())
      .naming(side, piece);
}

std::vector<UnitOrBlind> list_movers(const State& state, Side side) {
  std::vector<UnitOrBlind> movers;
  for_each_piece(state, side, [&](UnitOrBlind piece) {
    if (has_yet_to_move(state, side, piece)) movers.push_back(piece);
  });
  return movers;
}

// A blind goes at the pace of its slowest unit, and a dummy at that of its side's fastest.
std::optional<Length> move_allowance(const State& state, Side side, UnitOrBlind piece) {
  const auto& step = steps::under_way<steps::Move>(state);
  if (!step.up_to_its_move) return step.up_to;
  if (piece.unit) return pace_of(state, piece.unit);
  const bool dummy = !group_under(state, side, piece);
  Length move = dummy ? 0 : kFarthest;
  for (const UnitId id : state.army(side).units) {
    const UnitState& unit = state.units[id];
    if (dummy && unit.status != Status::absent) move = std::max(move, state.unit(id).move);
    if (unit.blind == piece.blind) move = std::min(move, pace_of(state, id));
  }
  return move;
}

Objection check_step_move(const State& state, Side side, UnitOrBlind piece, const Bases& there) {
  const Squad* squad = state.squad(piece.unit);
  const auto allowance = move_allowance(state, side, piece);
  Length farthest = 0;
  for (std::size_t i = 0; i < there.count && allowance; ++i) {
    const Point from = squad != nullptr ? squad->models[i].at : state.pose_of(side, piece).at;
    const Point to = there.first[i].centre();
    if (compare_distance(from, to, *allowance) > 0)
      farthest = std::max({farthest, distance(from, to), *allowance + 1});
  }
  if (farthest > 0)
    return Refusal(Reason::too_far, state.step().rule.c_str(), farthest, *allowance);
  return check_in_step(state, subject_of(state, side, piece), there);
}

Bounds moving_bounds(const State& state, Side side, UnitOrBlind piece, Facing facing) {
  const Stance stance = stance_of(state, Move{side, piece, {}, facing});
  Bounds all = with_bases(state, piece, stance, [&](const Bases& bases) {
    return bounds_in_step(state, subject_of(state, side, piece), Reach(bases));
  });
  const auto allowance = move_allowance(state, side, piece);
  for (Box& box : all) {
    if (!allowance || is_empty(box)) continue;
    box = on_steps(shared(box, around(state.pose_of(side, piece).at, *allowance)));
  }
  return all;
}

void note_move(State& state, Side side, UnitOrBlind piece) {
  const auto& step = steps::under_way<steps::Move>(state);
  ++state.sides[side].decisions;
  let_move(state, side, piece, false);
  (piece.is_blind() ? state.blind_at(side, piece.blind).shown_in
                    : state.units[piece.unit].shown_in) = state.cursor.step;
  use_turn(step.turns, progress_of(step, state), 1, true);
}

}  // namespace embattle
