#include "bots/assigning.hpp"

#include <algorithm>

#include "game/sampling.hpp"

namespace embattle {
namespace {

void write_notes(OrdersDraft& draft, BotRng& rng) {
  const Seat seat = draft.seat();
  for (const GroupId group : seat.own_army().groups) {
    const WayId way = seat.own_state(group).way;
    if (!way || seat.way(way).notes.empty()) continue;
    const Tags& notes = seat.way(way).notes;
    draft.note(group, notes[rng.below(notes.size())]);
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

void assign_at_random(OrdersDraft& draft, BotRng& rng) {
  const Army& army = draft.seat().own_army();
  const auto pick = [&](const std::vector<UnitId>& hosts) {
    return !hosts.empty() && rng.below(2) == 0 ? hosts[rng.below(hosts.size())] : UnitId();
  };
  for (const UnitId id : army.units) {
    if (const UnitId host = pick(draft.hosts_for(id))) draft.join(id, host);
  }
  for (const UnitId id : army.units) {
    if (const UnitId transport = pick(draft.transports_for(id))) draft.embark(id, transport);
  }
  std::vector<GroupId> groups;
  for (const GroupId id : army.groups) groups.push_back(id);
  shuffle(groups, rng);
  std::vector<WayId> ways = draft.ways();
  shuffle(ways, rng);
  for (const WayId way : ways) {
    for (const GroupId group : groups) {
      if (draft.may_take(group, way) && rng.below(2) == 0) draft.give(group, way);
    }
  }
}

Orders with_assignments(const Seat& seat, BotRng& rng, void (*assign)(OrdersDraft&, BotRng&),
                        Orders (*hold_back)(const Seat&, BotRng&)) {
  if (!seat.may_assign()) return hold_back(seat, rng);
  OrdersDraft draft(seat);
  assign(draft, rng);
  write_notes(draft, rng);
  Orders orders = seat.own().reserves_settled ? Orders{seat.side(), std::nullopt, std::nullopt}
                                              : hold_back(draft.seat(), rng);
  // Leaders and cargo may fit in one order and not in another. Ways and notes stand as they were
  // tried.
  const bool attaches = !draft.assignments().joins.empty() || !draft.assignments().embarks.empty();
  const bool is_sure = !attaches && !draft.seat().check(orders);
  orders.assignments = in_order_of_names(draft.assignments(), seat);
  if (is_sure || !seat.check(orders)) return orders;
  return Orders{seat.side(), std::nullopt, std::nullopt};
}

}  // namespace embattle
