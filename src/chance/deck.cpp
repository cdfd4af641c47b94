#include "chance/deck.hpp"

#include "arithmetic/bits.hpp"

namespace embattle {

int CardSet::size() const { return count_bits(bits_); }

Card CardSet::nth(int index) const { return static_cast<Card>(nth_bit(bits_, index)); }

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
