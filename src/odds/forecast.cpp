#include "odds/forecast.hpp"

#include <functional>
#include <map>
#include <numeric>

#include "odds/road_odds.hpp"
#include "odds/wandering.hpp"

namespace embattle {
namespace {

using Kind = Errand::Kind;

double chance_of(const Band& band, const Dice& dice) {
  return static_cast<double>(band.ways(dice)) / static_cast<double>(dice.outcomes());
}

// Counted from the dice, since one minus a chance near 1 would lose its precision.
double chance_against(const Band& band, const Dice& dice) {
  return static_cast<double>(dice.outcomes() - band.ways(dice)) /
         static_cast<double>(dice.outcomes());
}

// The rolls still to be made this turn, when real dice are in use.
int errands_left(const State& state, Side side, GroupId group, Kind kind) {
  return static_cast<int>(
      std::count_if(state.errands.begin(), state.errands.end(), [&](const Errand& errand) {
        return errand.side == side && errand.group == group && errand.kind == kind;
      }));
}

// The ways by which a side's groups can enter off the roads, with their chances (R8).
std::map<Way, double> ways_of(const Reserves& reserves) {
  if (!reserves.entry_table) return {{reserves.way, 1.0}};
  const Dice& dice = reserves.entry_table->dice;
  std::map<Way, double> ways;
  for (const DiceTable::Row& row : reserves.entry_table->ways.rows()) {
    ways[static_cast<Way>(row.result)] +=
        static_cast<double>(dice.ways(row.span.low, row.span.high));
  }
  for (auto& way : ways) way.second /= static_cast<double>(dice.outcomes());
  return ways;
}

// For a group whose entry does not depend on when it comes.
void set_now(GroupForecast& group, double now, double not_yet) {
  group.now = now;
  group.not_yet = not_yet;
  for (std::size_t i = 0; i < group.entries.size(); ++i) {
    group.now_at[i] = now == 0 ? 0 : now * group.entries[i] / (1 - group.never);
  }
}

// Each group has its own dice, or none (R1, R4, R5, R7).
class Independent final : public Forecast {
 public:
  Independent(const State& state, Side side) : Forecast(state, side) {
    for (GroupForecast& group : groups) {
      const GroupState& now = state.groups[group.group];
      const Arrival arrival = state.army(side).reserves.arrival;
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
    const Reserves& reserves = state.army(side).reserves;
    const Schedule& schedule = *state.group(forecast.group).turns;
    const int tries = reserves.reroll ? 2 : 1;
    const int tries_now = errands_left(state, side, forecast.group, Kind::roll) * tries +
                          errands_left(state, side, forecast.group, Kind::reroll);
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
    const Roads& roads = *state.army(side).reserves.roads;
    const int town = state.groups[forecast.group].place;
    auto found = journeys_.find(town);
    if (found == journeys_.end()) {
      Journey journey(roads, town);
      JourneyMeans means = means_of(journey);
      found = journeys_.emplace(town, std::pair{std::move(journey), std::move(means)}).first;
    }
    const Journey& journey = found->second.first;
    forecast.entries = found->second.second.entries;
    return [wandering = Wandering(journey), steps = static_cast<double>(journey.to.size()),
            now = state.turn, moves_now = errands_left(state, side, forecast.group, Kind::road),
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

// R6: the groups share their dice, so what is followed is how many have been released.
class Pooled final : public Forecast {
 public:
  Pooled(const State& state, Side side)
      : Forecast(state, side),
        state_(state),
        side_(side),
        counts_(groups.size() + 1),
        successes_(groups.size() + 1) {
    counts_[0] = 1;
    successes_[0] = 1;
    for (GroupForecast& group : groups) queue_.push_back(&group);
    std::stable_sort(queue_.begin(), queue_.end(),
                     [&](const auto* a, const auto* b) { return ready_turn(*a) < ready_turn(*b); });
  }

  double advance() override {
    ++turn_;
    const std::vector<double> released = releases();
    const std::size_t all = groups.size();
    std::vector<double> at_least(all + 2);
    std::partial_sum(released.rbegin(), released.rend(), at_least.rbegin() + 1);
    std::vector<double> next(all + 1);
    for (std::size_t before = 0; before <= all; ++before) {
      for (std::size_t more = 0; more <= all; ++more) {
        next[std::min(before + more, all)] += counts_[before] * released[more];
      }
    }
    const double total = std::accumulate(next.begin(), next.end(), 0.0);  // 1, but for roundings
    for (double& chance : next) chance /= total;
    double not_yet = 0;
    for (std::size_t place = 0; place < all; ++place) {
      double now = 0;
      for (std::size_t before = 0; before <= place; ++before) {
        now += counts_[before] * at_least[place + 1 - before];
      }
      not_yet += next[place];
      set_now(*queue_[place], now, std::min(not_yet, 1.0));
      queue_[place]->none_earlier = counts_[0] * at_least[place + 1];
      queue_[place]->alone = place == 0 ? counts_[0] * released[1] : 0;
    }
    counts_ = std::move(next);
    return static_cast<double>(2 * all * all + 1);
  }

  [[nodiscard]] std::vector<double> counts() const override { return counts_; }

 private:
  [[nodiscard]] int ready_turn(const GroupForecast& group) const {
    return state_.groups[group.group].ready_turn.value_or(kLastTurn + 1);
  }

  // The chance that this turn releases 0, 1, 2... groups; the last stands for that many or more.
  std::vector<double> releases() {
    const Reserves& reserves = state_.army(side_).reserves;
    const int dice = reserves.pool_dice(turn_);
    if (dice > 0) add_a_die(reserves);
    std::vector<double> released(groups.size() + 1);
    if (turn_ > state_.turn ||
        (turn_ == state_.turn && errands_left(state_, side_, {}, Kind::pool) > 0)) {
      for (std::size_t made = 0; made < successes_.size(); ++made) {
        const auto count =
            static_cast<std::size_t>(reserves.pool_releases(dice, static_cast<int>(made)));
        released[std::min(count, groups.size())] += successes_[made];
      }
    } else {
      const auto came = std::count_if(groups.begin(), groups.end(), [&](const auto& group) {
        return ready_turn(group) == turn_;
      });
      const int promised = turn_ == state_.turn ? state_.sides[side_].releases : 0;
      released[static_cast<std::size_t>(came + promised)] = 1;
    }
    return released;
  }

  void add_a_die(const Reserves& reserves) {
    const double hit = chance_of(reserves.needs, reserves.dice);
    const double miss = chance_against(reserves.needs, reserves.dice);
    for (std::size_t made = successes_.size() - 1; made-- > 0;) {
      successes_[made + 1] += successes_[made] * hit;
      successes_[made] *= miss;
    }
  }

  const State& state_;
  Side side_;
  int turn_ = 0;
  std::vector<GroupForecast*> queue_;  // in the order of release
  std::vector<double> counts_;
  std::vector<double> successes_;  // among this turn's dice
};

}  // namespace

Forecast::Forecast(const State& state, Side side) {
  const Reserves& reserves = state.army(side).reserves;
  const bool by_road = reserves.arrival == Arrival::roads;
  const std::map<Way, double> ways = by_road ? std::map<Way, double>() : ways_of(reserves);
  const int first_entry = by_road ? reserves.roads->town_count() : 0;
  if (by_road)
    entries.assign(reserves.roads->names.begin() + first_entry, reserves.roads->names.end());
  for (const auto& way : ways) entries.emplace_back(word(way.first));

  for (const GroupId id : state.army(side).groups) {
    const GroupState& now = state.groups[id];
    if (now.progress == Progress::deployed) continue;
    GroupForecast group;
    group.group = id;
    for (const auto& [way, chance] : ways) {
      const bool settled = now.way && reserves.entry_table;
      group.entries.push_back(settled ? (way == now.way ? 1 : 0) : chance);
    }
    group.entries.resize(entries.size());
    if (by_road && now.place >= first_entry) {
      group.entries[static_cast<std::size_t>(now.place - first_entry)] = 1;
    }
    group.now_at.resize(entries.size());
    groups.push_back(std::move(group));
  }
}

std::unique_ptr<Forecast> Forecast::of(const State& state, Side side) {
  if (state.army(side).reserves.arrival == Arrival::pool)
    return std::make_unique<Pooled>(state, side);
  return std::make_unique<Independent>(state, side);
}

}  // namespace embattle
