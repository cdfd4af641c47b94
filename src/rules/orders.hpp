// What a side writes down before anything is deployed: its reserves (Z5) and its flank (Z8).
#pragma once

#include <vector>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// Units or points, whichever the side counts by; in thousandths of either.
Points weight_of(const Scenario& scenario, GroupId group);
// What may start on the table beyond the groups that always do.
Points spare_weight(const Scenario& scenario, Side side);

// The groups that the side may either deploy or hold back.
std::vector<GroupId> optional_groups(const Scenario& scenario, Side side);
// Those held back when the table is filled with `optional` groups, taken in that order.
std::vector<GroupId> left_over(const Scenario& scenario, Side side,
                               const std::vector<GroupId>& optional);
Objection check_reserves(const Scenario& scenario, Side side, const std::vector<GroupId>& named);
// The whole reserve in scenario order: the groups named, or else those left over when the table is
// filled in scenario order, together with those always held.
std::vector<GroupId> whole_reserve(const Scenario& scenario, Side side,
                                   const std::optional<std::vector<GroupId>>& named);

void begin_orders(State& state);
Objection check(const State& state, const Orders& action);
void apply(State& state, const Orders& action, Sink sink);

}  // namespace embattle
