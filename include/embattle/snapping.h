/**
 * @file
 * @brief What a host needs while a player drags: the nearest legal point, outlines and previews.
 *
 * These change nothing, and look only at what the acting side can see (H6).
 *
 * A nearest point is always legal, and is the point asked for if that is. No legal point is nearer
 * by more than 0.003 of the table's unit, unless it lies in a slanting or curved sliver of room
 * that is under 0.003 wide.
 */
#ifndef EMBATTLE_SNAPPING_H
#define EMBATTLE_SNAPPING_H

#include <embattle/base.h>
#include <embattle/game.h>
#include <embattle/seat.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @name When an action is meant
 * @{
 */
#define EMB_NOW 0     /**< It is to be taken now. */
#define EMB_PREVIEW 1 /**< A placing for when the side's turn comes; see emb_game_preview(). */
/** @} */

/**
 * @brief The nearest point at which emb_placement_place() would be allowed.
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param mode An `EMB_MODE_` constant.
 * @param piece A unit's index; with #EMB_MODE_BLIND, a group's index or #EMB_DUMMY.
 * @param x Of the centre, east of the south-west corner, in the table's unit.
 * @param y Likewise, north.
 * @param facing Degrees clockwise from north; see emb_placement_edge().
 * @param timing #EMB_NOW or #EMB_PREVIEW.
 * @param[out] found 1 if there is a legal point, else 0.
 * @param[out] near_x That point; written only if it is found.
 * @param[out] near_y Likewise.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it may not be placed now at all; #EMB_ERROR_INPUT if a number
 * is not finite.
 */
EMB_API emb_status emb_placement_nearest(const emb_game* game, int32_t side, int32_t mode,
                                         int32_t piece, double x, double y, double facing,
                                         int32_t timing, int32_t* found, double* near_x,
                                         double* near_y, emb_error** error);

/**
 * @brief Says whether emb_battle_move() would be allowed, in a step or in battle.
 *
 * With no `error` it makes no message.
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param unit A unit's index in that side, or #EMB_NONE.
 * @param blind Or else the number of a blind; #EMB_NONE when a unit is meant.
 * @param x Of the centre, east of the south-west corner, in the table's unit.
 * @param y Likewise, north.
 * @param facing Degrees clockwise from north; see emb_placement_edge().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if the rules refuse it; #EMB_ERROR_INPUT if a number is not
 * finite.
 */
EMB_API emb_status emb_battle_move_check(const emb_game* game, int32_t side, int32_t unit,
                                         int32_t blind, double x, double y, double facing,
                                         emb_error** error);

/**
 * @brief The nearest point to which emb_battle_move() would be allowed.
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param unit A unit's index in that side, or #EMB_NONE.
 * @param blind Or else the number of a blind; #EMB_NONE when a unit is meant.
 * @param x Of the centre, east of the south-west corner, in the table's unit.
 * @param y Likewise, north.
 * @param facing Degrees clockwise from north; see emb_placement_edge().
 * @param[out] found 1 if there is a legal point, else 0.
 * @param[out] near_x That point; written only if it is found.
 * @param[out] near_y Likewise.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it may not move now at all; #EMB_ERROR_INPUT if a number is
 * not finite.
 */
EMB_API emb_status emb_battle_move_nearest(const emb_game* game, int32_t side, int32_t unit,
                                           int32_t blind, double x, double y, double facing,
                                           int32_t* found, double* near_x, double* near_y,
                                           emb_error** error);

/**
 * @brief Outlines where a unit or a blind may move to, in rings as emb_placement_outline() gives.
 *
 * @param game The game.
 * @param side 0 or 1.
 * @param unit A unit's index in that side, or #EMB_NONE.
 * @param blind Or else the number of a blind; #EMB_NONE when a unit is meant.
 * @param facing Degrees clockwise from north; see emb_placement_edge().
 * @param[out] json The rings. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it may not move now at all; #EMB_ERROR_INPUT if a number is
 * not finite.
 */
EMB_API emb_status emb_battle_move_outline(const emb_game* game, int32_t side, int32_t unit,
                                           int32_t blind, double facing, emb_text** json,
                                           emb_error** error);

/**
 * @brief The legal point that is nearest to an action's own `at` or `to`.
 *
 * If the action has `models`, they are shifted together as they stand, and its point is the `at` of
 * emb_game_footprint(). Add the difference between the two to each of the action's points to make
 * it legal. Models that overlap one another or break their formation may be taken at no point.
 * A `place_objective` must be at a site that takes a point.
 *
 * @param game The game.
 * @param actor A side, or #EMB_UMPIRE.
 * @param action A `place`, `lay`, `move` or `place_objective` as JSON.
 * @param size Its bytes.
 * @param timing #EMB_NOW or #EMB_PREVIEW.
 * @param[out] found 1 if there is a legal point, else 0.
 * @param[out] near_x That point; written only if it is found.
 * @param[out] near_y Likewise.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it may be taken at no point; #EMB_ERROR_INPUT for any other
 * kind of action.
 */
EMB_API emb_status emb_game_nearest(const emb_game* game, int32_t actor, const char* action,
                                    size_t size, int32_t timing, int32_t* found, double* near_x,
                                    double* near_y, emb_error** error);

/**
 * @brief Outlines the points at which an action is legal, as emb_placement_outline() does.
 *
 * The points are those that emb_game_nearest() chooses among. Where the action itself would put the
 * thing plays no part.
 *
 * @param game The game.
 * @param actor A side, or #EMB_UMPIRE.
 * @param action A `place`, `lay`, `move` or `place_objective` as JSON.
 * @param size Its bytes.
 * @param timing #EMB_NOW or #EMB_PREVIEW.
 * @param[out] json The rings. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it may be taken at no point; #EMB_ERROR_INPUT for any other
 * kind of action.
 */
EMB_API emb_status emb_game_outline(const emb_game* game, int32_t actor, const char* action,
                                    size_t size, int32_t timing, emb_text** json,
                                    emb_error** error);

/**
 * @brief What an action would put on the table, whether or not it is legal there.
 *
 * The document gives the point and the facing that would be used, and the centre and outline of
 * each base as a scene would; see `footprint.schema.json`. Models that overlap one another or break
 * their formation are given as they stand.
 *
 * @param game The game.
 * @param actor A side, or #EMB_UMPIRE.
 * @param action A `place`, `lay`, `move` or `place_objective` as JSON.
 * @param size Its bytes.
 * @param[out] json The footprint. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it may be taken at no point; #EMB_ERROR_INPUT for any other
 * kind of action.
 */
EMB_API emb_status emb_game_footprint(const emb_game* game, int32_t actor, const char* action,
                                      size_t size, emb_text** json, emb_error** error);

/**
 * @brief Checks a placing that a side would make when its turn comes.
 *
 * It is judged on the table as the side sees it now, by the first step that will let the side put
 * that unit down, leaving aside whose turn it is, the order of units and the round's budget. If the
 * side knows of no such step, or the edges are not yet settled, it is refused as the placing itself
 * would be.
 *
 * @param game The game.
 * @param actor A side, or #EMB_UMPIRE.
 * @param action A `place` as JSON.
 * @param size Its bytes.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if the rules would refuse it; #EMB_ERROR_INPUT for any other
 * kind of action.
 */
EMB_API emb_status emb_game_preview(const emb_game* game, int32_t actor, const char* action,
                                    size_t size, emb_error** error);

/**
 * @brief As emb_game_nearest(), for a seat's side and for now.
 *
 * @param seat The seat.
 * @param action A `place`, `lay`, `move` or `place_objective` as JSON.
 * @param size Its bytes.
 * @param[out] found 1 if there is a legal point, else 0.
 * @param[out] near_x That point; written only if it is found.
 * @param[out] near_y Likewise.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it may be taken at no point; #EMB_ERROR_INPUT for any other
 * kind of action.
 */
EMB_API emb_status emb_seat_nearest(const emb_seat* seat, const char* action, size_t size,
                                    int32_t* found, double* near_x, double* near_y,
                                    emb_error** error);

/**
 * @brief As emb_game_outline(), for a seat's side and for now.
 *
 * @param seat The seat.
 * @param action A `place`, `lay`, `move` or `place_objective` as JSON.
 * @param size Its bytes.
 * @param[out] json The rings. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it may be taken at no point; #EMB_ERROR_INPUT for any other
 * kind of action.
 */
EMB_API emb_status emb_seat_outline(const emb_seat* seat, const char* action, size_t size,
                                    emb_text** json, emb_error** error);

#ifdef __cplusplus
}
#endif

#endif
