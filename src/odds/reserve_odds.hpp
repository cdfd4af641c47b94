// The exact odds of a side's reserves. They count being ready, and assume no further call (R7).
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "state/state.hpp"

namespace embattle {

constexpr std::array<int, 5> kPercentiles = {10, 25, 50, 75, 90};

struct GroupOdds {
  GroupId group;
  std::vector<double> by_turn;
  std::vector<std::vector<double>> by_turn_at;  // for each entry

  // These hold for all time. Those that are optional are left out where there is no such number,
  // or where the wait is too long to follow to its end.
  std::vector<double> entries;
  double never = 0;
  std::optional<double> mean_turn;  // if it comes at all
  std::optional<double> spread;     // likewise: the standard deviation, in turns
  std::array<std::optional<int>, kPercentiles.size()> percentiles;
  std::optional<double> first;  // no group is ready before it
  std::optional<double> first_alone;
};

struct ReserveOdds {
  Side side = Side::first;
  std::vector<std::string> entries;
  std::vector<GroupOdds> groups;
  std::vector<std::vector<double>> count_by_turn;
  std::vector<double> points_by_turn;
};

using NamedReserve = std::optional<std::vector<GroupId>>;

// From where a game stands. `named` must be a legal reserve; with none, and no orders given yet,
// the table is filled in scenario order. Throws InputError if reserves are named after orders were
// given.
ReserveOdds reserve_odds(const State& state, Side side, const NamedReserve& named, int turns);

}  // namespace embattle
