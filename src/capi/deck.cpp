#include "capi/boundary.hpp"
#include "rules/cards.hpp"

using namespace embattle;
using namespace embattle::capi;

struct emb_deck {
  Deck cards;
  Seed seed;
};

emb_status emb_deck_new(uint64_t seed, emb_deck** deck, emb_error** error) {
  return guarded(error, [&] {
    emb_deck*& output = need(deck, "deck");
    output = new emb_deck{{}, {seed, 0}};
  });
}

void emb_deck_free(emb_deck* deck) { delete deck; }

emb_status emb_deck_draw(emb_deck* deck, int32_t* card, emb_error** error) {
  return guarded(error, [&] {
    int32_t& output = need(card, "card");
    Deck& cards = need(deck, "deck").cards;
    if (cards.remaining() == 0) cards.shuffle_in_discards();
    if (cards.remaining() == 0) {
      refuse({Reason::card_not_in_deck, "C11"}, "All 54 cards are in hand; discard some first.");
    }
    const Card drawn = cards.next(deck->seed);
    cards.draw(drawn);
    output = static_cast<int32_t>(drawn);
  });
}

emb_status emb_deck_discard(emb_deck* deck, int32_t card, emb_error** error) {
  return guarded(error, [&] {
    Deck& cards = need(deck, "deck").cards;
    if (cards.discards().has(to_card(card))) {
      refuse({Reason::card_not_in_deck, "C11"},
             name_of(to_card(card)) + std::string(" is already discarded."));
    }
    cards.discard(to_card(card));
  });
}

emb_status emb_deck_shuffle(emb_deck* deck, emb_error** error) {
  return guarded(error, [&] { need(deck, "deck").cards.shuffle_in_discards(); });
}

emb_status emb_deck_remaining(const emb_deck* deck, int32_t* count, emb_error** error) {
  return guarded(error, [&] { need(count, "count") = need(deck, "deck").cards.remaining(); });
}

emb_status emb_card_name(int32_t card, const char** name, emb_error** error) {
  return guarded(error, [&] { need(name, "name") = name_of(to_card(card)); });
}

emb_status emb_card_find(const char* name, size_t size, int32_t* card, emb_error** error) {
  return guarded(error, [&] {
    need(card, "card") = static_cast<int32_t>(card_named(to_text(name, size, "name")));
  });
}

emb_status emb_card_suit(int32_t card, int32_t* suit, emb_error** error) {
  return guarded(error, [&] { need(suit, "suit") = static_cast<int32_t>(suit_of(to_card(card))); });
}

emb_status emb_card_value(const emb_scenario* scenario, int32_t card, int32_t* value,
                          emb_error** error) {
  return guarded(error, [&] {
    const CardValues values = scenario != nullptr ? need(scenario).deck.values : CardValues();
    need(value, "value") = values.of(to_card(card));
  });
}

emb_status emb_card_first(const emb_scenario* scenario, int32_t fortunate, int32_t unfortunate,
                          int32_t* first, emb_error** error) {
  return guarded(error, [&] {
    if (fortunate == unfortunate) bad_argument("both sides cannot hold the same card");
    const Marshaling rules =
        scenario != nullptr ? need(scenario).deployment.marshaling : Marshaling();
    need(first, "first") = fortunate_places_first(rules, to_card(fortunate), to_card(unfortunate))
                               ? fortunate
                               : unfortunate;
  });
}
