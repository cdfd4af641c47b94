// What a side knows a unit or a blind to answer to.
#pragma once

#include "state/state.hpp"

namespace embattle {

// An enemy's rolled tags stay its owner's, and so does whether it is static.
inline bool answers_to(const State& state, Side asker, UnitId id, Tag tag) {
  const Unit& unit = state.unit(id);
  if (unit.side != asker) return tag != kStaticTag && has(unit.tags, tag);
  return has(unit.tags, tag) || std::binary_search(state.given_tags.begin(), state.given_tags.end(),
                                                   GivenTag{unit.group, tag});
}

// For its owner, a blind also answers to the tags that all its units share. `contents` is no id for
// a dummy, or for an enemy's blind.
inline bool blind_answers_to(const State& state, GroupId contents, Tag tag) {
  if (tag == kUnitTag || tag == kBlindTag) return true;
  if (!contents) return false;
  const Group& group = state.group(contents);
  return std::all_of(group.units.begin(), group.units.end(), [&](UnitId id) {
    const Status status = state.units[id].status;
    const bool counts = awaits_placing(status) || status == Status::placed;
    return !counts || answers_to(state, group.side, id, tag);
  });
}

// As its own side knows it.
inline bool selects(const State& state, const Selector& selector, UnitId id) {
  return selector.matches([&](Tag tag) { return answers_to(state, state.unit(id).side, id, tag); });
}

inline bool selects(const State& state, const Selector& selector, Choice choice) {
  if (choice.unit) return selects(state, selector, choice.unit);
  return selector.matches([&](Tag tag) { return blind_answers_to(state, choice.group, tag); });
}

}  // namespace embattle
