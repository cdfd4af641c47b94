/**
 * @file
 * @brief Many set-ups at once, for studying the balance of a rule.
 *
 * Run i of a study is the game that emb_game_new() makes with that seed and run, and that
 * emb_game_autoplay() sets up with those bots.
 */
#ifndef EMBATTLE_STUDY_H
#define EMBATTLE_STUDY_H

#include <embattle/base.h>
#include <embattle/game.h>
#include <embattle/scenario.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @name Figures
 * The columns of a row, which is about one side in one run. The manual defines each. One that does
 * not apply is NaN.
 * @{
 */
#define EMB_FIGURE_OUTCOME 0            /**< An `EMB_OUTCOME_` constant. */
#define EMB_FIGURE_PLACED_FIRST 1       /**< 1 if it had to place first, else 0. */
#define EMB_FIGURE_PLACED_LAST 2        /**< 1 if it placed the last unit, else 0. */
#define EMB_FIGURE_ROUNDS 3             /**< The rounds that it drew a card for. */
#define EMB_FIGURE_BUDGET_UNSPENT 4     /**< The points that it never spent. */
#define EMB_FIGURE_ENEMY_SEEN 5         /**< The share of the enemy down, even unseen. */
#define EMB_FIGURE_OBJECTIVE_VALUE 6    /**< The value that it defends. */
#define EMB_FIGURE_COMMAND_SIGHT 7      /**< The share of it that sees its commander. */
#define EMB_FIGURE_OBJECTIVE_DISTANCE 8 /**< The mean way to those it must take. */
#define EMB_FIGURE_FIRST_READY_TURN 9   /**< When its first reserve is ready. */
#define EMB_FIGURE_LAST_READY_TURN 10   /**< When its last reserve is ready. */
/** @} */

/**
 * @name Figures of position
 * These are columns too, each from 0 to 1. They take longer, so are worked out only if asked for.
 * @{
 */
#define EMB_FIGURE_ENEMY_VISIBLE 11     /**< The share of the enemy on its map as it placed. */
#define EMB_FIGURE_OBJECTIVE_CONTROL 12 /**< Its share of the weight near the objectives. */
#define EMB_FIGURE_IN_COVER 13          /**< The share of its points in or behind terrain. */
#define EMB_FIGURE_EXPOSED 14           /**< The share of its points in an enemy's line of sight. */
#define EMB_FIGURE_RESERVES_LOST 15     /**< The share of its points expected never to come on. */
/** @} */

/**
 * @name Outcomes
 * @{
 */
#define EMB_OUTCOME_FINISHED 0     /**< The run finished. */
#define EMB_OUTCOME_NO_ROOM 1      /**< A unit had no room, so there are no other figures. */
#define EMB_OUTCOME_RESERVES_OUT 2 /**< A reserve was still out after 1,000 turns. */
/** @} */

/**
 * @name What a heat map counts
 * @{
 */
#define EMB_HEAT_UNITS 0      /**< A side's units, as the set-up ends. */
#define EMB_HEAT_OBJECTIVES 1 /**< The objectives that it defends, or laid. */
/** @} */

/**
 * @brief A series of runs, and where their units and objectives have landed.
 */
typedef struct emb_study emb_study;

/**
 * @brief Starts a study at any run.
 *
 * @param scenario The scenario.
 * @param bot0 The name of the bot for side 0; see @ref bots.
 * @param bot1 Likewise for side 1.
 * @param seed The seed of every run.
 * @param first_run The first run to do, so that machines can share a study.
 * @param[out] study Free it with emb_study_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT for an unknown bot.
 */
EMB_API emb_status emb_study_new(const emb_scenario* scenario, const char* bot0, const char* bot1,
                                 uint64_t seed, uint64_t first_run, emb_study** study,
                                 emb_error** error);

/**
 * @brief Frees a study.
 *
 * @param study The study, or NULL.
 */
EMB_API void emb_study_free(emb_study* study);

/**
 * @brief Does some more runs, and returns; call it again for progress, or stop when you like.
 *
 * The results are the same for any number of threads and any size of call. The study keeps no rows,
 * so its memory is constant. If it is interrupted or memory runs out, some rows may have been
 * written, but the study has not moved on.
 *
 * @param study The study.
 * @param runs How many, up to 10,000,000. None is done if `rows` is NULL.
 * @param threads How many threads to use, from 1; the calling one is the first.
 * @param figures How many columns you want, from the first; #EMB_FIGURE_LAST_READY_TURN + 1 for all
 *   but the figures of position. Later releases may add more.
 * @param[out] rows For each run, a row for side 0 and then one for side 1.
 * @param capacity How many the array holds; 0, with a NULL array, asks only for the count.
 * @param[out] needed Optional: how many numbers there are.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_CAPACITY.
 */
EMB_API emb_status emb_study_run(emb_study* study, int32_t runs, int32_t threads, int32_t figures,
                                 double* rows, size_t capacity, size_t* needed, emb_error** error);

/**
 * @brief Does some more runs as emb_study_run() does, with columns of your choice.
 *
 * @param study The study.
 * @param runs How many, up to 10,000,000. None is done if `rows` is NULL.
 * @param threads How many threads to use, from 1; the calling one is the first.
 * @param figures An `EMB_FIGURE_` constant for each column.
 * @param count How many columns there are, from 1 to the number of figures.
 * @param[out] rows For each run, a row for side 0 and then one for side 1.
 * @param capacity How many the array holds; 0, with a NULL array, asks only for the count.
 * @param[out] needed Optional: how many numbers there are.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_CAPACITY; #EMB_ERROR_INPUT if the reserves' odds are too much work.
 */
EMB_API emb_status emb_study_run_figures(emb_study* study, int32_t runs, int32_t threads,
                                         const int32_t* figures, size_t count, double* rows,
                                         size_t capacity, size_t* needed, emb_error** error);

/**
 * @brief Takes a game that was set up elsewhere, as by a bot of your own, as one of the study's
 * runs.
 *
 * Its figures and heat are those of its set-up, whatever has happened since. Its reserves are diced
 * for from its seed, and where a pool must be told what to release, the study's bots say. If its
 * set-up is not over, the outcome is #EMB_OUTCOME_NO_ROOM. The study's next run stays the same.
 *
 * @param study The study.
 * @param game A seeded game of the study's scenario.
 * @param figures An `EMB_FIGURE_` constant for each column.
 * @param count How many columns there are, from 1 to the number of figures.
 * @param[out] rows A row for side 0 and then one for side 1. Nothing is taken if it is NULL.
 * @param capacity How many the array holds; 0, with a NULL array, asks only for the count.
 * @param[out] needed Optional: how many numbers there are.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_CAPACITY; #EMB_ERROR_INPUT for any other game, or if the reserves'
 *   odds are too much work.
 */
EMB_API emb_status emb_study_add_game(emb_study* study, const emb_game* game,
                                      const int32_t* figures, size_t count, double* rows,
                                      size_t capacity, size_t* needed, emb_error** error);

/**
 * @brief Figures of position for one game, as it now stands.
 *
 * They rest on every secret, so they are the umpire's. #EMB_FIGURE_ENEMY_VISIBLE is about the
 * set-up, and is NaN until that is over.
 *
 * @param game The game.
 * @param figures For each column, an `EMB_FIGURE_` constant from #EMB_FIGURE_ENEMY_VISIBLE on.
 * @param count How many columns there are, from 1 to the number of figures.
 * @param[out] rows A row for side 0 and then one for side 1.
 * @param capacity How many the array holds; 0, with a NULL array, asks only for the count.
 * @param[out] needed Optional: how many numbers there are.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_CAPACITY; #EMB_ERROR_INPUT if the reserves' odds are too much work.
 */
EMB_API emb_status emb_game_figures(const emb_game* game, const int32_t* figures, size_t count,
                                    double* rows, size_t capacity, size_t* needed,
                                    emb_error** error);

/**
 * @brief The size of a study's heat maps, whose equal cells cover the table.
 *
 * @param study The study.
 * @param[out] columns From west to east.
 * @param[out] rows From south to north.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_study_grid(const emb_study* study, int32_t* columns, int32_t* rows,
                                  emb_error** error);

/**
 * @brief How often something has landed in each cell, over the runs so far.
 *
 * @param study The study.
 * @param side 0 or 1.
 * @param edge An `EMB_EDGE_` constant: only the runs in which the side took that edge count.
 * @param what An `EMB_HEAT_` constant.
 * @param[out] counts Row by row, from the south-west.
 * @param capacity How many the array holds; 0, with a NULL array, asks only for the count.
 * @param[out] needed Optional: how many there are.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_CAPACITY.
 */
EMB_API emb_status emb_study_heat(const emb_study* study, int32_t side, int32_t edge, int32_t what,
                                  int64_t* counts, size_t capacity, size_t* needed,
                                  emb_error** error);

/**
 * @brief Surveys a scenario's table: each edge's cover, sight and ways to the objectives.
 *
 * It tests the sight between every two of some thousands of points, so it takes about a second on a
 * crowded table. A role or an option that changes the table and is not given is assumed, and the
 * answer says how.
 *
 * @param scenario The scenario.
 * @param supposed A JSON object with any of `roles` (role to side) and `options` (option to value);
 *   or NULL for neither.
 * @param size Its length in bytes.
 * @param[out] json The survey, as `survey.schema.json` has it. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT for an unknown role, option or value.
 */
EMB_API emb_status emb_scenario_survey(const emb_scenario* scenario, const char* supposed,
                                       size_t size, emb_text** json, emb_error** error);

/**
 * @brief The same for a game, with the terrain and objectives that its players have laid.
 *
 * It holds no secret, so any viewer may be shown it.
 *
 * @param game The game.
 * @param[out] json The survey. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if the edges are not yet settled.
 */
EMB_API emb_status emb_game_survey(const emb_game* game, emb_text** json, emb_error** error);

#ifdef __cplusplus
}
#endif

#endif
