// Each group with a selected unit rolls, in scenario order, for a tag that only its owner knows. Or
// each copy of the selected pieces does, for all to see unless the piece is hidden.
#include "rules/steps/steps.hpp"
#include "state/pieces.hpp"
#include "state/tags.hpp"

namespace embattle::steps {
namespace {

bool rolls(const RollEach& step, const State& state, const Group& group) {
  return takes_part(state, step.who, group.side) &&
         std::any_of(group.units.begin(), group.units.end(), [&](UnitId id) {
           return state.is_present(id) && selects(state, step.things, id);
         });
}

void ask_for_group(const RollEach& step, State& state) {
  for (GroupId& id = progress_of(step, state).next; state.groups.ids().has(id); ++id) {
    const Group& group = state.group(id);
    if (!rolls(step, state, group)) continue;
    state.due.roll =
        RollDue{RollFor::tag, group.side, id, &step.dice, 1, group.subject, state.step().subject};
    return;
  }
}

// Says whether it does roll. The first side's copies of a hidden piece come before the second's.
bool ask_for_copy(const RollEach& step, State& state, LayableId id, int index) {
  const Layable& piece = state.scenario->layables[id];
  const PieceCopy copy{id, index % piece.most + 1};
  const Side side = index < piece.most ? Side::first : Side::second;
  const auto answers = [&](Tag tag) { return copy_answers_to(state, side, copy, tag); };
  if (!step.things.matches(answers) || find_laid(state, side, copy) != nullptr) return false;
  if (piece.hidden && !(takes_part(state, step.who, side) && may_lay(state, side, piece)))
    return false;
  const std::uint64_t subject = subject_of(static_cast<int>(side), name_of(*state.scenario, copy));
  const auto owner = piece.hidden ? std::optional(side) : std::nullopt;
  state.due.roll =
      RollDue{RollFor::tag, owner, {}, &step.dice, 1, subject, state.step().subject, {}, copy};
  return true;
}

void ask_for_piece(const RollEach& step, State& state) {
  RollEach::Progress& progress = progress_of(step, state);
  for (; state.scenario->layables.ids().has(progress.piece); ++progress.piece, progress.copy = 0) {
    const Layable& piece = state.scenario->layables[progress.piece];
    if (!piece.is_limited || !state.bindings.hold(piece.when)) continue;
    for (; progress.copy < piece.most * (piece.hidden ? 2 : 1); ++progress.copy) {
      if (ask_for_copy(step, state, progress.piece, progress.copy)) return;
    }
  }
}

}  // namespace

void ask(const RollEach& step, State& state, Sink /*sink*/) {
  step.of_pieces ? ask_for_piece(step, state) : ask_for_group(step, state);
}

void take_roll(const RollEach& step, State& state, const std::vector<int>& values, Sink sink) {
  const RollDue due = *state.due.roll;
  Tag given;
  for (const auto& [band, tag] : step.rolls) {
    if (band.has(values[0])) given = tag;
  }
  if (step.of_pieces) {
    if (given) state.piece_tags.push_back({due.copy, due.side, given});
    sink.emit(due.side, events::PieceTagged{due.side, due.copy, values[0], given});
    ++progress_of(step, state).copy;
    return;
  }
  if (given) give_tag(state, due.group, given);
  sink.emit(due.side, events::Tagged{due.group, values[0], given});
  ++progress_of(step, state).next;
}

}  // namespace embattle::steps
