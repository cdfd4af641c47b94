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
};

// Whose luck it is. A group goes by its name, so it keeps its dice when the army around it changes.
std::uint64_t subject_of(int side, std::string_view group);

// The numbers behind one outcome: one card, one roll or one decision of a bot.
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

  // Uniform over 0 to `bound` - 1, without bias, by Lemire's multiply-and-reject method.
  template <typename Integer>
  Integer below(Integer bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    Wide product = multiply(next(), range);
    if (product.low < range) {
      const std::uint64_t rejected = (0 - range) % range;
      while (product.low < rejected) product = multiply(next(), range);
    }
    return static_cast<Integer>(product.high);
  }

  // The same for a bound below 2^32, from half as many bits. Bots use it; cards and dice must not.
  std::int64_t small_below(std::int64_t bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    for (;;) {
      has_half_ = !has_half_;
      halves_ = has_half_ ? next() : halves_ >> 32U;
      const std::uint64_t product = (halves_ & 0xFFFFFFFFU) * range;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= range || low >= (0 - range) % range)
        return static_cast<std::int64_t>(product >> 32U);
    }
  }

 private:
  std::array<std::uint64_t, 2> key_;
  Block counter_;
  Block block_{};
  std::size_t used_ = 4;
  std::uint64_t halves_ = 0;
  bool has_half_ = false;
};

}  // namespace embattle
