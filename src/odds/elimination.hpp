// Solving a journey by taking its towns out one at a time, after Grassmann, Taksar and Heyman.
// It never subtracts, so every result is right to a few roundings however long the journey is.
// It suits tables whose roads are local: those that can be laid out in a narrow band.
#pragma once

#include <vector>

#include "odds/journey.hpp"

namespace embattle {

class Elimination {
 public:
  // Only plans the work.
  explicit Elimination(const Journey& journey);

  [[nodiscard]] double multiplications() const { return multiplications_; }
  [[nodiscard]] double numbers_stored() const { return numbers_stored_; }

  // The mean number of moves made from each town, when `starting` groups begin in each.
  std::vector<double> visits(const std::vector<double>& starting);
  // For a journey from each town, the mean sum of something that every move earns by its town.
  std::vector<double> totals(const std::vector<double>& per_move);

 private:
  void factor();
  double* row(std::size_t town) { return band_.data() + offsets_[town]; }

  const Journey* journey_;
  std::vector<std::uint32_t> position_;  // of each town in the band
  std::vector<std::uint32_t> reach_;     // the last position that each is joined to
  double multiplications_ = 0;
  double numbers_stored_ = 0;
  std::vector<std::size_t> offsets_;
  std::vector<double> band_;
};

}  // namespace embattle
