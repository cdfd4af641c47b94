// A set of totals, such as "4+" or "01-33".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "chance/dice.hpp"

namespace embattle {

struct Span {
  int low;
  int high;
};

struct Band {
  std::vector<Span> spans;  // ascending and apart
  bool automatic = false;   // "auto": every total, with no need to roll

  [[nodiscard]] bool has(int total) const;
  [[nodiscard]] std::int64_t ways(const Dice& dice) const;
};

// Reads "4", "01-33", "67-00", "5+", "5 or more", "7-", "7 or less", "1 or 2", "2, 3, 12" or
// "auto", with any kind of dash. Throws InputError, also for a total outside the range of the dice.
Band read_band(std::string_view text, const Dice& dice);

// "34" or "34-66".
std::string name_of(Span span);
// "1-2, 4 or 6".
std::string name_of(const Band& band);

}  // namespace embattle
