#include "odds/reserve_odds.hpp"

#include <cmath>

#include "odds/forecast.hpp"
#include "odds/road_odds.hpp"
#include "odds/supposition.hpp"
#include "rules/kernel.hpp"
#include "rules/reserve.hpp"
#include "rules/ways.hpp"
#include "state/attachments.hpp"
#include "text/input_error.hpp"

namespace embattle {
namespace {

// Beyond the turns asked for, the forecast goes on until less than this is left to come.
constexpr double kNegligible = 1e-17;
constexpr double kMostExtraSteps = 4e8;
constexpr double kMostSteps = 1e10;
constexpr std::size_t kMostRoadsFollowed = 5000000;

// One group's figures for all time, gathered turn by turn.
class Tally {
 public:
  void add(int turn, const GroupForecast& group, GroupOdds& odds) {
    first_ += group.none_earlier;
    alone_ += group.alone;
    if (group.now == 0) return;
    ready_ += group.now;
    const double from_mean = turn - mean_;  // West's weighted update, which does not cancel
    mean_ += from_mean * group.now / ready_;
    squares_ += group.now * from_mean * (turn - mean_);
    for (std::size_t i = 0; i < kPercentiles.size(); ++i) {
      if (!odds.percentiles[i] && has_reached(ready_, kPercentiles[i] / 100.0)) {
        odds.percentiles[i] = turn;
      }
    }
  }

  void finish(GroupOdds& odds) const {
    odds.first = std::min(first_, 1.0);
    odds.first_alone = std::min(alone_, 1.0);
    if (ready_ == 0) return;
    odds.mean_turn = mean_;
    odds.spread = std::sqrt(std::max(squares_ / ready_, 0.0));
  }

  [[nodiscard]] double ready() const { return std::min(ready_, 1.0); }

 private:
  double ready_ = 0;
  double mean_ = 0;
  double squares_ = 0;
  double first_ = 0;
  double alone_ = 0;
};

// Of the units that are still in the game.
// Of its units that are on its way, or else of the others; leaders and cargo included.
double points_of(const State& state, GroupId group, bool held) {
  Points points = 0;
  for (const UnitId id : state.group(group).units) {
    const UnitState& unit = state.units[id];
    if (!state.is_present(id) || unit.held != held || unit.status == Status::removed ||
        unit.status == Status::set_aside)
      continue;
    for_each_aboard(state, id, [&](UnitId each) { points += state.unit(each).points; });
  }
  return static_cast<double>(points) / 1000;
}

void add_row(const State& state, const Forecast& forecast, const std::vector<Tally>& tallies,
             double deployed, ReserveOdds& odds) {
  double points = deployed;
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    GroupOdds& group = odds.groups[i];
    const bool certain = forecast.groups[i].not_yet == 0;
    group.by_turn.push_back(certain ? 1 : tallies[i].ready());
    points += group.by_turn.back() * points_of(state, group.group, true);
    for (std::size_t entry = 0; entry < group.by_turn_at.size(); ++entry) {
      std::vector<double>& list = group.by_turn_at[entry];
      list.push_back(
          std::min((list.empty() ? 0 : list.back()) + forecast.groups[i].now_at[entry], 1.0));
    }
  }
  odds.count_by_turn.push_back(forecast.counts());
  odds.points_by_turn.push_back(points);
}

// Each wandering group is followed over the whole table.
void refuse_if_too_many_roads(const State& state, Side side) {
  const WayId way = state.army(side).roads_way;
  if (!way) return;
  std::size_t roads = 0;
  for (const GroupId id : state.army(side).groups) {
    if (state.groups[id].progress == Progress::waiting && state.groups[id].way == way)
      roads += state.way_of(id).roads->packed.to.size();
  }
  if (roads > kMostRoadsFollowed) {
    throw InputError("these odds are too much work: groups times roads may be 5,000,000 at most");
  }
}

ReserveOdds odds_after_orders(const State& state, Side side, int turns) {
  refuse_if_too_many_roads(state, side);
  const auto forecast = whole_forecast(state, side);
  const std::vector<GroupForecast>& groups = forecast->groups;
  const auto count = static_cast<double>(groups.size());
  const double cells = count * static_cast<double>(forecast->entries.size() + 2) * turns;
  const auto too_much = [] {
    return InputError("turns",
                      "that many turns of this many reserves is too much work; ask for fewer");
  };
  if (cells > 4e6) throw too_much();

  ReserveOdds odds{side, forecast->entries, {}, {}, {}};
  for (const GroupForecast& group : groups) {
    GroupOdds& added = odds.groups.emplace_back();
    added.group = group.group;
    added.entries = group.entries;
    added.never = group.never;
    added.by_turn_at.resize(group.entries.size());
  }
  double deployed = 0;
  for (const GroupId id : state.army(side).groups) deployed += points_of(state, id, false);

  std::vector<Tally> tallies(groups.size());
  const auto advance = [&](int turn) {
    const double steps = forecast->advance();
    for (std::size_t i = 0; i < groups.size(); ++i) tallies[i].add(turn, groups[i], odds.groups[i]);
    return steps + 20 * count;
  };
  double steps = 0;
  int turn = 1;
  for (; turn <= turns; ++turn) {
    steps += advance(turn) + count * count;
    if (steps > kMostSteps) throw too_much();
    add_row(state, *forecast, tallies, deployed, odds);
  }
  const auto more_to_come = [](const GroupForecast& group) {
    return group.not_yet - group.never > kNegligible * (1 - group.never);
  };
  for (steps = 0; std::any_of(groups.begin(), groups.end(), more_to_come); ++turn) {
    steps += advance(turn);
    if (steps > kMostExtraSteps) return odds;
  }
  for (std::size_t i = 0; i < groups.size(); ++i) tallies[i].finish(odds.groups[i]);
  return odds;
}

}  // namespace

ReserveOdds reserve_odds(const State& state, Side side, const NamedReserve& named, int turns) {
  const bool is_settled = state.sides[side].reserves_settled;
  if (is_settled && named) throw InputError("reserves", "this side's reserves are already settled");
  if (state.in_battle() && is_settled) return odds_after_orders(state, side, turns);
  State ordered = state;
  if (!is_settled) {
    hold_those_that_must(ordered, {});
    hold_back(ordered, whole_reserve(ordered, side, named));
  }
  hold_the_unplaceable(ordered, side);
  return odds_after_orders(ordered, side, turns);
}

}  // namespace embattle
