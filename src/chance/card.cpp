#include "chance/card.hpp"

#include "text/input_error.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr std::array<const char*, kCards> kNames = {
    "2S", "3S", "4S", "5S", "6S", "7S",  "8S",  "9S",  "10S", "JS", "QS", "KS", "AS", "2H",
    "3H", "4H", "5H", "6H", "7H", "8H",  "9H",  "10H", "JH",  "QH", "KH", "AH", "2D", "3D",
    "4D", "5D", "6D", "7D", "8D", "9D",  "10D", "JD",  "QD",  "KD", "AD", "2C", "3C", "4C",
    "5C", "6C", "7C", "8C", "9C", "10C", "JC",  "QC",  "KC",  "AC", "LJ", "HJ"};

}  // namespace

const char* name_of(Card card) { return kNames[static_cast<std::size_t>(card)]; }

Card card_named(std::string_view name) {
  const std::string wanted = lower_case(trimmed(name));
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (lower_case(kNames[i]) == wanted) return static_cast<Card>(i);
  }
  throw InputError(in_quotes(name) +
                   " is not a card; write rank then suit, as in 2S, 10H, JD, QC or AS, "
                   "or LJ or HJ for a joker");
}

}  // namespace embattle
