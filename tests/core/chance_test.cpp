#include <array>
#include <map>

#include "arithmetic/bits.hpp"
#include "catch.hpp"
#include "chance/deck.hpp"
#include "chance/dice_table.hpp"
#include "text/input_error.hpp"

using namespace embattle;

namespace {

template <typename Counts>
double chi_squared(const Counts& counts, double expected) {
  double sum = 0;
  for (const int count : counts) sum += (count - expected) * (count - expected) / expected;
  return sum;
}

}  // namespace

// The known answers published with Random123, which NumPy's Philox also gives.
TEST_CASE("Philox gives its published test vectors") {
  constexpr std::uint64_t kOnes = ~std::uint64_t{0};
  CHECK(philox({0, 0, 0, 0}, {0, 0}) ==
        Block{0x16554d9eca36314c, 0xdb20fe9d672d0fdc, 0xd7e772cee186176b, 0x7e68b68aec7ba23b});
  CHECK(philox({kOnes, kOnes, kOnes, kOnes}, {kOnes, kOnes}) ==
        Block{0x87b092c3013fe90b, 0x438c3c67be8d0224, 0x9cc7d7c69cd777b6, 0xa09caebf594f0ba0});
  CHECK(philox({0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89},
               {0x452821e638d01377, 0xbe5466cf34e90c6c}) ==
        Block{0xa528f45403e61d95, 0x38c72dbd566e9788, 0xa5a1610e72fd18b5, 0x57bd43b5e52b7fe6});
}

TEST_CASE("The portable wide product agrees with the compiler's") {
  constexpr std::uint64_t kOnes = ~std::uint64_t{0};
  CHECK(compare(multiply_by_halves(kOnes, kOnes), {kOnes - 1, 1}) == 0);
  Stream stream({1, 0}, Purpose::bot, 0, 0);
  for (int i = 0; i < 1000; ++i) {
    const std::uint64_t a = stream.next();
    const std::uint64_t b = stream.next();
    REQUIRE(compare(multiply_by_halves(a, b), multiply(a, b)) == 0);
  }
}

TEST_CASE("The nth set bit is the one that counting finds") {
  Stream stream({4, 0}, Purpose::bot, 0, 0);
  for (int i = 0; i < 2000; ++i) {
    const std::uint64_t bits =
        i == 0 ? ~std::uint64_t{0} : stream.next() & (i % 2 == 0 ? stream.next() : ~0ULL);
    int seen = 0;
    bool right = true;
    for (unsigned position = 0; position < 64; ++position) {
      if ((bits >> position & 1U) != 0)
        right = right && nth_bit(bits, seen++) == static_cast<int>(position);
    }
    REQUIRE(right);
    REQUIRE(count_bits(bits) == seen);
  }
}

TEST_CASE("A bounded draw is unbiased even where a remainder would be badly so") {
  constexpr std::uint64_t kThird = std::uint64_t{1} << 62U;
  Stream stream({2, 0}, Purpose::bot, 0, 0);
  std::array<int, 3> by_size{};
  std::array<int, 3> by_remainder{};
  for (int i = 0; i < 30000; ++i) {
    const std::uint64_t value = stream.below(3 * kThird);
    ++by_size.at(value / kThird);
    ++by_remainder.at(value % 3);
  }
  // With 2 degrees of freedom, 13.8 is passed one time in a thousand.
  CHECK(chi_squared(by_size, 10000) < 13.8);
  CHECK(chi_squared(by_remainder, 10000) < 13.8);
}

TEST_CASE("The shuffle puts every card in every place equally often") {
  constexpr std::size_t kSize = kCards;
  constexpr int kShuffles = 100 * kCards;
  std::vector<int> counts(kSize * kSize);
  for (std::uint64_t seed = 0; seed < kShuffles; ++seed) {
    Deck deck;
    for (std::size_t place = 0; place < kSize; ++place) {
      const Card card = deck.next({seed, 0});
      deck.draw(card);
      ++counts[place * kSize + static_cast<std::size_t>(card)];
    }
    REQUIRE(deck.remaining() == 0);
  }
  // For permutations the statistic has a mean of 54 * 53 and a deviation of 76; allow four.
  CHECK(chi_squared(counts, 100) == Approx(54 * 53).margin(305));
}

TEST_CASE("Every ordered pair of cards opens a run equally often") {
  std::map<std::pair<Card, Card>, int> pairs;
  constexpr int kPairs = 54 * 53;
  for (std::uint64_t run = 0; run < std::uint64_t{40} * kPairs; ++run) {
    Deck deck;
    const Card first = deck.next({7, run});
    deck.draw(first);
    ++pairs[{first, deck.next({7, run})}];
  }
  REQUIRE(pairs.size() == kPairs);
  std::vector<int> counts;
  counts.reserve(pairs.size());
  for (const auto& pair : pairs) counts.push_back(pair.second);
  CHECK(chi_squared(counts, 40) == Approx(kPairs - 1).margin(305));
}

TEST_CASE("Dice count the ways to make each total") {
  CHECK(Dice("2d6").ways(2, 8) == 26);
  CHECK(Dice("2d6+1").ways(8, 8) == 6);
  CHECK(Dice("3D6 - 3").ways(7, 8) == 54);
  CHECK(Dice("d%").outcomes() == 100);
  CHECK(Dice("d7").highest() == 7);
  const Dice d66("d66");
  CHECK(d66.outcomes() == 36);
  CHECK(d66.ways(11, 36) == 18);
  CHECK_FALSE(d66.can_make(17));
  CHECK_FALSE(d66.can_make(20));
}

TEST_CASE("Dice roll each total as often as they count it") {
  const Dice dice("2d6");
  std::array<int, 13> counts{};
  for (std::uint64_t i = 0; i < 36000; ++i) {
    Stream stream({3, 0}, Purpose::road, 0, i);
    ++counts.at(static_cast<std::size_t>(dice.roll(stream)));
  }
  for (int total = 2; total <= 12; ++total) {
    const int expected = 1000 * (6 - std::abs(total - 7));
    CHECK(counts.at(static_cast<std::size_t>(total)) ==
          Approx(expected).margin(4 * std::sqrt(expected)));
  }
}

TEST_CASE("What is not dice is refused") {
  const char* text =
      GENERATE("", "6", "d", "d1", "0d6", "d6+", "2d66", "d6-2", "99d6", "d6x", "d-6");
  CHECK_THROWS_AS(Dice(text), InputError);
}

TEST_CASE("Bands are read in every way that they are written") {
  const auto ways = [](const char* band, const char* dice) {
    return read_band(band, Dice(dice)).ways(Dice(dice));
  };
  CHECK(ways("4", "d6") == 1);
  CHECK(ways("5+", "d6") == 2);
  CHECK(ways("3-", "d6") == 3);
  CHECK(ways("1 or 2", "d6") == 2);
  CHECK(ways("2, 3, 12", "2d6") == 4);
  CHECK(ways("2, 3, or 12", "2d6") == 4);
  CHECK(ways("01-33", "d100") == 33);
  CHECK(ways("67\xE2\x80\x93"
             "00",
             "d100") == 34);
  CHECK(ways(" AUTO ", "d6") == 6);
  for (const char* bad : {"", "7+", "0", "4-2", "1,1", "1-3,3", "four", "-", "1,,2"}) {
    CHECK_THROWS_AS(ways(bad, "d6"), InputError);
  }
}

TEST_CASE("A dice table must cover each possible total just once") {
  const Dice d66("d66");
  CHECK(DiceTable({{{11, 36}, 0}, {{41, 66}, 1}}, d66).result(41) == 1);
  CHECK_THROWS_WITH(DiceTable({{{11, 36}, 0}, {{42, 66}, 1}}, d66),
                    "nothing covers a roll of 41 on a d66");
  CHECK_THROWS_WITH(DiceTable({{{1, 4}, 0}, {{3, 6}, 1}}, Dice("d6")),
                    "two bands cover a roll of 3-4");
}
