// A set of one side's units, by their place in its list.
#pragma once

#include <cstdint>
#include <vector>

namespace embattle {

struct UnitSet {
  std::vector<std::uint64_t> words;

  void clear(int units) { words.assign(static_cast<std::size_t>(units + 63) / 64, 0); }
  void set(int place, bool member) {
    const auto index = static_cast<std::size_t>(place);
    const std::uint64_t bit = std::uint64_t{1} << (index % 64);
    words[index / 64] = member ? words[index / 64] | bit : words[index / 64] & ~bit;
  }
};

}  // namespace embattle
