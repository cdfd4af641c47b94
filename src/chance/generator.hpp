// Random numbers as a pure function of seed, run, purpose and ordinal.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "arithmetic/wide.hpp"

namespace embattle {

using Block = std::array<std::uint64_t, 4>;

// Philox4x64-10, from Salmon, Moraes, Dror and Shaw, "Parallel Random Numbers: As Easy as 1, 2, 3".
Block philox(Block counter, std::array<std::uint64_t, 2> key);

struct Seed {
  std::uint64_t value = 0;
  std::uint64_t run = 0;
};

// These numbers are part of what a seed means, so they never change.
enum class Purpose : std::uint8_t {
  deck = 0,
  roll_off = 1,
  road = 2,
  arrival = 3,
  pool = 4,
  entry = 5,
  bot = 6,
  option = 7,
  tag = 8,
  count = 9,
};

// Whose luck it is. A group goes by its name, so it keeps its dice when the army around it changes.
std::uint64_t subject_of(int side, std::string_view group);

// Uniform over 0 to `bound` - 1, without bias, by Lemire's multiply-and-reject method.
template <typename Source, typename Integer>
Integer draw_below(Source& source, Integer bound) {
  const auto range = static_cast<std::uint64_t>(bound);
  Wide product = multiply(source.next(), range);
  if (product.low < range) {
    const std::uint64_t rejected = (0 - range) % range;
    while (product.low < rejected) product = multiply(source.next(), range);
  }
  return static_cast<Integer>(product.high);
}

// The numbers behind one outcome: one card, or one roll.
class Stream {
 public:
  Stream(Seed seed, Purpose purpose, std::uint64_t subject, std::uint64_t ordinal)
      : key_{seed.value, seed.run},
        counter_{0, ordinal, static_cast<std::uint64_t>(purpose), subject} {}

  std::uint64_t next() {
    if (used_ == block_.size()) {
      block_ = philox(counter_, key_);
      ++counter_[0];
      used_ = 0;
    }
    return block_[used_++];
  }

  template <typename Integer>
  Integer below(Integer bound) {
    return draw_below(*this, bound);
  }

 private:
  std::array<std::uint64_t, 2> key_;
  Block counter_;
  Block block_{};
  std::size_t used_ = 4;
};

}  // namespace embattle
