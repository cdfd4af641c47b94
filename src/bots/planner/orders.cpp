#include "bots/planner/orders.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "bots/assigning.hpp"
#include "bots/planner/battlefield.hpp"
#include "game/sampling.hpp"

namespace embattle {
namespace {

using Abilities = std::vector<const Selector*>;

bool would_take_untagged(const Selector& selector, const Unit& unit) {
  return selector.matches(
      [&](Tag tag) { return has(unit.tags, tag) && !has(unit.written_tags, tag); });
}

// A step or a way that names written tags, and takes at most half of the army, is there for units
// that paid for it: scouts, infiltrators, paratroops. But a tag that shuts its units out of another
// way is only a grade of troops, each with ways of its own.
Abilities abilities_of(const OrdersDraft& draft) {
  const Seat seat = draft.seat();
  const IdRange<UnitId> units = seat.own_army().units;
  const std::vector<WayId> ways = draft.ways();
  const auto is_graded = [&](UnitId unit) {
    return std::any_of(ways.begin(), ways.end(), [&](WayId way) {
      const Selector& selector = seat.way(way).units;
      return !draft.takes(selector, unit) && would_take_untagged(selector, seat.own_unit(unit));
    });
  };
  Abilities abilities;
  const auto consider = [&](const Selector& selector, bool is_way) {
    int taken = 0;
    bool by_tag = false;
    for (const UnitId id : units) {
      if (!draft.takes(selector, id)) continue;
      ++taken;
      by_tag = by_tag ||
               (!would_take_untagged(selector, seat.own_unit(id)) && !(is_way && is_graded(id)));
    }
    if (by_tag && 2 * taken <= units.count + 1) abilities.push_back(&selector);
  };
  for (const Selector* selector : draft.selectors()) consider(*selector, false);
  for (const WayId way : ways) consider(seat.way(way).units, true);
  return abilities;
}

int count_of(const Abilities& abilities, const OrdersDraft& draft, UnitId unit) {
  return static_cast<int>(std::count_if(abilities.begin(), abilities.end(),
                                        [&](const auto* one) { return draft.takes(*one, unit); }));
}

double pace_in_inches(const Seat& seat, UnitId unit) {
  return static_cast<double>(seat.own_unit(unit).move) /
         static_cast<double>(seat.table().inches(1));
}

// The best of some units, if any has a merit.
template <typename Merit>
UnitId best_of(const std::vector<UnitId>& units, Merit merit_of) {
  std::optional<std::pair<double, UnitId>> best;
  for (const UnitId id : units) {
    const std::optional<double> merit = merit_of(id);
    if (merit && (!best || *merit > best->first)) best = {*merit, id};
  }
  return best ? best->second : UnitId();
}

// A leader joins a unit of his own pace, and none that he would rob of an ability.
void join_leaders(OrdersDraft& draft, const Abilities& abilities, BotRng& rng) {
  const Seat seat = draft.seat();
  for (const UnitId leader : seat.own_army().units) {
    const UnitId host = best_of(draft.hosts_for(leader), [&](UnitId id) -> std::optional<double> {
      const int own = count_of(abilities, draft, id);
      if (own > 0) {
        OrdersDraft trial = draft;
        trial.join(leader, id);
        if (count_of(abilities, trial, id) < own) return std::nullopt;
      }
      return 4 * own - std::abs(pace_in_inches(seat, id) - pace_in_inches(seat, leader)) +
             wobble(rng);
    });
    if (host) draft.join(leader, host);
  }
}

// Units with no better way forward ride.
void embark_cargo(OrdersDraft& draft, const Abilities& abilities, BotRng& rng) {
  const Seat seat = draft.seat();
  for (const UnitId cargo : seat.own_army().units) {
    const UnitId transport =
        best_of(draft.transports_for(cargo), [&](UnitId id) -> std::optional<double> {
          if (count_of(abilities, draft, cargo) > count_of(abilities, draft, id))
            return std::nullopt;
          return wobble(rng);
        });
    if (transport) draft.embark(cargo, transport);
  }
}

bool has_the_commander(const Seat& seat, GroupId group) {
  const std::vector<UnitId>& units = seat.own_group(group).units;
  return std::any_of(units.begin(), units.end(), [&](UnitId id) {
    const UnitId leader = seat.own_state(id).leader;
    return seat.own_unit(id).commander || (leader && seat.own_unit(leader).commander);
  });
}

// Fast groups lose least by coming late, and large ones are needed to form a line. The commander,
// guns, and units that may start forward are wanted from the first turn.
double lateness_of(const OrdersDraft& draft, const Abilities& abilities, GroupId group) {
  const Seat seat = draft.seat();
  const std::vector<UnitId>& units = seat.own_group(group).units;
  const UnitClass kind = seat.own_unit(units.front()).unit_class;
  return pace_in_inches(seat, units.front()) - static_cast<double>(units.size()) -
         (has_the_commander(seat, group) ? 20 : 0) -
         (kind == UnitClass::artillery || kind == UnitClass::mortar ? 4 : 0) -
         10 * count_of(abilities, draft, units.front());
}

// From those that are most wanted on the table to those that are least.
std::vector<GroupId> by_lateness(const OrdersDraft& draft, const Abilities& abilities,
                                 const std::vector<GroupId>& groups, BotRng& rng) {
  std::vector<std::pair<double, GroupId>> ranked;
  ranked.reserve(groups.size());
  for (const GroupId id : groups)
    ranked.emplace_back(lateness_of(draft, abilities, id) + 3 * wobble(rng), id);
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<GroupId> sorted;
  sorted.reserve(ranked.size());
  for (const auto& entry : ranked) sorted.push_back(entry.second);
  return sorted;
}

bool is_loaded(const OrdersDraft& draft, GroupId group) {
  const auto& embarks = draft.assignments().embarks;
  return std::any_of(embarks.begin(), embarks.end(), [&](const auto& pair) {
    return draft.seat().own_unit(pair.second).group == group;
  });
}

// A way that only some units have is taken by all of them. One that is open to most is no reason to
// leave the table empty: it gets a few of the groups that can best be spared.
void choose_ways(OrdersDraft& draft, const Abilities& abilities, BotRng& rng) {
  const Seat seat = draft.seat();
  std::vector<GroupId> groups;
  for (const GroupId id : seat.own_army().groups) groups.push_back(id);
  groups = by_lateness(draft, abilities, groups, rng);
  std::reverse(groups.begin(), groups.end());
  const auto is_special = [&](WayId id) {
    return std::find(abilities.begin(), abilities.end(), &seat.way(id).units) != abilities.end();
  };
  std::vector<WayId> ways = draft.ways();
  const auto give = [&](GroupId group, bool special) {
    shuffle(ways, rng);
    return std::any_of(ways.begin(), ways.end(), [&](WayId way) {
      return is_special(way) == special && draft.may_take(group, way) && draft.give(group, way);
    });
  };
  for (const GroupId group : groups) give(group, true);
  std::size_t wanted = rng.below(groups.size() / 3 + 2);
  for (const GroupId group : groups) {
    if (wanted > 0 && !has_the_commander(seat, group) && !is_loaded(draft, group) &&
        count_of(abilities, draft, seat.own_group(group).units.front()) == 0 && give(group, false))
      --wanted;
  }
}

void assign_by_plan(OrdersDraft& draft, BotRng& rng) {
  const Abilities abilities = abilities_of(draft);
  join_leaders(draft, abilities, rng);
  embark_cargo(draft, abilities, rng);
  choose_ways(draft, abilities, rng);
}

Orders hold_back_by_plan(const Seat& seat, BotRng& rng) {
  const OrdersDraft draft(seat);
  const auto offered = by_lateness(draft, abilities_of(draft), seat.optional_groups(), rng);
  Orders action{seat.side(), seat.left_over(offered), std::nullopt};
  if (seat.own_army().holding.flank) action.flank = static_cast<Flank>(rng.below(2));
  return action;
}

}  // namespace

Orders plan_orders(const Seat& seat, BotRng& rng) {
  return with_assignments(seat, rng, assign_by_plan, hold_back_by_plan);
}

}  // namespace embattle
