#include "rules/ways.hpp"

#include "rules/arrival.hpp"
#include "state/attachments.hpp"
#include "state/tags.hpp"

namespace embattle {
namespace {

constexpr Points kAUnit = 1000;

// Every unit of it that is still to be placed matches, and there is one.
bool suits(const State& state, const Way& way, GroupId id) {
  bool any = false;
  for (const UnitId unit : state.group(id).units) {
    if (state.units[unit].status != Status::unplaced) continue;
    if (!selects(state, way.units, unit)) return false;
    any = true;
  }
  return any && state.groups[id].progress == Progress::deployed &&
         is_open_to(state, way, state.group(id).side);
}

bool is_wholly_unplaced(const State& state, GroupId id) {
  const std::vector<UnitId>& units = state.group(id).units;
  return std::none_of(units.begin(), units.end(), [&](UnitId unit) {
    return state.units[unit].status == Status::placed || state.unit(unit).at;
  });
}

template <typename Test>
Load load_where(const State& state, Side side, Test test) {
  Load load;
  for (const UnitId id : state.army(side).units) {
    if (!state.is_present(id) || !test(state.groups[state.unit(id).group].way)) continue;
    for_each_aboard(state, id, [&](UnitId each) {
      load.units += kAUnit;
      load.points += state.unit(each).points;
    });
  }
  return load;
}

template <typename Test>
void hold_in_first(State& state, Sink sink, Test takes) {
  if (!state.scenario->has_named_ways()) return;
  for (const GroupId id : state.groups.ids()) {
    for (const WayId way_id : state.scenario->way_order) {
      const Way& way = state.scenario->ways[way_id];
      if (!takes(way, id) || !suits(state, way, id)) continue;
      hold_back(state, id, way_id);
      sink.emit(state.group(id).side, events::Held{id, way_id});
      break;
    }
  }
}

}  // namespace

bool is_open_to(const State& state, const Way& way, Side side) {
  return state.bindings.hold(way.when) && (!way.who || state.bindings.roles[way.who] == side);
}

// The amount says whether it is the group, and not the way, that is at fault.
Objection check_way(const State& state, Side side, GroupId group, WayId way_id) {
  if (!state.army(side).groups.has(group) || !state.is_present(group))
    return Refusal(Reason::unknown_group, "");
  if (!way_id || !is_open_to(state, state.scenario->ways[way_id], side))
    return Refusal(Reason::unknown_way, "");
  const Way& way = state.scenario->ways[way_id];
  if (state.group(group).always_on_table)
    return Refusal(Reason::must_deploy, way.name.c_str()).naming(group);
  const bool is_taken = state.groups[group].progress != Progress::deployed ||
                        state.group(group).always_held || !is_wholly_unplaced(state, group);
  if (!is_taken && suits(state, way, group)) return kLegal;
  return Refusal(Reason::wrong_way, way.name.c_str(), is_taken ? 1 : 0, way_id.index).naming(group);
}

Load given_to(const State& state, Side side, WayId way) {
  return load_where(state, side, [&](WayId taken) {
    if (!taken || state.scenario->ways[taken].is_usual || state.scenario->ways[taken].must)
      return false;
    return !way || taken == way;
  });
}

std::optional<Points> most_allowed(const State& state, Side side, const Limit& limit, CountBy by) {
  const std::optional<Limit::Quota>& quota = by == CountBy::units ? limit.units : limit.points;
  if (!quota) return std::nullopt;
  if (quota->out_of == 0) return quota->amount;
  const Load army = load_where(
      state, side, [&](WayId taken) { return !taken || !state.scenario->ways[taken].must; });
  if (by == CountBy::points) return army.points * quota->amount / quota->out_of;
  return army.units * quota->amount / quota->out_of / kAUnit * kAUnit;
}

// The refusal's amount is negative where it is of points.
Objection check_limit(const State& state, Side side, WayId way, const Limit& limit,
                      const char* rule) {
  if (!limit.units && !limit.points) return kLegal;
  const Load load = given_to(state, side, way);
  const auto units = most_allowed(state, side, limit, CountBy::units);
  if (units && load.units > *units) return Refusal(Reason::over_limit, rule, load.units, *units);
  const auto points = most_allowed(state, side, limit, CountBy::points);
  if (points && load.points > *points)
    return Refusal(Reason::over_limit, rule, -load.points, *points);
  return kLegal;
}

void hold_those_that_must(State& state, Sink sink) {
  hold_in_first(state, sink, [&](const Way& way, GroupId id) {
    return way.must && is_wholly_unplaced(state, id);
  });
}

void hold_the_rest(State& state, Sink sink) {
  hold_in_first(state, sink, [](const Way& way, GroupId /*id*/) { return way.rest; });
}

}  // namespace embattle
