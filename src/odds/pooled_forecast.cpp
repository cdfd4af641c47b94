// R6: the groups share their dice, so what is followed is how many have been released.
#include <numeric>

#include "odds/forecast.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

class Pooled final : public Forecast {
 public:
  Pooled(const State& state, Side side, WayId way)
      : Forecast(state, side, way),
        state_(state),
        side_(side),
        way_(way),
        counts_(groups.size() + 1),
        successes_(groups.size() + 1) {
    counts_[0] = 1;
    successes_[0] = 1;
    for (GroupForecast& group : groups) queue_.push_back(&group);
    std::stable_sort(queue_.begin(), queue_.end(),
                     [&](const auto* a, const auto* b) { return ready_turn(*a) < ready_turn(*b); });
  }

  double advance() override {
    stop_if_interrupted();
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
  [[nodiscard]] double none_yet() const override { return counts_[0]; }

 private:
  [[nodiscard]] int ready_turn(const GroupForecast& group) const {
    return state_.groups[group.group].ready_turn.value_or(kLastTurn + 1);
  }

  // The chance that this turn releases 0, 1, 2... groups; the last stands for that many or more.
  std::vector<double> releases() {
    const Way& reserves = state_.scenario->ways[way_];
    const int dice = reserves.pool_dice(turn_);
    for (; dice_ < dice; ++dice_) add_a_die(reserves);
    std::vector<double> released(groups.size() + 1);
    if (turn_ > state_.turn || (turn_ == state_.turn &&
                                tasks_left(state_, side_, way_, {}, ArrivalTask::Kind::pool) > 0)) {
      for (std::size_t made = 0; made < successes_.size(); ++made) {
        const auto count =
            static_cast<std::size_t>(reserves.pool_releases(dice, static_cast<int>(made)));
        released[std::min(count, groups.size())] += successes_[made];
      }
    } else {
      const auto came = std::count_if(groups.begin(), groups.end(), [&](const auto& group) {
        return ready_turn(group) == turn_;
      });
      const std::vector<WayId>& pending = state_.sides[side_].releases;
      const auto promised =
          turn_ == state_.turn ? std::count(pending.begin(), pending.end(), way_) : 0;
      released[static_cast<std::size_t>(came + promised)] = 1;
    }
    return released;
  }

  void add_a_die(const Way& reserves) {
    const double hit = chance_of(reserves.needs, reserves.dice);
    const double miss = chance_against(reserves.needs, reserves.dice);
    for (std::size_t made = successes_.size() - 1; made-- > 0;) {
      successes_[made + 1] += successes_[made] * hit;
      successes_[made] *= miss;
    }
  }

  const State& state_;
  Side side_;
  WayId way_;
  int dice_ = 0;
  int turn_ = 0;
  std::vector<GroupForecast*> queue_;  // in the order of release
  std::vector<double> counts_;
  std::vector<double> successes_;  // among this turn's dice
};

}  // namespace

std::unique_ptr<Forecast> pooled_forecast(const State& state, Side side, WayId way) {
  return std::make_unique<Pooled>(state, side, way);
}

}  // namespace embattle
