#include "rules/orders.hpp"

#include "rules/arrival.hpp"

namespace embattle {
namespace {

constexpr std::int64_t kWholeShare = 100000;
constexpr Points kOneUnit = 1000;

template <typename Test>
Points weight_where(const Scenario& scenario, Side side, Test test) {
  Points weight = 0;
  for (const GroupId group : scenario.armies[side].groups) {
    if (test(group)) weight += weight_of(scenario, group);
  }
  return weight;
}

Points committed_weight(const Scenario& scenario, Side side) {
  return weight_where(scenario, side,
                      [&](GroupId g) { return scenario.groups[g].always_on_table; });
}

// Weights are whole thousandths, so rounding a share of points down changes no comparison.
Points ceiling_of(const Scenario& scenario, Side side) {
  const Army& army = scenario.armies[side];
  const std::int64_t share = army.reserves.on_table;
  const Points ceiling =
      army.reserves.count_by == CountBy::points
          ? weight_where(scenario, side, [](GroupId) { return true; }) * share / kWholeShare
          : (army.units.count * share + kWholeShare - 1) / kWholeShare * kOneUnit;
  return std::max(ceiling, committed_weight(scenario, side));
}

ById<GroupId, char> held_flags(const Scenario& scenario, const std::vector<GroupId>& named) {
  ById<GroupId, char> held;
  for (const Group& group : scenario.groups.values) held.add(group.always_held ? 1 : 0);
  for (const GroupId group : named) held[group] = 1;
  return held;
}

// There is more than one legal reserve, or there is a flank to name for it.
bool has_orders_to_give(const Scenario& scenario, Side side) {
  const Army& army = scenario.armies[side];
  const Points spare = spare_weight(scenario, side);
  Points fitting = 0;
  bool any_fits = false;
  bool any_held = false;
  for (const GroupId id : army.groups) {
    const Group& group = scenario.groups[id];
    if (group.always_on_table) continue;
    const bool fits = !group.always_held && weight_of(scenario, id) <= spare;
    if (fits) fitting += weight_of(scenario, id);
    (fits ? any_fits : any_held) = true;
  }
  return fitting > spare || (army.reserves.hold_more && any_fits) ||
         (army.reserves.flank && any_held);
}

}  // namespace

Points weight_of(const Scenario& scenario, GroupId group) {
  const Group& members = scenario.groups[group];
  const bool by_points = scenario.armies[members.side].reserves.count_by == CountBy::points;
  Points weight = 0;
  for (const UnitId unit : members.units) {
    weight += by_points ? scenario.units[unit].points : kOneUnit;
  }
  return weight;
}

Points spare_weight(const Scenario& scenario, Side side) {
  return ceiling_of(scenario, side) - committed_weight(scenario, side);
}

std::vector<GroupId> optional_groups(const Scenario& scenario, Side side) {
  std::vector<GroupId> groups;
  for (const GroupId id : scenario.armies[side].groups) {
    const Group& group = scenario.groups[id];
    if (!group.always_held && !group.always_on_table) groups.push_back(id);
  }
  return groups;
}

std::vector<GroupId> left_over(const Scenario& scenario, Side side,
                               const std::vector<GroupId>& optional) {
  Points spare = spare_weight(scenario, side);
  std::vector<GroupId> held;
  for (const GroupId group : optional) {
    if (weight_of(scenario, group) <= spare) {
      spare -= weight_of(scenario, group);
    } else {
      held.push_back(group);
    }
  }
  return held;
}

Objection check_reserves(const Scenario& scenario, Side side, const std::vector<GroupId>& named) {
  const Army& army = scenario.armies[side];
  for (const GroupId group : named) {
    if (!army.groups.has(group)) return Refusal(Reason::unknown_group, "Z5");
    if (scenario.groups[group].always_on_table) {
      return Refusal(Reason::must_deploy, "Z5").naming(group);
    }
  }
  const auto held = held_flags(scenario, named);
  const Points deployed = weight_where(scenario, side, [&](GroupId g) { return held[g] == 0; });
  const Points ceiling = ceiling_of(scenario, side);
  if (deployed > ceiling) return Refusal(Reason::over_ceiling, "Z5", deployed, ceiling);
  if (army.reserves.hold_more) return kLegal;
  for (const GroupId group : named) {
    if (!scenario.groups[group].always_held && deployed + weight_of(scenario, group) <= ceiling) {
      return Refusal(Reason::group_fits, "Z5", deployed, ceiling).naming(group);
    }
  }
  return kLegal;
}

std::vector<GroupId> whole_reserve(const Scenario& scenario, Side side,
                                   const std::optional<std::vector<GroupId>>& named) {
  const auto held = held_flags(
      scenario, named ? *named : left_over(scenario, side, optional_groups(scenario, side)));
  std::vector<GroupId> reserve;
  for (const GroupId group : scenario.armies[side].groups) {
    if (held[group] != 0) reserve.push_back(group);
  }
  return reserve;
}

void begin_orders(State& state) {
  state.step = Step::orders;
  const Scenario& scenario = *state.scenario;
  for (const Side side : kSides) {
    if (!state.army(side).may_hold_back) continue;
    state.sides[side].orders_due = has_orders_to_give(scenario, side);
    if (!state.sides[side].orders_due) hold_back(state, whole_reserve(scenario, side, {}));
  }
}

Objection check(const State& state, const Orders& action) {
  if (!state.sides[action.side].orders_due) return Refusal(Reason::not_your_turn, "Z5");
  if (action.flank && !state.army(action.side).reserves.flank) {
    return Refusal(Reason::no_flank, "Z8");
  }
  if (!action.reserves) return kLegal;
  return check_reserves(*state.scenario, action.side, *action.reserves);
}

void apply(State& state, const Orders& action, Sink sink) {
  SideState& side = state.sides[action.side];
  side.orders_due = false;
  side.flank_note = action.flank;
  std::vector<GroupId> reserve = whole_reserve(*state.scenario, action.side, action.reserves);
  hold_back(state, reserve);
  sink.emit(action.side, events::Orders{action.side, std::move(reserve), action.flank});
}

}  // namespace embattle
