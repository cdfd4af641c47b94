// A bot's random numbers: Steele, Lea and Flood's SplitMix64, which is far cheaper than Philox. It
// is keyed by a Philox output, so nothing that a bot does leads back to the game's seed.
#pragma once

#include "chance/generator.hpp"

namespace embattle {

class BotRng {
 public:
  BotRng(Seed seed, int side)
      : state_(Stream(seed, Purpose::bot, static_cast<std::uint64_t>(side), 0).next()) {}

  // A sequence of its own for each decision.
  [[nodiscard]] BotRng at(std::uint64_t decision) const {
    BotRng rng = *this;
    rng.state_ ^= decision;
    rng.state_ = rng.next();
    return rng;
  }

  template <typename Integer>
  Integer below(Integer bound) {
    return draw_below(*this, bound);
  }

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

 private:
  std::uint64_t state_;
};

}  // namespace embattle
