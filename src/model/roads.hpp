// A road table (R1 to R3), compiled. The dice and the odds both read this one form.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chance/dice_table.hpp"
#include "geometry/point.hpp"

namespace embattle {

// A place is an index: first the towns, by name, and then the entries, from the owner's left.
struct Roads {
  Dice dice;
  int moves_per_turn = 2;
  std::vector<std::string> names;            // of every place
  std::vector<DiceTable> rows;               // of every town; the results are places
  std::vector<std::optional<Length>> along;  // of every entry; if not given, spread evenly
  std::vector<int> starts;

  // The rows again, packed for the odds to run through: the roads out of town i are those from
  // first[i] to first[i + 1]. Whoever sets the rows calls pack().
  struct Packed {
    std::vector<std::uint32_t> first;
    std::vector<std::uint32_t> to;
    std::vector<double> ways;
  };
  Packed packed;
  void pack();

  [[nodiscard]] int town_count() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] int entry_count() const { return static_cast<int>(along.size()); }
  [[nodiscard]] bool is_entry(int place) const { return place >= town_count(); }
  [[nodiscard]] const std::string& name(int place) const {
    return names[static_cast<std::size_t>(place)];
  }
  [[nodiscard]] const DiceTable& row(int town) const {
    return rows[static_cast<std::size_t>(town)];
  }

  [[nodiscard]] std::optional<int> find(std::string_view place) const;
  // Throws InputError, with the nearest name.
  [[nodiscard]] int town_named(std::string_view town) const;
  // R2: how far from its owner's left an entry stands, on an edge of this length.
  [[nodiscard]] Length from_left(int entry_place, Length edge) const;
  // For each town, the fewest moves to any entry; 0 if there is no way.
  [[nodiscard]] std::vector<int> shortest_ways() const;
};

}  // namespace embattle
