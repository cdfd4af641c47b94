/**
 * @file
 * @brief What the host tells the library of its battle: who moved, fired, was spotted or died, and
 * what the umpire added.
 */
#ifndef EMBATTLE_BATTLE_H
#define EMBATTLE_BATTLE_H

#include <embattle/base.h>
#include <embattle/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @brief Moves a unit or a blind. Only G2 and O2 are checked: how far it may go is yours to police.
 *
 * If it runs into an unseen enemy the call succeeds, but it is blocked: the enemy is revealed and
 * nothing moves (H6).
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param unit A unit's index in that side, or #EMB_NONE.
 * @param blind Or else the number of a blind (emb_blind_where()); #EMB_NONE when a unit is meant.
 * @param x Of the base's centre, east of the south-west corner, in the table's unit.
 * @param y Likewise, north.
 * @param facing Degrees clockwise from north; see emb_placement_edge().
 * @param[out] blocked Optional: 1 if it was blocked, else 0.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if the rules refuse it; #EMB_ERROR_INPUT if a number is not
 *   finite.
 */
EMB_API emb_status emb_battle_move(emb_game* game, int32_t side, int32_t unit, int32_t blind,
                                   double x, double y, double facing, int32_t* blocked,
                                   emb_error** error);

/**
 * @brief Moves a unit with each model to its own point: all of them, or none.
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param unit A unit's index.
 * @param points Each model's centre, as x, y, x, y and so on. A leader's models come last.
 * @param count How many models there are: half the number of values.
 * @param facing Degrees clockwise from north, for all of them.
 * @param[out] blocked Optional: 1 if it was blocked (H6), else 0.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if the rules refuse it; #EMB_ERROR_INPUT if a number is not
 *   finite.
 */
EMB_API emb_status emb_battle_move_models(emb_game* game, int32_t side, int32_t unit,
                                          const double* points, size_t count, double facing,
                                          int32_t* blocked, emb_error** error);

/**
 * @brief Says that a unit or a blind has fired, which reveals it (H1, H4).
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param unit A unit's index in that side, or #EMB_NONE.
 * @param blind Or else the number of a blind (emb_blind_where()); #EMB_NONE when a unit is meant.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if the rules refuse it.
 */
EMB_API emb_status emb_battle_fire(emb_game* game, int32_t side, int32_t unit, int32_t blind,
                                   emb_error** error);

/**
 * @brief As the umpire, says that a unit or a blind of that side has been spotted (H1, H4).
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param unit A unit's index in that side, or #EMB_NONE.
 * @param blind Or else the number of a blind (emb_blind_where()); #EMB_NONE when a unit is meant.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if the rules refuse it.
 */
EMB_API emb_status emb_battle_spot(emb_game* game, int32_t side, int32_t unit, int32_t blind,
                                   emb_error** error);

/**
 * @brief As the umpire, takes a unit, or a blind and all in it, off the table.
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param unit A unit's index in that side, or #EMB_NONE.
 * @param blind Or else the number of a blind (emb_blind_where()); #EMB_NONE when a unit is meant.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if the rules refuse it.
 */
EMB_API emb_status emb_battle_remove(emb_game* game, int32_t side, int32_t unit, int32_t blind,
                                     emb_error** error);

/**
 * @brief The game's scenario with the armies as they now are, for looking up units and groups.
 *
 * The actions `add_unit` and `return_to_reserve` change the armies. A new unit or group takes its
 * side's next index, so every index that you hold keeps its meaning.
 *
 * Give the roster to emb_unit_find(), emb_group_name() and their like. It does not follow later
 * changes. Once the armies have changed it has no document, and starts no game. It is the umpire's,
 * since it lists what was added in secret.
 *
 * @param game The game.
 * @param[out] roster Free it with emb_scenario_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_game_roster(const emb_game* game, emb_scenario** roster, emb_error** error);

#ifdef __cplusplus
}
#endif

#endif
