// The forecast where each group has its own dice, or none (R1, R4, R5, R7).
#include <functional>
#include <map>
#include <numeric>

#include "odds/forecast.hpp"
#include "odds/road_odds.hpp"
#include "odds/town_chances.hpp"
#include "rules/arrival.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

using Kind = ArrivalTask::Kind;

class Independent final : public Forecast {
 public:
  Independent(const State& state, Side side, WayId way) : Forecast(state, side, way) {
    for (GroupForecast& group : groups) {
      const GroupState& now = state.groups[group.group];
      const Arrival arrival = state.scenario->ways[way].arrival;
      if (now.progress == Progress::waiting && arrival == Arrival::roads) {
        courses_.push_back(by_road(state, side, group));
      } else if (now.progress == Progress::waiting && arrival == Arrival::roll) {
        courses_.push_back(by_roll(state, side, group));
      } else {
        courses_.push_back(certain(now.ready_turn, group));
      }
    }
  }

  double advance() override {
    stop_if_interrupted();
    ++turn_;
    double steps = 0;
    for (std::size_t i = 0; i < groups.size(); ++i) steps += courses_[i](turn_, groups[i]);
    // The product over all other groups is that over the earlier ones times that over the later.
    for (GroupForecast& group : groups) group.none_earlier = group.alone = group.now;
    const auto sweep = [](auto first, const auto& last) {
      double none_before = 1;
      double none_by_now = 1;
      for (; first != last; ++first) {
        first->none_earlier *= none_before;
        first->alone *= none_by_now;
        none_before *= first->not_yet + first->now;
        none_by_now *= first->not_yet;
      }
    };
    sweep(groups.begin(), groups.end());
    sweep(groups.rbegin(), groups.rend());
    return steps;
  }

  [[nodiscard]] std::vector<double> counts() const override {
    std::vector<double> counts{1};
    for (const GroupForecast& group : groups) {
      counts.push_back(0);
      for (std::size_t ready = counts.size() - 1; ready > 0; --ready) {
        counts[ready] = counts[ready] * group.not_yet + counts[ready - 1] * (1 - group.not_yet);
      }
      counts[0] *= group.not_yet;
    }
    return counts;
  }

  [[nodiscard]] double none_yet() const override {
    double none = 1;
    for (const GroupForecast& group : groups) none *= group.not_yet;
    return none;
  }

 private:
  // Updates a group for a turn, and returns the steps taken.
  using Course = std::function<double(int, GroupForecast&)>;

  static void set_never(GroupForecast& group, double never) {
    group.never = never;
    for (double& chance : group.entries) chance *= 1 - never;
  }

  // With no turn, it is lost or has not been called.
  static Course certain(std::optional<int> ready, GroupForecast& forecast) {
    if (!ready) set_never(forecast, 1);
    // A group called before the first turn counts as ready in it.
    const int when = ready ? std::max(*ready, 1) : 0;
    return [when](int turn, GroupForecast& group) {
      set_now(group, turn == when ? 1 : 0, when == 0 || turn < when ? 1 : 0);
      return 1.0;
    };
  }

  static Course by_roll(const State& state, Side side, GroupForecast& forecast) {
    const Way& reserves = state.way_of(forecast.group);
    const Schedule& schedule = schedule_of(state, forecast.group);
    const int tries = reserves.reroll ? 2 : 1;
    const int tries_now =
        tasks_left(state, side, state.groups[forecast.group].way, forecast.group, Kind::roll) *
            tries +
        tasks_left(state, side, state.groups[forecast.group].way, forecast.group, Kind::reroll);
    // The chances of being made ready in a turn, and of not being.
    const auto chances = [&reserves, &schedule, tries, tries_now, now = state.turn](int turn) {
      const Band* band = schedule.on(turn);
      std::pair<double, double> result{0, 1};
      if (band == nullptr || turn < now || turn > reserves.last_turn.value_or(turn)) return result;
      for (int i = 0; i < (turn == now ? tries_now : tries); ++i) {
        result.first += result.second * chance_of(*band, reserves.dice);
        result.second *= chance_against(*band, reserves.dice);
      }
      return result;
    };
    double never = reserves.last_turn ? 1 : 0;
    for (int turn = 1; turn <= reserves.last_turn.value_or(0); ++turn)
      never *= chances(turn).second;
    set_never(forecast, never);
    return [chances](int turn, GroupForecast& group) {
      const auto [ready, not_ready] = chances(turn);
      set_now(group, group.not_yet * ready, group.not_yet * not_ready);
      return 1.0;
    };
  }

  // R2: a group that reaches its entry in one turn is ready in the next.
  Course by_road(const State& state, Side side, GroupForecast& forecast) {
    const Roads& roads = *state.way_of(forecast.group).roads;
    const int town = state.groups[forecast.group].place;
    auto found = journeys_.find(town);
    if (found == journeys_.end()) {
      Journey journey(roads, town);
      JourneyMeans means = means_of(journey);
      found = journeys_.emplace(town, std::pair{std::move(journey), std::move(means)}).first;
    }
    const Journey& journey = found->second.first;
    forecast.entries = found->second.second.entries;
    return [wandering = TownChances(journey), steps = static_cast<double>(journey.to.size()),
            now = state.turn,
            moves_now = tasks_left(state, side, state.groups[forecast.group].way, forecast.group,
                                   Kind::road),
            per_turn = roads.moves_per_turn](int turn, GroupForecast& group) mutable {
      const int moves = turn <= now ? 0 : (turn == now + 1 ? moves_now : per_turn);
      std::fill(group.now_at.begin(), group.now_at.end(), 0.0);
      for (int move = 0; move < moves; ++move) {
        wandering.move();
        std::transform(group.now_at.begin(), group.now_at.end(), wandering.just_reached(),
                       group.now_at.begin(), std::plus<>());
      }
      group.now = std::accumulate(group.now_at.begin(), group.now_at.end(), 0.0);
      group.not_yet = std::min(wandering.still_wandering(), 1.0);
      return 1 + moves * steps;
    };
  }

  int turn_ = 0;
  std::map<int, std::pair<Journey, JourneyMeans>> journeys_;
  std::vector<Course> courses_;
};

}  // namespace

std::unique_ptr<Forecast> independent_forecast(const State& state, Side side, WayId way) {
  return std::make_unique<Independent>(state, side, way);
}

}  // namespace embattle
