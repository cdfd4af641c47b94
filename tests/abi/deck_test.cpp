#include <set>

#include "handles.hpp"

TEST_CASE("A deck deals 54 different cards, and then only what was discarded") {
  auto* deck = get<emb_deck*>(emb_deck_new, uint64_t{1});
  std::set<int32_t> dealt;
  int32_t total = 0;
  for (int i = 0; i < 54; ++i) {
    const auto drawn = get<int32_t>(emb_deck_draw, deck);
    dealt.insert(drawn);
    total += get<int32_t>(emb_card_value, nullptr, drawn);
  }
  CHECK(dealt.size() == 54);
  CHECK(total == 457);
  int32_t untouched = -9;
  CHECK(emb_deck_draw(deck, &untouched, nullptr) == EMB_ERROR_RULE);
  CHECK(untouched == -9);

  OK(emb_deck_discard(deck, card("QH"), nullptr));
  CHECK(emb_deck_discard(deck, card("QH"), nullptr) == EMB_ERROR_RULE);
  CHECK(get<int32_t>(emb_deck_draw, deck) == card("qh"));
  OK(emb_deck_discard(deck, card("2S"), nullptr));
  CHECK(get<int32_t>(emb_deck_remaining, deck) == 0);
  OK(emb_deck_shuffle(deck, nullptr));
  CHECK(get<int32_t>(emb_deck_remaining, deck) == 1);
  emb_deck_free(deck);
}

TEST_CASE("Cards are numbered by suit and then rank") {
  CHECK(card("2S") == 0);
  CHECK(card("AC") == 51);
  CHECK(get<const char*>(emb_card_name, 21) == std::string("10H"));
  CHECK(get<int32_t>(emb_card_suit, card("KD")) == EMB_SUIT_DIAMONDS);
  CHECK(get<int32_t>(emb_card_suit, card("HJ")) == EMB_SUIT_JOKER);
}

TEST_CASE("The Fortunate places first in 581 of every 954 pairs") {
  int first = 0;
  for (int32_t own = 0; own < 54; ++own) {
    for (int32_t other = 0; other < 54; ++other) {
      if (own != other && get<int32_t>(emb_card_first, nullptr, own, other) == own) ++first;
    }
  }
  CHECK(first * 954 == 581 * 54 * 53);
}
