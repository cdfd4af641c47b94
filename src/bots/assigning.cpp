#include "bots/assigning.hpp"

#include <algorithm>

#include "bots/sampling.hpp"
#include "game/orders_draft.hpp"

namespace embattle {
namespace {

void attach_units(OrdersDraft& draft, const Army& army, bool eager, Whim& whim) {
  const auto pick = [&](const std::vector<UnitId>& hosts) {
    return !hosts.empty() && (eager || whim.below(2) == 0) ? hosts[whim.below(hosts.size())]
                                                           : UnitId();
  };
  for (const UnitId id : army.units) {
    if (const UnitId host = pick(draft.hosts_for(id))) draft.join(id, host);
  }
  for (const UnitId id : army.units) {
    if (const UnitId transport = pick(draft.transports_for(id))) draft.embark(id, transport);
  }
}

// A way that is open to all is no reason for an eager bot to leave the table empty.
void choose_ways(OrdersDraft& draft, const Seat& seat, bool eager, Whim& whim) {
  std::vector<GroupId> groups;
  for (const GroupId id : seat.own_army().groups) groups.push_back(id);
  shuffle(groups, whim);
  std::vector<WayId> ways = draft.ways();
  shuffle(ways, whim);
  std::stable_partition(ways.begin(), ways.end(),
                        [&](WayId id) { return eager && !seat.way(id).units.takes_everything(); });
  for (const WayId way : ways) {
    const bool is_special = !seat.way(way).units.takes_everything();
    for (const GroupId group : groups) {
      if (draft.may_take(group, way) && ((eager && is_special) || whim.below(eager ? 4 : 2) == 0))
        draft.give(group, way);
    }
  }
  for (const GroupId group : groups) {
    const WayId way = draft.seat().own_state(group).way;
    if (!way || seat.way(way).notes.empty()) continue;
    const Tags& notes = seat.way(way).notes;
    draft.note(group, notes[whim.below(notes.size())]);
  }
}

// JSON keeps no order but that of its keys, and orders must be carried out alike from a save.
Assignments in_order_of_names(Assignments given, const Seat& seat) {
  const auto by_unit = [&](const auto& a, const auto& b) {
    return seat.own_unit(a.first).name < seat.own_unit(b.first).name;
  };
  const auto by_group = [&](const auto& a, const auto& b) {
    return seat.own_group(a.first).name < seat.own_group(b.first).name;
  };
  std::sort(given.joins.begin(), given.joins.end(), by_unit);
  std::sort(given.embarks.begin(), given.embarks.end(), by_unit);
  std::sort(given.ways.begin(), given.ways.end(), by_group);
  std::sort(given.notes.begin(), given.notes.end(), by_group);
  return given;
}

}  // namespace

Orders with_assignments(const Seat& seat, bool eager, Whim& whim,
                        Orders (*hold_back)(const Seat&, Whim&)) {
  if (!seat.may_assign()) return hold_back(seat, whim);
  OrdersDraft draft(seat);
  attach_units(draft, seat.own_army(), eager, whim);
  choose_ways(draft, seat, eager, whim);
  Orders orders = seat.own().reserves_settled ? Orders{seat.side(), std::nullopt, std::nullopt}
                                              : hold_back(draft.seat(), whim);
  orders.assignments = in_order_of_names(draft.assignments(), seat);
  return seat.check(orders) ? Orders{seat.side(), std::nullopt, std::nullopt} : orders;
}

}  // namespace embattle
