// Where a group may be, move by move.
#pragma once

#include <optional>
#include <vector>

#include "odds/journey.hpp"

namespace embattle {

class TownChances {
 public:
  // The journey must outlive it.
  explicit TownChances(const Journey& journey, std::size_t start = 0);

  void move();
  [[nodiscard]] double chance_in(std::size_t town) const { return at_[slots_[town]]; }
  // The chance of having reached each entry by now.
  [[nodiscard]] const double* reached() const { return reached_.data(); }
  // These are sums of small chances, not differences, so they keep their precision when tiny.
  [[nodiscard]] const double* just_reached() const { return &at_[journey_->towns]; }
  [[nodiscard]] double still_wandering() const;

  // The factor by which the last move changed the chance of every town alike, to within that
  // tolerance, if it did. No later move can then stray further from it (Collatz and Wielandt).
  [[nodiscard]] std::optional<double> steady_factor(double tolerance) const;

 private:
  // Places with the same number of roads leading in.
  struct Run {
    std::size_t roads;
    std::size_t first_slot;
    std::size_t places;
    std::size_t first_road;
  };

  [[nodiscard]] std::size_t slots_in_reach() const;
  void gather(const Run& run);

  const Journey* journey_;
  std::vector<std::uint32_t> slots_;  // where each place is kept; an entry keeps its number
  std::vector<Run> runs_;             // the towns', and then one for each entry
  std::vector<std::uint32_t> from_;
  std::vector<double> chances_;
  std::vector<double> at_;
  std::vector<double> next_;
  std::vector<double> reached_;
  std::size_t moves_ = 0;
};

}  // namespace embattle
