// Z5: which of a side's groups may start on the table, and which are held back.
#pragma once

#include <vector>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// Units or points, whichever the side counts by; in thousandths of either.
Points weight_of(const State& state, GroupId group);
// What may start on the table beyond the groups that always do.
Points spare_weight(const State& state, Side side);

// The groups that the side may either deploy or hold back.
std::vector<GroupId> optional_groups(const State& state, Side side);
// Those held back when the table is filled with `optional` groups, taken in that order.
std::vector<GroupId> left_over(const State& state, Side side, const std::vector<GroupId>& optional);
// There is more than one legal reserve, or there is a flank to name for it.
bool has_orders_to_give(const State& state, Side side);
Objection check_reserves(const State& state, Side side, const std::vector<GroupId>& named);
// The whole reserve in scenario order: the groups named, or else those left over when the table is
// filled in scenario order, together with those always held.
std::vector<GroupId> whole_reserve(const State& state, Side side,
                                   const std::optional<std::vector<GroupId>>& named);

}  // namespace embattle
