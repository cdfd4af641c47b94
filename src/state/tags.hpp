// What a side knows a unit or a blind to answer to.
#pragma once

#include "state/state.hpp"

namespace embattle {

// An enemy's rolled tags stay its owner's, as does its note until that is shown, and whether it is
// static. A pair is a commander if either is, and has only the written tags that both have.
inline bool answers_to(const State& state, Side asker, UnitId id, Tag tag) {
  const Unit& unit = state.unit(id);
  const GroupState& group = state.groups[unit.group];
  const bool own = unit.side == asker;
  if (group.note == tag && (own || group.note_shown)) return true;
  if (own && std::binary_search(state.given_tags.begin(), state.given_tags.end(),
                                GivenTag{unit.group, tag}))
    return true;
  if (const UnitId leader = state.units[id].leader) {
    if (tag == kCommanderTag && state.unit(leader).commander) return true;
    if (has(unit.written_tags, tag)) return has(state.unit(leader).written_tags, tag);
  }
  return (own || tag != kStaticTag) && has(unit.tags, tag);
}

inline void give_tag(State& state, GroupId group, Tag tag) {
  const GivenTag entry{group, tag};
  state.given_tags.insert(std::upper_bound(state.given_tags.begin(), state.given_tags.end(), entry),
                          entry);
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
