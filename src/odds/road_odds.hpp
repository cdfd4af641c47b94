// The exact odds of one journey on a road table. All of these throw Unsolved rather than guess.
#pragma once

#include <cstdint>
#include <vector>

#include "odds/journey.hpp"

namespace embattle {

struct JourneyMeans {
  double moves;
  std::vector<double> entries;  // the chance of ending at each
};

JourneyMeans means_of(const Journey& journey);
// The standard deviation of the number of moves.
double spread_of(const Journey& journey);
// The fewest moves by which an entry is reached with at least this chance, which is below 1.
std::int64_t quantile_of(const Journey& journey, double chance);

// Writes a row for each move: the chance of having reached any entry by then, and then each entry.
void tabulate(const Journey& journey, std::size_t moves, double* rows);

// A chance that equals its target in exact fractions may fall a rounding short of it in doubles.
constexpr bool has_reached(double chance, double target) { return chance >= target * (1 - 1e-13); }

}  // namespace embattle
