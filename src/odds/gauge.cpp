#include "odds/gauge.hpp"

#include <cmath>
#include <numeric>

#include "odds/elimination.hpp"
#include "odds/town_chances.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

// For each place, the mean of `values` at wherever one move from it leads. Entries lead nowhere.
std::vector<double> one_move_before(const Journey& journey, const std::vector<double>& values) {
  stop_if_interrupted();
  std::vector<double> before = values;
  std::fill_n(before.begin(), journey.towns, 0.0);
  journey.for_roads([&](std::size_t town, std::size_t road, std::size_t to) {
    before[town] += journey.ways[road] / journey.outcomes * values[to];
  });
  return before;
}

std::vector<double> at_any_entry(const Journey& journey) {
  std::vector<double> values(journey.towns);
  values.resize(journey.towns + journey.entries, 1.0);
  return values;
}

// These two are for each place.
std::vector<double> mean_moves(const Journey& journey, Elimination& elimination) {
  std::vector<double> means = elimination.totals(std::vector<double>(journey.towns, 1.0));
  means.resize(journey.towns + journey.entries);
  return means;
}

std::vector<double> chance_of_ending(const Journey& journey, Elimination& elimination,
                                     std::size_t entry) {
  std::vector<double> chances(journey.towns + journey.entries);
  chances[journey.towns + entry] = 1;
  const std::vector<double> from_towns = elimination.totals(one_move_before(journey, chances));
  std::copy(from_towns.begin(), from_towns.end(), chances.begin());
  return chances;
}

}  // namespace

Gauge::Gauge(const TuningTarget& target, int moves_per_turn)
    : target_(target),
      moves_(target.chance ? static_cast<std::size_t>(target.turn * moves_per_turn) : 0),
      timings_(target.chance || target.mean_moves ? target.towns.size() : 0),
      wanted_(timings_, target.chance.value_or(target.mean_moves.value_or(0))) {
  for (const auto& share : target.shares) wanted_.push_back(share.second);
}

Gauge::Readings Gauge::read(const Journey& journey) const {
  Readings readings;
  if (moves_ > 0) {
    readings = at_any_entry(journey);
    for (std::size_t move = 0; move < moves_; ++move) readings = one_move_before(journey, readings);
  }
  std::optional<Elimination> elimination;
  if (target_.mean_moves || !target_.shares.empty()) elimination.emplace(journey);
  if (target_.mean_moves) readings = mean_moves(journey, *elimination);
  readings.resize(timings_);
  const std::size_t towns = target_.towns.size();
  for (const auto& share : target_.shares) {
    const std::vector<double> chances = chance_of_ending(journey, *elimination, share.first);
    readings.push_back(std::accumulate(chances.data(), chances.data() + towns, 0.0) /
                       static_cast<double>(towns));
  }
  return readings;
}

// A mean is compared by its ratio to the target, which treats twice and half as equally far out.
Gauge::Readings Gauge::misses(Readings readings) const {
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const double scale = is_mean(i) ? std::sqrt(readings[i] * wanted_[i]) : 1;
    readings[i] = (readings[i] - wanted_[i]) / (scale * target_.within);
  }
  return readings;
}

// A road matters by how often groups stand at its start, times what its end is worth to them.
void Gauge::add_chance_slopes(const Journey& journey, std::vector<Readings>& slopes) const {
  std::vector<std::vector<double>> with_moves_left{at_any_entry(journey)};
  while (with_moves_left.size() < moves_)
    with_moves_left.push_back(one_move_before(journey, with_moves_left.back()));
  for (std::size_t start = 0; start < timings_; ++start) {
    TownChances wandering(journey, start);
    for (std::size_t left = moves_; left-- > 0; wandering.move()) {
      journey.for_roads([&](std::size_t town, std::size_t road, std::size_t to) {
        slopes[road][start] +=
            wandering.chance_in(town) * with_moves_left[left][to] / target_.within;
      });
    }
  }
}

std::vector<Gauge::Readings> Gauge::slopes(const Journey& journey, const Readings& readings) const {
  std::vector<Readings> slopes(journey.to.size(), Readings(wanted_.size()));
  if (moves_ > 0) add_chance_slopes(journey, slopes);
  Elimination elimination(journey);
  const auto set = [&](std::size_t reading, const std::vector<double>& starting,
                       const std::vector<double>& worth) {
    const std::vector<double> visits = elimination.visits(starting);
    journey.for_roads([&](std::size_t town, std::size_t road, std::size_t to) {
      slopes[road][reading] = visits[town] * worth[to] / target_.within;
    });
  };
  for (std::size_t start = 0; is_mean(start); ++start) {
    const double mean = readings[start];
    std::vector<double> starting(journey.towns);
    starting[start] = (mean + wanted_[start]) / (2 * mean * std::sqrt(mean * wanted_[start]));
    set(start, starting, mean_moves(journey, elimination));
  }
  std::vector<double> evenly(target_.towns.size(), 1 / static_cast<double>(target_.towns.size()));
  evenly.resize(journey.towns);
  for (std::size_t i = 0; i < target_.shares.size(); ++i) {
    set(timings_ + i, evenly, chance_of_ending(journey, elimination, target_.shares[i].first));
  }
  return slopes;
}

double Gauge::effort(const Journey& journey) const {
  auto steps = static_cast<double>(moves_ * (journey.to.size() + 30));
  if (target_.mean_moves || !target_.shares.empty()) {
    const Elimination elimination(journey);
    steps += 400 + elimination.multiplications() / 2 +
             static_cast<double>(target_.shares.size() + 1) * (elimination.numbers_stored() + 100);
  }
  return steps;
}

}  // namespace embattle
