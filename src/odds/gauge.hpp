// What a designer wants of a road table, and how far a table is from it.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "odds/journey.hpp"

namespace embattle {

struct TuningTarget {
  std::vector<int> towns;  // different ones; the chance or the mean is wanted from each
  std::optional<double> chance;
  int turn = 0;
  std::optional<double> mean_moves;
  std::vector<std::pair<std::size_t, double>> shares;  // of some entries, averaged over the towns
  double within = 0;  // of a chance or a share; for a mean, in proportion to it
};

// Its readings are the chance or the mean from each town, if one is wanted, and then the shares.
class Gauge {
 public:
  using Readings = std::vector<double>;

  Gauge(const TuningTarget& target, int moves_per_turn);

  [[nodiscard]] std::size_t timings() const { return timings_; }
  [[nodiscard]] const Readings& wanted() const { return wanted_; }

  // The journey must start from the target's towns.
  [[nodiscard]] Readings read(const Journey& journey) const;
  // How far each reading is out, in units of what the target allows.
  [[nodiscard]] Readings misses(Readings readings) const;
  // For each road, how fast each miss changes with the road's chance.
  [[nodiscard]] std::vector<Readings> slopes(const Journey& journey,
                                             const Readings& readings) const;
  // Roughly how many steps a reading takes.
  [[nodiscard]] double effort(const Journey& journey) const;

 private:
  [[nodiscard]] bool is_mean(std::size_t reading) const {
    return moves_ == 0 && reading < timings_;
  }
  void add_chance_slopes(const Journey& journey, std::vector<Readings>& slopes) const;

  TuningTarget target_;
  std::size_t moves_;  // by which the chance is wanted; 0 if none is
  std::size_t timings_;
  Readings wanted_;
};

}  // namespace embattle
