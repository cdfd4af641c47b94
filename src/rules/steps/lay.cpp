// The sides take turns to lay the pieces that the step selects.
#include "rules/steps/lay.hpp"

#include "rules/concealment.hpp"
#include "rules/pieces.hpp"
#include "rules/steps/turns.hpp"
#include "state/ground.hpp"
#include "state/squads.hpp"

namespace embattle {
namespace {

bool is_on_offer(const State& state, Side side, PieceCopy copy) {
  const Layable& piece = layable_of(state, copy);
  const auto answers = [&](Tag tag) { return copy_answers_to(state, side, copy, tag); };
  return copy.number <= piece.most && find_laid(state, side, copy) == nullptr &&
         may_lay(state, side, piece) && steps::under_way<steps::Lay>(state).pieces.matches(answers);
}

// No number, if none is left.
PieceCopy next_copy(const State& state, Side side, LayableId piece) {
  for (PieceCopy copy{piece, 1}; copy.number <= state.scenario->layables[piece].most;
       ++copy.number) {
    if (is_on_offer(state, side, copy)) return copy;
  }
  return {piece, 0};
}

bool has_a_copy(const State& state, Side side) {
  for (const LayableId id : state.scenario->layables.ids()) {
    if (next_copy(state, side, id).number > 0) return true;
  }
  return false;
}

// Returns `use(parts)`.
template <typename Use>
auto with_parts(const Layable& piece, const Pose& pose, Use use) {
  if (piece.kind != PieceKind::terrain) return use(Bases(Footprint(piece.base, pose)));
  return use(Bases(footprints_of(piece, pose), pose.at));
}

// Terrain that bars bases covers none. Ruling: no objective lies where no base may stand.
Objection check_ground_for(const State& state, Side side, const Layable& piece,
                           const Bases& parts) {
  for (const Footprint& part : parts) {
    const auto is_under = [&](const Occupant& other) {
      return overlaps(part, footprint_of(state, other));
    };
    const Occupant* other =
        bars_bases(piece) ? first_visible(state, side, part.bounds(), is_under) : nullptr;
    if (other != nullptr) return Refusal(Reason::overlap, "G2").naming(other->side, other->piece);
  }
  if (piece.kind != PieceKind::objective) return kLegal;
  return check_terrain(state.ground(), Footprint({BaseShape::round, 2, 2}, {parts.at, 0}));
}

}  // namespace

namespace steps {

void begin(const Lay& step, State& state, Sink /*sink*/) {
  BySide<int> had;
  for (const Side side : kSides) had[side] = static_cast<int>(list_copies(state, side).size());
  begin_turns(step.turns, progress_of(step, state), state, had);
}

void ask(const Lay& step, State& state, Sink sink) {
  Lay::Progress& progress = progress_of(step, state);
  if (awaits_count(step.turns, progress, state)) return;
  const auto has_work = [&](Side side) {
    return progress.left[side] > 0 && has_a_copy(state, side);
  };
  if (!find_turn(step.turns, progress, state, has_work)) {
    end_turns(step.turns, progress, state, sink);
    return;
  }
  offer_turn(step.turns, progress, state, Verb::lay);
  state.due.where = &step.where;
}

void take_roll(const Lay& step, State& state, const std::vector<int>& values, Sink sink) {
  take_count(progress_of(step, state), values[0], sink);
}

Objection check_done(const Lay& step, const State& state, Side /*side*/) {
  if (step.turns.optional) return kLegal;
  return Refusal(Reason::must_place, state.step().rule.c_str());
}

void take_done(const Lay& step, State& state, Side side, Sink sink) {
  progress_of(step, state).done[side] = true;
  sink.emit(side, events::Done{side});
}

}  // namespace steps

std::vector<PieceCopy> list_copies(const State& state, Side side) {
  std::vector<PieceCopy> copies;
  for (const LayableId id : state.scenario->layables.ids()) {
    const Layable& piece = state.scenario->layables[id];
    for (PieceCopy copy = next_copy(state, side, id); copy.number > 0 && copy.number <= piece.most;
         ++copy.number) {
      if (is_on_offer(state, side, copy)) copies.push_back(copy);
      if (!piece.is_limited) break;
    }
  }
  return copies;
}

PieceCopy copy_meant(const State& state, const Lay& action) {
  return action.copy.number > 0 ? action.copy : next_copy(state, action.side, action.copy.piece);
}

Facing facing_of(const State& state, const Lay& action) {
  return action.facing.value_or(state.edges_known ? facing_the_enemy(state, action.side) : 0);
}

Subject subject_of(const State& state, Side side, PieceCopy copy) {
  Choice choice;
  choice.mode = layable_of(state, copy).hidden ? Mode::hidden : Mode::open;
  return {side, choice, {}, copy};
}

// A piece may lie to one side of its origin, so its bounds are found for its middle.
Bounds laying_bounds(const State& state, Side side, PieceCopy copy, Facing facing) {
  const Box whole = with_parts(layable_of(state, copy), {{}, facing}, box_around);
  const Point middle = nearest_step(midpoint(whole.low, whole.high));
  Bounds all = bounds(state, *state.due.where, subject_of(state, side, copy), Reach(whole, middle));
  for (Box& box : all) box = is_empty(box) ? kNowhere : Box{box.low - middle, box.high - middle};
  return all;
}

Objection check_copy(const State& state, const Lay& action) {
  const Side side = action.side;
  if (state.due.decision[side] != Verb::lay) return Refusal(Reason::not_your_turn, "G5");
  if (!action.copy.piece) return Refusal(Reason::unknown_piece, "");
  const Layable& piece = layable_of(state, action.copy);
  const PieceCopy copy = copy_meant(state, action);
  if (copy.number == 0 ||
      !(piece.is_limited ? is_on_offer(state, side, copy)
                         : copy.number == next_copy(state, side, copy.piece).number))
    return Refusal(Reason::none_left, state.step().rule.c_str());
  return kLegal;
}

Objection check(const State& state, const Lay& action) {
  if (const Objection objection = check_copy(state, action)) return objection;
  const Side side = action.side;
  const Layable& piece = layable_of(state, action.copy);
  const PieceCopy copy = copy_meant(state, action);
  return with_parts(piece, {action.at, facing_of(state, action)}, [&](const Bases& parts) {
    if (const Objection objection = check_on_table(state.table(), parts)) return objection;
    if (const Objection objection =
            check(state, *state.due.where, subject_of(state, side, copy), parts))
      return objection;
    return check_ground_for(state, side, piece, parts);
  });
}

void apply(State& state, const Lay& action, Sink sink) {
  const PieceCopy copy = copy_meant(state, action);
  const Layable& piece = layable_of(state, copy);
  const Pose pose{action.at, facing_of(state, action)};
  if (bars_bases(piece) &&
      run_into_unseen(state, action.side, {}, {footprints_of(piece, pose), pose.at}, sink))
    return;
  const auto& step = steps::under_way<steps::Lay>(state);
  ++state.sides[action.side].decisions;
  use_turn(step.turns, progress_of(step, state), 1, !piece.hidden);
  put_piece(state, action.side, copy, pose, sink);
}

}  // namespace embattle
