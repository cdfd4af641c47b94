#include "geometry/angle.hpp"

#include <array>

namespace embattle {
namespace {

constexpr std::int64_t kOne = std::int64_t{1} << 30U;

// Sines over a quarter turn, times kOne, by Taylor's series in integers.
constexpr std::array<std::int32_t, kQuarterTurn + 1> kSines = [] {
  constexpr std::int64_t kHalfPi = 1686629713;  // times kOne
  std::array<std::int32_t, kQuarterTurn + 1> sines{};
  for (std::size_t i = 0; i < sines.size(); ++i) {
    const std::int64_t x = kHalfPi * static_cast<std::int64_t>(i) / kQuarterTurn;
    const std::int64_t square = x * x / kOne;
    std::int64_t series = kOne;
    for (std::int64_t n = 16; n > 0; n -= 2) series = kOne - series * square / kOne / (n * (n + 1));
    sines[i] = static_cast<std::int32_t>(series * x / kOne);
  }
  sines.back() = static_cast<std::int32_t>(kOne);
  return sines;
}();

std::int64_t sine(Facing angle) {
  const int half = angle % (2 * kQuarterTurn);
  const std::int64_t size =
      kSines[static_cast<std::size_t>(std::min(half, 2 * kQuarterTurn - half))];
  return angle % kFullTurn < 2 * kQuarterTurn ? size : -size;
}

// Halves go away from zero, so that opposite corners stay opposite.
Length unscaled(std::int64_t value) { return (value + sign(value) * (kOne / 2)) / kOne; }

}  // namespace

Point turned(Length right, Length ahead, Facing facing) {
  const std::int64_t sin = sine(facing);
  const std::int64_t cos = sine(facing + kQuarterTurn);
  return {unscaled(right * cos + ahead * sin), unscaled(ahead * cos - right * sin)};
}

}  // namespace embattle
