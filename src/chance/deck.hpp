// Which cards are in the deck and which are discarded. The deck has no order: each card is picked
// from those that remain, so there is no order to leak.
#pragma once

#include <cstdint>

#include "chance/card.hpp"
#include "chance/generator.hpp"

namespace embattle {

class CardSet {
 public:
  static CardSet all() { return CardSet((std::uint64_t{1} << unsigned{kCards}) - 1); }

  CardSet() = default;
  [[nodiscard]] bool has(Card card) const { return (bits_ & bit(card)) != 0; }
  [[nodiscard]] int size() const;
  // Counting from 0, in the order of Card.
  [[nodiscard]] Card nth(int index) const;
  void add(Card card) { bits_ |= bit(card); }
  void add(CardSet cards) { bits_ |= cards.bits_; }
  void remove(Card card) { bits_ &= ~bit(card); }

 private:
  explicit CardSet(std::uint64_t bits) : bits_(bits) {}
  static std::uint64_t bit(Card card) { return std::uint64_t{1} << static_cast<unsigned>(card); }

  std::uint64_t bits_ = 0;
};

class Deck {
 public:
  [[nodiscard]] int remaining() const { return pile_.size() - unnamed_; }
  // The cards that the next draw could be.
  [[nodiscard]] CardSet pile() const { return pile_; }
  [[nodiscard]] CardSet discards() const { return discards_; }
  [[nodiscard]] int draws() const { return draws_; }

  // The card that this seed draws next. The deck must not be empty.
  [[nodiscard]] Card next(Seed seed) const;

  void draw(Card card);
  // A real card has been drawn face down, and nobody knows which.
  void draw_unnamed();
  // Takes the card out of the pile too, if it is there.
  void discard(Card card);
  void shuffle_in_discards();

 private:
  CardSet pile_ = CardSet::all();
  CardSet discards_;
  int unnamed_ = 0;
  int draws_ = 0;
};

}  // namespace embattle
