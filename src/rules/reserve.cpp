#include "rules/reserve.hpp"

#include "state/attachments.hpp"

namespace embattle {
namespace {

constexpr Points kOneUnit = 1000;

template <typename Test>
Points weight_where(const State& state, Side side, Test test) {
  Points weight = 0;
  for (const GroupId group : state.army(side).groups) {
    if (test(group)) weight += weight_of(state, group);
  }
  return weight;
}

// It is in the game, and no other way has it.
bool is_at_hand(const State& state, GroupId id) {
  return state.is_present(id) && state.way_of(id).is_usual;
}

Points committed_weight(const State& state, Side side) {
  return weight_where(state, side, [&](GroupId g) {
    return state.group(g).always_on_table && is_at_hand(state, g);
  });
}

// Weights are whole thousandths, so rounding a share of points down changes no comparison.
Points ceiling_of(const State& state, Side side) {
  const Army& army = state.army(side);
  const std::int64_t share = army.holding.on_table;
  const Points whole = weight_where(state, side, [](GroupId) { return true; });
  const Points ceiling =
      army.holding.count_by == CountBy::points
          ? whole * share / kWholeShare
          : (whole / kOneUnit * share + kWholeShare - 1) / kWholeShare * kOneUnit;
  return std::max(ceiling, committed_weight(state, side));
}

ById<GroupId, char> held_flags(const State& state, const std::vector<GroupId>& named) {
  ById<GroupId, char> held;
  for (const Group& group : state.scenario->groups.values) held.add(group.always_held ? 1 : 0);
  for (const GroupId group : named) held[group] = 1;
  return held;
}

}  // namespace

Points weight_of(const State& state, GroupId group) {
  const Group& members = state.group(group);
  const bool by_points = state.army(members.side).holding.count_by == CountBy::points;
  Points weight = 0;
  for (const UnitId unit : members.units) {
    if (!state.is_present(unit)) continue;
    for_each_aboard(state, unit,
                    [&](UnitId each) { weight += by_points ? state.unit(each).points : kOneUnit; });
  }
  return weight;
}

Points spare_weight(const State& state, Side side) {
  return ceiling_of(state, side) - committed_weight(state, side);
}

std::vector<GroupId> optional_groups(const State& state, Side side) {
  std::vector<GroupId> groups;
  for (const GroupId id : state.army(side).groups) {
    const Group& group = state.group(id);
    if (!group.always_held && !group.always_on_table && is_at_hand(state, id)) groups.push_back(id);
  }
  return groups;
}

std::vector<GroupId> left_over(const State& state, Side side,
                               const std::vector<GroupId>& optional) {
  Points spare = spare_weight(state, side);
  std::vector<GroupId> held;
  for (const GroupId group : optional) {
    if (weight_of(state, group) <= spare) {
      spare -= weight_of(state, group);
    } else {
      held.push_back(group);
    }
  }
  return held;
}

bool has_orders_to_give(const State& state, Side side) {
  const Army& army = state.army(side);
  const Points spare = spare_weight(state, side);
  Points fitting = 0;
  bool any_fits = false;
  bool any_held = false;
  for (const GroupId id : army.groups) {
    const Group& group = state.group(id);
    if (group.always_on_table || !is_at_hand(state, id)) continue;
    const bool fits = !group.always_held && weight_of(state, id) <= spare;
    if (fits) fitting += weight_of(state, id);
    (fits ? any_fits : any_held) = true;
  }
  return fitting > spare || (army.holding.hold_more && any_fits) ||
         (army.holding.flank && any_held);
}

Objection check_reserves(const State& state, Side side, const std::vector<GroupId>& named) {
  const Army& army = state.army(side);
  for (const GroupId group : named) {
    if (!army.groups.has(group) || !state.is_present(group))
      return Refusal(Reason::unknown_group, "Z5");
    if (!is_at_hand(state, group)) return Refusal(Reason::wrong_way, "Z5", 1).naming(group);
    if (state.group(group).always_on_table) {
      return Refusal(Reason::must_deploy, "Z5").naming(group);
    }
  }
  const auto held = held_flags(state, named);
  const Points deployed =
      weight_where(state, side, [&](GroupId g) { return held[g] == 0 && is_at_hand(state, g); });
  const Points ceiling = ceiling_of(state, side);
  if (deployed > ceiling) return Refusal(Reason::over_ceiling, "Z5", deployed, ceiling);
  if (army.holding.hold_more) return kLegal;
  for (const GroupId group : named) {
    if (!state.group(group).always_held && deployed + weight_of(state, group) <= ceiling) {
      return Refusal(Reason::group_fits, "Z5", deployed, ceiling).naming(group);
    }
  }
  return kLegal;
}

std::vector<GroupId> whole_reserve(const State& state, Side side,
                                   const std::optional<std::vector<GroupId>>& named) {
  const auto held =
      held_flags(state, named ? *named : left_over(state, side, optional_groups(state, side)));
  std::vector<GroupId> reserve;
  for (const GroupId group : state.army(side).groups) {
    if (held[group] != 0 && is_at_hand(state, group)) reserve.push_back(group);
  }
  return reserve;
}

}  // namespace embattle
