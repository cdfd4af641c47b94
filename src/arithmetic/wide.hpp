// The 128-bit product of two 64-bit numbers, on compilers with or without such a type.
#pragma once

#include <cstdint>

namespace embattle {

struct Wide {
  std::uint64_t high;
  std::uint64_t low;
};

constexpr Wide multiply_by_halves(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t kLow = 0xFFFFFFFFU;
  const std::uint64_t lows = (a & kLow) * (b & kLow);
  const std::uint64_t first = (a >> 32U) * (b & kLow) + (lows >> 32U);
  const std::uint64_t second = (a & kLow) * (b >> 32U) + (first & kLow);
  return {(a >> 32U) * (b >> 32U) + (first >> 32U) + (second >> 32U), a * b};
}

constexpr Wide multiply(std::uint64_t a, std::uint64_t b) {
#ifdef __SIZEOF_INT128__
  __extension__ using Native = unsigned __int128;
  const Native product = static_cast<Native>(a) * b;
  return {static_cast<std::uint64_t>(product >> 64U), static_cast<std::uint64_t>(product)};
#else
  return multiply_by_halves(a, b);
#endif
}

// -1, 0 or 1 as `a` is less than, equal to or greater than `b`.
constexpr int compare(Wide a, Wide b) {
  if (a.high != b.high) return a.high < b.high ? -1 : 1;
  if (a.low != b.low) return a.low < b.low ? -1 : 1;
  return 0;
}

}  // namespace embattle
