/**
 * @file
 * @brief A seat: all that one side knows at one moment, for a bot of your own.
 *
 * Make a seat whenever emb_game_pending() says that your side has a decision, hand it to the bot,
 * and give the bot's answer to emb_game_apply(). No call on a seat tells anything that its side
 * cannot know, so a bot that has only seats cannot cheat.
 */
#ifndef EMBATTLE_SEAT_H
#define EMBATTLE_SEAT_H

#include <embattle/base.h>
#include <embattle/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @brief One side's knowledge of a game. It never changes, so threads may share it, and it may
 * outlive its game.
 */
typedef struct emb_seat emb_seat;

/**
 * @brief Seats a side at a game as it now stands.
 *
 * `seed` and `run` decide the seat's own random choices. With the game's, emb_seat_suggest() gives
 * what emb_game_autoplay() would do, and nothing that the seat gives leads back to them.
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param seed Any number.
 * @param run Likewise.
 * @param[out] seat Free it with emb_seat_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_seat_new(const emb_game* game, int32_t side, uint64_t seed, uint64_t run,
                                emb_seat** seat, emb_error** error);

/**
 * @brief Frees a seat.
 *
 * @param seat The seat, or NULL.
 */
EMB_API void emb_seat_free(emb_seat* seat);

/**
 * @brief Whose seat it is, and a seed for the bot's own random choices.
 *
 * @param seat The seat.
 * @param[out] side Optional: 0 or 1.
 * @param[out] seed Optional. It differs from one decision to the next, and from run to run.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_seat_side(const emb_seat* seat, int32_t* side, uint64_t* seed,
                                 emb_error** error);

/**
 * @brief The side's emb_game_view().
 *
 * @param seat The seat.
 * @param[out] json The view. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_seat_view(const emb_seat* seat, emb_text** json, emb_error** error);

/**
 * @brief The side's emb_game_scene(), which has the table, the terrain and the zones.
 *
 * @param seat The seat.
 * @param[out] json A JSON object. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_seat_scene(const emb_seat* seat, emb_text** json, emb_error** error);

/**
 * @brief The side's emb_game_svg().
 *
 * @param seat The seat.
 * @param[out] svg A whole SVG document. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_seat_svg(const emb_seat* seat, emb_text** svg, emb_error** error);

/**
 * @brief The side's emb_game_prompts().
 *
 * @param seat The seat.
 * @param[out] json A JSON list of one prompt or none. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_seat_prompts(const emb_seat* seat, emb_text** json, emb_error** error);

/**
 * @brief Checks an action of the side's.
 *
 * @param seat The seat.
 * @param action The action as JSON.
 * @param size Its length in bytes.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if the rules refuse it; #EMB_ERROR_INPUT if it is not an action.
 */
EMB_API emb_status emb_seat_check(const emb_seat* seat, const char* action, size_t size,
                                  emb_error** error);

/**
 * @brief Asks one of the library's bots for an action, as emb_game_suggest() does.
 *
 * @param seat The seat.
 * @param bot The name of a bot, ending with a zero.
 * @param seed Varies the bot's choice; or NULL, for the seat's own.
 * @param[out] action The action as JSON; `null` if nothing waits on the side but reserves with no
 *   room. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if a unit has no room in set-up; #EMB_ERROR_INPUT for an unknown
 *   bot.
 */
EMB_API emb_status emb_seat_suggest(const emb_seat* seat, const char* bot, const uint64_t* seed,
                                    emb_text** action, emb_error** error);

/**
 * @brief Some legal answers to the side's prompt, drawn at random and all different.
 *
 * @param seat The seat.
 * @param count How many are wanted, from 1 to 10,000. There are fewer where few are legal.
 * @param seed Varies the choice; or NULL, for the seat's own.
 * @param[out] actions A JSON list. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if a unit has no room in set-up.
 */
EMB_API emb_status emb_seat_sample(const emb_seat* seat, int32_t count, const uint64_t* seed,
                                   emb_text** actions, emb_error** error);

/**
 * @brief A whole game that the side cannot tell from the real one, with all that it does not know
 * dealt afresh.
 *
 * The enemy's army there is a guess, so the game has a scenario of its own. Neither has a document:
 * emb_game_save() and emb_scenario_json() refuse them. Its events begin at this moment.
 *
 * @param seat The seat.
 * @param seed Decides the secrets, and every later card and roll.
 * @param[out] game Free it with emb_game_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT in set-up, unless the side has a decision to make.
 */
EMB_API emb_status emb_seat_imagine(const emb_seat* seat, uint64_t seed, emb_game** game,
                                    emb_error** error);

/**
 * @brief Moves what a side has brought on in this turn clear of the edge, as emb_game_autoplay()
 * does after each group.
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param[out] moves Optional: how many moves that took.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_game_march(emb_game* game, int32_t side, int32_t* moves, emb_error** error);

#ifdef __cplusplus
}
#endif

#endif
