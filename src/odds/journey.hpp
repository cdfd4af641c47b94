// The part of a road table that can be reached from one town, as a Markov chain.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

#include "model/roads.hpp"

namespace embattle {

// Thrown rather than return a number that is not known to be right.
class Unsolved : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Towns are numbered as they are first reached, so the start is 0 and a group that has made few
// moves is among the first few. The entries come after the towns.
struct Journey {
  Journey(const Roads& table, int start);

  std::size_t towns = 0;
  std::size_t entries = 0;
  double outcomes = 1;  // of the dice

  // The roads out of town i are those from first[i] to first[i + 1].
  std::vector<std::uint32_t> first;
  std::vector<std::uint32_t> to;
  std::vector<double> ways;  // whole numbers, so they are exact

  std::vector<std::uint32_t> within;  // [k]: how many towns can be reached in k moves or fewer
};

// Where a group may be, move by move.
class Wandering {
 public:
  explicit Wandering(const Journey& journey);

  void move();
  // The chance of having reached each entry by now.
  [[nodiscard]] const double* reached() const { return &at_[journey_->towns]; }
  // These are sums of small chances, not differences, so they keep their precision when tiny.
  [[nodiscard]] double still_wandering() const;
  [[nodiscard]] const std::vector<double>& just_reached() const { return just_reached_; }

 private:
  [[nodiscard]] std::size_t towns_in_reach() const;

  const Journey* journey_;
  std::vector<double> chances_;
  std::vector<double> at_;
  std::vector<double> next_;
  std::vector<double> just_reached_;
  std::size_t moves_ = 0;
};

}  // namespace embattle
