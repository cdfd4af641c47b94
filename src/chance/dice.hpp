// Dice as gamers write them, with the exact number of ways to make each total.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chance/generator.hpp"

namespace embattle {

class Dice {
 public:
  // Stands in until dice are read. It must not allocate: GCC 12 takes the default constructor of an
  // array of armies for noexcept, so running out of memory there would end the process.
  Dice() = default;
  // Reads "d6", "2d6+1", "d100", "d%", "d66" or "d6d6d6"; throws InputError.
  explicit Dice(std::string_view text);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] int lowest() const { return lowest_; }
  [[nodiscard]] int highest() const { return lowest_ + static_cast<int>(ways_below_.size()) - 2; }
  // How many equally likely outcomes there are. It fits a double exactly.
  [[nodiscard]] std::int64_t outcomes() const { return ways_below_.back(); }
  // How many of them total from `low` to `high`.
  [[nodiscard]] std::int64_t ways(int low, int high) const;
  [[nodiscard]] bool can_make(int total) const { return ways(total, total) > 0; }
  [[nodiscard]] int roll(Stream& stream) const;

 private:
  std::string name_;
  int lowest_ = 1;
  std::vector<std::int64_t> ways_below_;  // [i]: outcomes that total less than lowest_ + i
};

// "d666" is one die of 666 sides, but its writer may have meant these dice: "d6d6d6".
std::optional<std::string> digits_perhaps_meant(std::string_view text);

}  // namespace embattle
