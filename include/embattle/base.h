/**
 * @file
 * @brief Statuses, errors, text and viewers: what every other header uses.
 */
#ifndef EMBATTLE_BASE_H
#define EMBATTLE_BASE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @def EMB_API
 * @brief Marks what the library exports. Define EMB_STATIC when you link the static library on
 * Windows; the CMake target does so for you.
 */
#if defined(EMB_STATIC)
#define EMB_API
#elif defined(_WIN32) && defined(EMB_BUILDING)
#define EMB_API __declspec(dllexport)
#elif defined(_WIN32)
#define EMB_API __declspec(dllimport)
#else
#define EMB_API __attribute__((visibility("default")))
#endif

/**
 * @page errors Errors and ownership
 *
 * A call that can fail returns an #emb_status, and takes an `emb_error**` last. Pass NULL there
 * if the status is enough. Otherwise it is set to NULL on success, and on failure to a new error
 * that you free with emb_error_free(); it is NULL then too if there was no memory for one.
 *
 * Besides what its own entry lists, any such call may return #EMB_ERROR_ARGUMENT for a NULL
 * pointer or an index or constant out of range, #EMB_ERROR_INPUT for text that is not UTF-8 or for
 * work past a stated limit, #EMB_ERROR_MEMORY, and #EMB_ERROR_INTERRUPTED if its thread watches an
 * #emb_interrupt. On failure nothing has changed, and no output is written except a `needed` count.
 * No call throws, aborts, prints or opens a file.
 *
 * The library keeps no pointer that you pass it. Each handle that it gives you is yours to free,
 * and a handle keeps alive whatever it was made from, so they may be freed in any order. Text is
 * UTF-8. Scenarios and road tables may be shared between threads; any other handle serves one
 * thread at a time.
 */

/** @brief What a call that can fail returns: #EMB_OK or one of the `EMB_ERROR_` constants. */
typedef int32_t emb_status;

/**
 * @name Statuses
 * @{
 */
#define EMB_OK 0                /**< It worked. */
#define EMB_ERROR_ARGUMENT 1    /**< A NULL pointer, or an index or constant out of range. */
#define EMB_ERROR_INPUT 2       /**< A document, name or number that cannot be used. */
#define EMB_ERROR_RULE 3        /**< The rules refuse the action. */
#define EMB_ERROR_CAPACITY 4    /**< Your array is too short; see the `needed` count. */
#define EMB_ERROR_MEMORY 5      /**< Memory ran out. */
#define EMB_ERROR_UNSOLVED 6    /**< The odds could not be worked out to full precision. */
#define EMB_ERROR_INTERNAL 7    /**< A fault in the library. */
#define EMB_ERROR_INTERRUPTED 8 /**< It was asked to stop; see interrupt.h. */
/** @} */

/**
 * @name Sides and viewers
 * The two sides are 0 and 1, in the scenario's order.
 * @{
 */
#define EMB_NONE (-1)   /**< No side, unit, card or other index. */
#define EMB_UMPIRE (-2) /**< Sees everything, and may take any action. */
#define EMB_PUBLIC (-3) /**< Sees what both sides know, and may take no action. */
/** @} */

/**
 * @brief Text that the library has made for you, such as JSON or SVG.
 */
typedef struct emb_text emb_text;

/**
 * @brief Why a call failed.
 */
typedef struct emb_error emb_error;

/**
 * @brief The version of the library that is running.
 *
 * @return Text such as "1.2.0", which lasts for good.
 */
EMB_API const char* emb_version(void);

/**
 * @brief Draws all 64 bits of a seed from the system.
 *
 * @param[out] seed The seed.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INTERNAL if the system has no source of chance.
 */
EMB_API emb_status emb_seed_draw(uint64_t* seed, emb_error** error);

/**
 * @brief The characters of a text.
 *
 * @param text The text, or NULL.
 * @return They end with a zero, and last until the text is freed. "" for NULL.
 */
EMB_API const char* emb_text_data(const emb_text* text);

/**
 * @brief The length of a text.
 *
 * @param text The text, or NULL.
 * @return Its bytes, not counting the final zero. 0 for NULL.
 */
EMB_API size_t emb_text_size(const emb_text* text);

/**
 * @brief Frees a text.
 *
 * @param text The text, or NULL.
 */
EMB_API void emb_text_free(emb_text* text);

/**
 * @brief A stable word for the cause, for programs to test.
 *
 * A refusal has one of the reasons that the manual lists, such as "overlap". Other failures have
 * "bad_argument", "bad_input", "short_array", "no_memory", "unsolved", "interrupted" or "internal".
 *
 * @param failure The error, or NULL.
 * @return The word. It lasts until the error is freed. "" for NULL.
 */
EMB_API const char* emb_error_reason(const emb_error* failure);

/**
 * @brief The cause, for people to read. Its wording may change between releases.
 *
 * @param failure The error, or NULL.
 * @return The message, which starts with the path if there is one. It lasts until the error is
 *   freed. "" for NULL.
 */
EMB_API const char* emb_error_message(const emb_error* failure);

/**
 * @brief Where in a document the fault is.
 *
 * @param failure The error, or NULL.
 * @return A path such as "sides[0].units[2].type", or "". It lasts until the error is freed. "" for
 *   NULL.
 */
EMB_API const char* emb_error_path(const emb_error* failure);

/**
 * @brief The rule that refused an action.
 *
 * @param failure The error, or NULL.
 * @return Its number in the manual, such as "C10", or "". It lasts until the error is freed. "" for
 *   NULL.
 */
EMB_API const char* emb_error_rule(const emb_error* failure);

/**
 * @name What is told of an obstacle
 * @{
 */
#define EMB_OBSTACLE_KIND 0 /**< Such as "unit", "terrain" or "edge"; the manual lists them. */
#define EMB_OBSTACLE_NAME 1 /**< Its name. */
#define EMB_OBSTACLE_SIDE 2 /**< The name of its side, if it has one. */
#define EMB_OBSTACLE_ID 3   /**< Its id in the acting side's scene, if it is drawn there. */
/** @} */

/**
 * @brief What was in the way of a placing, a laying or a move; or what it had to be in or near.
 *
 * It is always something that the acting side can see. For `no_room` it is the unit or the piece
 * that has none, and for a refused `next_turn` the unit or the group that the turn waits on.
 *
 * @param failure The error, or NULL.
 * @param part An `EMB_OBSTACLE_` constant.
 * @return That part of it, which lasts until the error is freed. "" if there is none, and for NULL.
 */
EMB_API const char* emb_error_obstacle(const emb_error* failure, int32_t part);

/**
 * @brief By how much a placing, a laying or a move missed: how deep, how far out or how far short.
 *
 * @param failure The error, or NULL.
 * @return A length in the table's unit, which is at least 0.001. It is 0 if the fault is not one of
 *   length, and for NULL.
 */
EMB_API double emb_error_amount(const emb_error* failure);

/**
 * @brief Frees an error.
 *
 * @param failure The error, or NULL.
 */
EMB_API void emb_error_free(emb_error* failure);

#ifdef __cplusplus
}
#endif

#endif
