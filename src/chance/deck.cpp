#include "chance/deck.hpp"

#include <bitset>

namespace embattle {
namespace {

int count_of(std::uint64_t bits) { return static_cast<int>(std::bitset<64>(bits).count()); }

}  // namespace

int CardSet::size() const { return count_of(bits_); }

Card CardSet::nth(int index) const {
  std::uint64_t bits = bits_;
  for (int i = 0; i < index; ++i) bits &= bits - 1;
  return static_cast<Card>(count_of(~bits & (bits - 1)));
}

Card Deck::next(Seed seed) const {
  Stream stream(seed, Purpose::deck, 0, static_cast<std::uint64_t>(draws_));
  return pile_.nth(stream.below(pile_.size()));
}

void Deck::draw(Card card) {
  pile_.remove(card);
  ++draws_;
}

void Deck::draw_unnamed() {
  ++unnamed_;
  ++draws_;
}

void Deck::discard(Card card) {
  pile_.remove(card);
  discards_.add(card);
}

void Deck::shuffle_in_discards() {
  if (remaining() == 0) {
    pile_ = {};  // whatever it still lists is lying face down on the table
    unnamed_ = 0;
  }
  pile_.add(discards_);
  discards_ = {};
}

}  // namespace embattle
