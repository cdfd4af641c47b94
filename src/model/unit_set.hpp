// A set of one side's units, by their place in its list.
#pragma once

#include <cstdint>
#include <vector>

#include "arithmetic/bits.hpp"

namespace embattle {

struct UnitSet {
  std::vector<std::uint64_t> words;

  void clear(int units) { words.assign(static_cast<std::size_t>(units + 63) / 64, 0); }
  void set(int place, bool member) {
    const auto index = static_cast<std::size_t>(place);
    const std::uint64_t bit = std::uint64_t{1} << (index % 64);
    words[index / 64] = member ? words[index / 64] | bit : words[index / 64] & ~bit;
  }
  [[nodiscard]] bool has(int place) const {
    const auto index = static_cast<std::size_t>(place);
    return ((words[index / 64] >> (index % 64)) & 1U) != 0;
  }
};

// These take two sets of the same side.
inline bool share_a_unit(const UnitSet& a, const UnitSet& b) {
  for (std::size_t i = 0; i < a.words.size(); ++i) {
    if ((a.words[i] & b.words[i]) != 0) return true;
  }
  return false;
}

inline int count_shared(const UnitSet& a, const UnitSet& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.words.size(); ++i) count += count_bits(a.words[i] & b.words[i]);
  return count;
}

// The place of the shared unit with this index, which must be less than their count.
inline int nth_shared(const UnitSet& a, const UnitSet& b, int index) {
  std::size_t word = 0;
  for (; word + 1 < a.words.size(); ++word) {
    const int here = count_bits(a.words[word] & b.words[word]);
    if (index < here) break;
    index -= here;
  }
  return 64 * static_cast<int>(word) + nth_bit(a.words[word] & b.words[word], index);
}

}  // namespace embattle
