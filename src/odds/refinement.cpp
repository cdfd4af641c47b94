#include "odds/refinement.hpp"

#include <algorithm>
#include <cmath>

namespace embattle {
namespace {

constexpr double kTolerance = 1e-10;
constexpr int kMostRefinements = 12;

// A number held as the sum of two doubles, after Dekker and Knuth.
struct DoubleDouble {
  double high = 0;
  double low = 0;

  void add(double value) {
    const double sum = high + value;
    const double taken = sum - high;
    low += (high - (sum - taken)) + (value - taken);
    high = sum;
  }
  void add_product(double factor, DoubleDouble other) {
    const double product = factor * other.high;
    add(product);
    low += std::fma(factor, other.high, -product) + factor * other.low;
  }
  [[nodiscard]] double value() const { return high + low; }
};

// For each town what is missing from its balance, and then for each entry what flows to it. The
// unknowns are the visits over the dice's outcomes, so that every coefficient is a whole number.
std::vector<double> residual_of(const Journey& journey, const std::vector<double>& starting,
                                const std::vector<DoubleDouble>& unknowns) {
  std::vector<DoubleDouble> sums(journey.towns + journey.entries);
  for (std::size_t town = 0; town < journey.towns; ++town) sums[town].high = starting[town];
  journey.for_roads([&](std::size_t town, std::size_t road, std::size_t to) {
    if (to == town) return;
    sums[to].add_product(journey.ways[road], unknowns[town]);
    sums[town].add_product(-journey.ways[road], unknowns[town]);
  });
  std::vector<double> residual(sums.size());
  std::transform(sums.begin(), sums.end(), residual.begin(),
                 [](DoubleDouble sum) { return sum.value(); });
  return residual;
}

// If a guess at each town's mean moves falls by at least a quarter of a move with every move, then
// no true mean is more than four times its guess.
bool bounds_the_means(const Journey& journey, const std::vector<double>& guess) {
  std::vector<double> falls(journey.towns);
  journey.for_roads([&](std::size_t town, std::size_t road, std::size_t to) {
    falls[town] += journey.ways[road] * (guess[town] - (to < journey.towns ? guess[to] : 0.0));
  });
  return std::all_of(guess.begin(), guess.end(), [](double mean) { return mean < 1e14; }) &&
         std::all_of(falls.begin(), falls.end(),
                     [&](double fall) { return fall >= journey.outcomes / 4; });
}

}  // namespace

Solver::Answer refined_visits(const Journey& journey, const std::vector<double>& starting,
                              Solver& solver) {
  const Solver::Answer means = solver.rough_means();
  if (!means || !bounds_the_means(journey, *means)) return std::nullopt;

  std::vector<char> is_reached(journey.towns + journey.entries);
  for (const std::uint32_t place : journey.to) is_reached[place] = 1;
  std::vector<DoubleDouble> unknowns(journey.towns);
  std::vector<double> missing = starting;
  for (int round = 0; round < kMostRefinements; ++round) {
    Solver::Answer visits = solver.visits(missing, round == 0 ? kTolerance / 20 : 1e-6);
    if (!visits) break;
    double moves = 0;
    for (std::size_t town = 0; town < journey.towns; ++town) {
      unknowns[town].add((*visits)[town] / journey.outcomes);
      moves += (*visits)[town] = unknowns[town].value() * journey.outcomes;
    }
    // Flow that is missing at a town is missing from some entry, and from the moves still to come.
    missing = residual_of(journey, starting, unknowns);
    double flow_error = 0;
    double moves_error = 0;
    for (std::size_t town = 0; town < journey.towns; ++town) {
      flow_error += std::abs(missing[town]);
      moves_error += std::abs(missing[town]) * 4 * (*means)[town];
    }
    bool proved = moves_error <= kTolerance * moves;
    for (std::size_t entry = journey.towns; entry < missing.size(); ++entry) {
      proved = proved && (is_reached[entry] == 0 || flow_error <= kTolerance * missing[entry]);
    }
    if (proved) return visits;
    missing.resize(journey.towns);
  }
  return std::nullopt;
}

}  // namespace embattle
