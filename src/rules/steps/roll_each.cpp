// Each group with a selected unit rolls, in scenario order, for a tag that only its owner knows.
#include "rules/steps/steps.hpp"
#include "state/tags.hpp"

namespace embattle::steps {
namespace {

bool rolls(const RollEach& step, const State& state, const Group& group) {
  return takes_part(state, step.who, group.side) &&
         std::any_of(group.units.begin(), group.units.end(), [&](UnitId id) {
           return state.units[id].status != Status::absent && selects(state, step.units, id);
         });
}

}  // namespace

void ask(const RollEach& step, State& state, Sink /*sink*/) {
  for (GroupId& id = progress_of(step, state).next; state.groups.ids().has(id); ++id) {
    const Group& group = state.group(id);
    if (!rolls(step, state, group)) continue;
    state.due.roll =
        RollDue{RollFor::tag, group.side, id, &step.dice, 1, group.subject, state.step().subject};
    return;
  }
}

void take_roll(const RollEach& step, State& state, const std::vector<int>& values, Sink sink) {
  GroupId& group = progress_of(step, state).next;
  Tag given;
  for (const auto& [band, tag] : step.rolls) {
    if (band.has(values[0])) given = tag;
  }
  if (given) {
    std::vector<GivenTag>& tags = state.given_tags;
    const GivenTag entry{group, given};
    tags.insert(std::upper_bound(tags.begin(), tags.end(), entry), entry);
  }
  sink.emit(state.group(group).side, events::Tagged{group, values[0], given});
  ++group;
}

}  // namespace embattle::steps
