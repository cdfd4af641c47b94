#include "chance/generator.hpp"

namespace embattle {

Block philox(Block counter, std::array<std::uint64_t, 2> key) {
  for (int round = 0; round < 10; ++round) {
    const Wide first = multiply(0xD2E7470EE14C6C93U, counter[0]);
    const Wide second = multiply(0xCA5A826395121157U, counter[2]);
    counter = {second.high ^ counter[1] ^ key[0], second.low, first.high ^ counter[3] ^ key[1],
               first.low};
    key[0] += 0x9E3779B97F4A7C15U;
    key[1] += 0xBB67AE8584CAA73BU;
  }
  return counter;
}

// 64-bit FNV-1a over the side's index and then the name.
std::uint64_t subject_of(int side, std::string_view group) {
  constexpr std::uint64_t kPrime = 0x100000001B3U;
  std::uint64_t hash = (0xCBF29CE484222325U ^ static_cast<std::uint64_t>(side)) * kPrime;
  for (const char byte : group) hash = (hash ^ static_cast<unsigned char>(byte)) * kPrime;
  return hash;
}

}  // namespace embattle
