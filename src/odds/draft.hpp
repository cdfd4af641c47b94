// A road table whose bands are being moved. Each keeps its place in its row, and at least one
// total.
#pragma once

#include <vector>

#include "odds/journey.hpp"

namespace embattle {

class Draft {
 public:
  // The table must outlive it. Only the towns that can be reached from `starts` are changed.
  Draft(const Roads& roads, const std::vector<int>& starts);

  [[nodiscard]] const Journey& journey() const { return journey_; }
  // How many different totals the dice can make.
  [[nodiscard]] int totals() const { return static_cast<int>(totals_.size()); }
  // For each of the journey's roads, how many totals its band has.
  [[nodiscard]] const std::vector<int>& widths() const { return widths_; }

  void set(const std::vector<int>& widths);
  // The two roads leave this town.
  void shift(std::size_t town, std::size_t from, std::size_t to, int count);
  // How much chance has gone from some roads to others, summed over the towns, in dice outcomes.
  [[nodiscard]] double moved() const { return moved_; }
  [[nodiscard]] Roads finished() const;

 private:
  void weigh(std::size_t town);
  // Calls `visit(road, span)` for each road out of a town.
  template <typename Visit>
  void for_bands(std::size_t town, Visit visit) const;

  const Roads* roads_;
  Journey journey_;
  std::vector<int> totals_;
  std::vector<int> widths_;
  std::vector<double> first_ways_;
  double moved_ = 0;
};

}  // namespace embattle
