#include "odds/road_odds.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "odds/elimination.hpp"
#include "odds/frontal_elimination.hpp"
#include "odds/refinement.hpp"
#include "odds/town_chances.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

constexpr double kMostSteps = 2e10;
constexpr double kMostStored = 16e6;

double sum_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

// So many towns are first reached in one move that no band could be narrow.
bool is_tangled(const Journey& journey) {
  return std::adjacent_find(journey.within.begin(), journey.within.end(),
                            [](std::uint32_t a, std::uint32_t b) { return b - a > 500; }) !=
         journey.within.end();
}

// Sweeps where roads are tangled, and elimination where they are local; then whatever is
// affordable.
Solver::Answer solve(const Journey& journey, const std::vector<double>& starting) {
  if (is_tangled(journey)) {
    if (auto visits = refined_visits(journey, starting, *sweeping_solver(journey))) return visits;
  }
  Elimination elimination(journey);
  const auto can_eliminate = [&](double budget) {
    return elimination.multiplications() <= budget && elimination.numbers_stored() <= kMostStored;
  };
  if (!can_eliminate(1e7 + 4000 * static_cast<double>(journey.to.size()))) {
    if (auto visits = refined_visits(journey, starting, *bicgstab_solver(journey))) return visits;
  }
  if (can_eliminate(kMostSteps)) return elimination.visits(starting);
  // Where a band would do but for its size, fronts are worth whatever they cost, which is seldom
  // more.
  const bool is_affordable = elimination.multiplications() <= 10 * kMostSteps;
  const auto fronts = plan_fronts(journey, is_affordable ? HUGE_VAL : kMostSteps);
  if (!fronts) return std::nullopt;
  return visits_by_fronts(journey, *fronts, starting);
}

std::vector<double> visits_from(const Journey& journey, const std::vector<double>& starting) {
  Solver::Answer visits = solve(journey, starting);
  if (!visits || !std::isfinite(sum_of(*visits))) {
    throw Unsolved("a journey on these roads is too long for its odds to be worked out reliably");
  }
  return *std::move(visits);
}

std::vector<double> visits_from_start(const Journey& journey) {
  std::vector<double> starting(journey.towns);
  starting[0] = 1;
  return visits_from(journey, starting);
}

// The chances of going from town to town in some number of moves, with one more place: arrived.
class Transitions {
 public:
  explicit Transitions(const Journey& journey) : size_(journey.towns + 1), chances_(size_ * size_) {
    journey.for_roads([&](std::size_t town, std::size_t road, std::size_t to) {
      chances_[town * size_ + std::min(to, journey.towns)] += journey.ways[road] / journey.outcomes;
    });
    chances_.back() = 1;
  }

  // `rows` holds any number of rows of chances, one after another.
  [[nodiscard]] std::vector<double> from(const std::vector<double>& rows) const {
    std::vector<double> next(rows.size());
    for (std::size_t row = 0; row < rows.size(); row += size_) {
      stop_if_interrupted();
      for (std::size_t via = 0; via < size_; ++via) {
        const double here = rows[row + via];
        for (std::size_t to = 0; to < size_; ++to)
          next[row + to] += here * chances_[via * size_ + to];
      }
      // Rescaling keeps roundings from doubling along with the moves.
      const double total = std::accumulate(&next[row], &next[row] + size_, 0.0);
      for (std::size_t to = 0; to < size_; ++to) next[row + to] /= total;
    }
    return next;
  }
  [[nodiscard]] Transitions doubled() const {
    Transitions twice = *this;
    twice.chances_ = from(chances_);
    return twice;
  }

 private:
  std::size_t size_;
  std::vector<double> chances_;
};

std::int64_t quantile_by_leaps(const Journey& journey, double chance) {
  std::vector<double> at(journey.towns + 1);
  at[0] = 1;
  std::vector<Transitions> leaps{Transitions(journey)};
  while (!has_reached(leaps.back().from(at).back(), chance)) {
    if (leaps.size() == 53) throw Unsolved("that chance is not reached within 2^52 moves");
    leaps.push_back(leaps.back().doubled());
  }
  std::int64_t moves = 1;
  for (std::size_t i = leaps.size(); i-- > 0;) {
    std::vector<double> next = leaps[i].from(at);
    if (has_reached(next.back(), chance)) continue;
    at = std::move(next);
    moves += static_cast<std::int64_t>(std::uint64_t{1} << i);
  }
  return moves;
}

}  // namespace

JourneyMeans means_of(const Journey& journey) {
  const std::vector<double> visits = visits_from_start(journey);
  JourneyMeans means{sum_of(visits), std::vector<double>(journey.entries)};
  journey.for_roads([&](std::size_t town, std::size_t road, std::size_t to) {
    if (to < journey.towns) return;
    means.entries[to - journey.towns] += visits[town] * journey.ways[road] / journey.outcomes;
  });
  // Every journey ends somewhere. This fails only if chances were too small for a double.
  if (std::abs(sum_of(means.entries) - 1) > 1e-9) {
    throw Unsolved("the chances on these roads are too small to be worked out reliably");
  }
  for (double& chance : means.entries) chance = std::min(chance, 1.0);
  return means;
}

// Starting a new journey at every move of the first makes T (T + 1) / 2 moves in all.
double spread_of(const Journey& journey) {
  const std::vector<double> visits = visits_from_start(journey);
  const double mean = sum_of(visits);
  const double triangle = sum_of(visits_from(journey, visits));
  const double variance = 2 * triangle - mean - mean * mean;
  return variance > 1e-14 * triangle ? std::sqrt(variance) : 0;
}

std::int64_t quantile_of(const Journey& journey, double chance) {
  const bool can_leap = journey.towns <= 400;
  const auto towns = static_cast<double>(journey.towns);
  const double steps = can_leap ? 4 * towns * towns * towns : kMostSteps / 5;
  const auto most = static_cast<std::int64_t>(steps / static_cast<double>(journey.to.size()));
  TownChances wandering(journey);
  for (std::int64_t moves = 1; moves <= most; ++moves) {
    wandering.move();
    const double* reached = wandering.reached();
    if (has_reached(std::accumulate(reached, reached + journey.entries, 0.0), chance)) return moves;
  }
  if (can_leap) return quantile_by_leaps(journey, chance);
  throw Unsolved("that chance is not reached within " + std::to_string(most) +
                 " moves, which is as far as a table of this size is followed");
}

void tabulate(const Journey& journey, std::size_t moves, double* rows) {
  constexpr std::size_t kLookEvery = 8;
  TownChances wandering(journey);
  std::vector<double> reached(journey.entries);
  std::vector<double> just_reached(journey.entries);
  std::optional<double> factor;
  for (std::size_t move = 1; move <= moves; ++move, rows += journey.entries + 1) {
    if (factor) {
      stop_if_interrupted();
      for (double& chance : just_reached) chance *= *factor;
    } else {
      wandering.move();
      std::copy_n(wandering.just_reached(), journey.entries, just_reached.begin());
      if (move % kLookEvery == 0) {
        factor = wandering.steady_factor(1e-12 / static_cast<double>(moves - move + 1));
      }
    }
    for (std::size_t entry = 0; entry < journey.entries; ++entry) {
      reached[entry] += just_reached[entry];
      rows[entry + 1] = std::min(reached[entry], 1.0);
    }
    rows[0] = std::min(sum_of(reached), 1.0);
  }
}

}  // namespace embattle
