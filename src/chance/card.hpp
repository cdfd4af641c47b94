// The 54 cards, by name and value.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "text/words.hpp"

namespace embattle {

enum class Suit : std::uint8_t { spades, hearts, diamonds, clubs, joker };
constexpr auto words_of(Suit /*tag*/) { return words("spades", "hearts", "diamonds", "clubs"); }

// 13 * suit + rank for the suits, ranks running from the two to the ace; then the jokers.
enum class Card : std::uint8_t { low_joker = 52, high_joker = 53 };

constexpr int kCards = 54;
constexpr std::array<std::string_view, 15> kRankNames = {"2",  "3", "4", "5", "6", "7",  "8", "9",
                                                         "10", "J", "Q", "K", "A", "LJ", "HJ"};

constexpr Suit suit_of(Card card) { return static_cast<Suit>(static_cast<int>(card) / 13); }

// An index into kRankNames.
constexpr std::size_t rank_of(Card card) {
  const auto number = static_cast<std::size_t>(card);
  return number < 52 ? number % 13 : number - 39;
}

// C1: what each rank is worth. No card is worth 13.
struct CardValues {
  std::array<int, 15> by_rank = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 16, 17};

  [[nodiscard]] int of(Card card) const { return by_rank[rank_of(card)]; }
};

const char* name_of(Card card);
// Reads "10H" or "lj"; throws InputError.
Card card_named(std::string_view name);

}  // namespace embattle
