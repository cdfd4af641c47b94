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
  Journey(const Roads& table, int start) : Journey(table, std::vector<int>{start}) {}
  // From several different towns, which get the first numbers.
  Journey(const Roads& table, std::vector<int> starts);

  // Calls `visit(town, road, to)` for each road.
  template <typename Visit>
  void for_roads(Visit visit) const {
    for (std::size_t town = 0; town < towns; ++town) {
      for (std::size_t road = first[town]; road < first[town + 1]; ++road)
        visit(town, road, std::size_t{to[road]});
    }
  }

  std::size_t towns = 0;
  std::size_t entries = 0;
  double outcomes = 1;  // of the dice

  // The roads out of town i are those from first[i] to first[i + 1].
  std::vector<std::uint32_t> first;
  std::vector<std::uint32_t> to;
  std::vector<double> ways;  // whole numbers, so they are exact

  std::vector<int> places;            // of the towns, in the table
  std::vector<std::uint32_t> within;  // [k]: how many towns can be reached in k moves or fewer
};

}  // namespace embattle
