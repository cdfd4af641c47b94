/**
 * @file
 * @brief Playing cards: a deck to draw from, and what a card is worth (C1, C5).
 *
 * A card is a number: 13 times its suit, plus its rank from 0 for the two to 12 for the ace. A game
 * has its own deck; an #emb_deck is for the rest of your game, such as mustering.
 */
#ifndef EMBATTLE_DECK_H
#define EMBATTLE_DECK_H

#include <embattle/base.h>
#include <embattle/scenario.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @name Suits
 * @{
 */
#define EMB_SUIT_SPADES 0   /**< Cards 0 to 12. */
#define EMB_SUIT_HEARTS 1   /**< Cards 13 to 25. */
#define EMB_SUIT_DIAMONDS 2 /**< Cards 26 to 38. */
#define EMB_SUIT_CLUBS 3    /**< Cards 39 to 51. */
#define EMB_SUIT_JOKER 4    /**< Card 52, the low joker, and 53, the high. */
/** @} */

/**
 * @brief 54 cards, each in the deck, in hand or discarded.
 */
typedef struct emb_deck emb_deck;

/**
 * @brief Makes a full, shuffled deck.
 *
 * It deals what a game with the same seed, run 0 and a full deck would.
 *
 * @param seed Any number; see emb_seed_draw().
 * @param[out] deck Free it with emb_deck_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_deck_new(uint64_t seed, emb_deck** deck, emb_error** error);

/**
 * @brief Frees a deck.
 *
 * @param deck The deck, or NULL.
 */
EMB_API void emb_deck_free(emb_deck* deck);

/**
 * @brief Draws a card, first shuffling the discards in if the deck is empty (C11).
 *
 * @param deck The deck.
 * @param[out] card The card, now in hand.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if all 54 cards are in hand.
 */
EMB_API emb_status emb_deck_draw(emb_deck* deck, int32_t* card, emb_error** error);

/**
 * @brief Discards a card from hand, or straight from the deck (C2).
 *
 * @param deck The deck.
 * @param card A card, from 0 to 53.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it is already discarded.
 */
EMB_API emb_status emb_deck_discard(emb_deck* deck, int32_t card, emb_error** error);

/**
 * @brief Shuffles the discards back into the deck. Cards in hand stay out.
 *
 * @param deck The deck.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_deck_shuffle(emb_deck* deck, emb_error** error);

/**
 * @brief How many cards can be drawn before a reshuffle.
 *
 * @param deck The deck.
 * @param[out] count The count.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_deck_remaining(const emb_deck* deck, int32_t* count, emb_error** error);

/**
 * @brief The name of a card, such as "10H", "AS" or "LJ".
 *
 * @param card A card, from 0 to 53.
 * @param[out] name It lasts for good.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_card_name(int32_t card, const char** name, emb_error** error);

/**
 * @brief Finds a card by its name, in either letter case.
 *
 * @param name The name.
 * @param size Its length in bytes.
 * @param[out] card The card.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if there is no such card.
 */
EMB_API emb_status emb_card_find(const char* name, size_t size, int32_t* card, emb_error** error);

/**
 * @brief The suit of a card.
 *
 * @param card A card, from 0 to 53.
 * @param[out] suit An `EMB_SUIT_` constant.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_card_suit(int32_t card, int32_t* suit, emb_error** error);

/**
 * @brief What a card is worth (C1).
 *
 * @param scenario Whose settings to use, or NULL for the printed ones.
 * @param card A card, from 0 to 53.
 * @param[out] value The value.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_card_value(const emb_scenario* scenario, int32_t card, int32_t* value,
                                  emb_error** error);

/**
 * @brief Which of two cards places first (C5).
 *
 * @param scenario Whose settings to use, or NULL for the printed ones.
 * @param fortunate The Fortunate's card.
 * @param unfortunate The Unfortunate's card, which must be another.
 * @param[out] first The one of the two that places first.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_card_first(const emb_scenario* scenario, int32_t fortunate,
                                  int32_t unfortunate, int32_t* first, emb_error** error);

#ifdef __cplusplus
}
#endif

#endif
