// Counting and finding set bits, without instructions that not every processor has.
#pragma once

#include <cstdint>

namespace embattle {

constexpr std::uint64_t kEveryByte = 0x0101010101010101U;

// Byte i of the result counts the set bits in bytes 0 to i.
constexpr std::uint64_t running_counts(std::uint64_t bits) {
  bits -= (bits >> 1U) & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
  return ((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * kEveryByte;
}

constexpr int count_bits(std::uint64_t bits) {
  return static_cast<int>(running_counts(bits) >> 56U);
}

// The position of a set bit, counting both from 0. There must be that many. It finds the byte and
// then the bit, after Vigna's broadword select, with no branch to mispredict.
constexpr int nth_bit(std::uint64_t bits, int index) {
  constexpr std::uint64_t kTops = kEveryByte << 7U;
  const auto bytes_not_above = [](std::uint64_t counts, std::uint64_t limit) {
    return ((((limit * kEveryByte | kTops) - counts) & kTops) >> 7U) * kEveryByte >> 56U;
  };
  const std::uint64_t counts = running_counts(bits);
  const std::uint64_t shift = 8 * bytes_not_above(counts, static_cast<std::uint64_t>(index));
  const std::uint64_t left = static_cast<std::uint64_t>(index) - ((counts << 8U >> shift) & 0xFFU);
  const std::uint64_t spread = ((bits >> shift) & 0xFFU) * kEveryByte & 0x8040201008040201U;
  const std::uint64_t ones = ((spread + ~kTops) & kTops) >> 7U;
  return static_cast<int>(shift + bytes_not_above(ones * kEveryByte, left));
}

}  // namespace embattle
