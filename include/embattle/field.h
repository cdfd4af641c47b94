/**
 * @file
 * @brief A table with no game: fitting, distance, sight and objective sites.
 */
#ifndef EMBATTLE_FIELD_H
#define EMBATTLE_FIELD_H

#include <embattle/base.h>
#include <embattle/objectives.h>
#include <embattle/placement.h>
#include <embattle/scenario.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @brief A table with terrain, bases and objectives on it, each of which has an id.
 *
 * It has no turns and no secrets. Threads may share one for the calls that take it as `const`,
 * while no other call is running.
 */
typedef struct emb_field emb_field;

/**
 * @brief Makes a field from a document.
 *
 * It has a `table`, and may have a scenario's `terrain`, `terrain_kinds`, `areas` and `tags`. Side
 * 0 holds the table's first edge, and each side is named after its edge. A whole scenario will also
 * do. A feature's id is its place in `terrain`, from 1.
 *
 * @param json The document.
 * @param size Its bytes.
 * @param[out] field Free it with emb_field_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT, with the path of the key at fault.
 */
EMB_API emb_status emb_field_load(const char* json, size_t size, emb_field** field,
                                  emb_error** error);

/**
 * @brief Makes a field of a scenario's table, terrain, areas and markers, with no unit on it.
 *
 * @param scenario The scenario.
 * @param edge The `EMB_EDGE_` constant that side 0 holds; or #EMB_NONE for its fixed edge, or else
 *   the table's first.
 * @param supposed A JSON object with `roles` (role to side) and `options` (option to value), or
 *   NULL.
 * @param size Its bytes.
 * @param[out] field Free it with emb_field_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if side 0 cannot hold that edge, or the table depends on a role
 *   or an option that is left open.
 */
EMB_API emb_status emb_field_new(const emb_scenario* scenario, int32_t edge, const char* supposed,
                                 size_t size, emb_field** field, emb_error** error);

/**
 * @brief Frees a field.
 *
 * @param field The field, or NULL.
 */
EMB_API void emb_field_free(emb_field* field);

/**
 * @brief Finds a side by its name.
 *
 * @param field The field.
 * @param name The name.
 * @param size Its bytes.
 * @param[out] side 0 or 1.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if neither side has that name.
 */
EMB_API emb_status emb_field_side_find(const emb_field* field, const char* name, size_t size,
                                       int32_t* side, emb_error** error);

/**
 * @brief Puts a base on the field, whether or not it fits there.
 *
 * @param field The field.
 * @param json An object with a `base` and an `at`, as a scenario's unit has them. It may have a
 *   `facing` (0), a `side` by name or index (0), a `name`, `tags`, a `class` and `commander`.
 * @param size Its bytes.
 * @param[out] id Optional: its id.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT for a fault in the object, or if `at` is off the table.
 */
EMB_API emb_status emb_field_add_base(emb_field* field, const char* json, size_t size, int32_t* id,
                                      emb_error** error);

/**
 * @brief Puts a feature on the field, whatever stands there.
 *
 * @param field The field.
 * @param json An object like an item of a scenario's `terrain`.
 * @param size Its bytes.
 * @param[out] id Optional: its id.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT for a fault in the object.
 */
EMB_API emb_status emb_field_add_feature(emb_field* field, const char* json, size_t size,
                                         int32_t* id, emb_error** error);

/**
 * @brief Puts an objective on the field, whether or not the point is a site.
 *
 * @param field The field.
 * @param x East.
 * @param y North.
 * @param[out] id Optional: its id.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if the point is off the table.
 */
EMB_API emb_status emb_field_add_objective(emb_field* field, double x, double y, int32_t* id,
                                           emb_error** error);

/**
 * @brief Moves a base, a feature or an objective, whether or not it fits there.
 *
 * A feature moves by the centre of its bounds as it was drawn, when its facing was 0.
 *
 * @param field The field.
 * @param id The id of a base, a feature or an objective.
 * @param x East.
 * @param y North.
 * @param facing Degrees clockwise from north.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if nothing has that id, or if the point or the whole feature
 *   would be off the table.
 */
EMB_API emb_status emb_field_move(emb_field* field, int32_t id, double x, double y, double facing,
                                  emb_error** error);

/**
 * @brief Takes a base, a feature or an objective off the field. Its id is never used again.
 *
 * @param field The field.
 * @param id The id of a base, a feature or an objective.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if nothing has that id.
 */
EMB_API emb_status emb_field_remove(emb_field* field, int32_t id, emb_error** error);

/**
 * @brief Where something is, as emb_field_move() has it. Every output is optional.
 *
 * @param field The field.
 * @param id The id of a base, a feature or an objective.
 * @param[out] x East.
 * @param[out] y North.
 * @param[out] facing Degrees clockwise from north.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if nothing has that id.
 */
EMB_API emb_status emb_field_position(const emb_field* field, int32_t id, double* x, double* y,
                                      double* facing, emb_error** error);

/**
 * @brief What a feature is. Every output is optional.
 *
 * The texts last until the field's terrain next changes, or the field is freed.
 *
 * @param field The field.
 * @param id The id of a feature.
 * @param[out] name Its name, or "".
 * @param[out] kind Its kind, such as "woods".
 * @param[out] height Its height.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if no feature has that id.
 */
EMB_API emb_status emb_field_feature(const emb_field* field, int32_t id, const char** name,
                                     const char** kind, double* height, emb_error** error);

/**
 * @brief Says whether a base would fit at a point (G2), and meet a `where` there.
 *
 * Nothing on the field changes. It is not `const` because it keeps the last `terms`, so that the
 * same ones are read only once. With no `error` to fill, it then allocates nothing.
 *
 * @param field The field.
 * @param base The id of a base, which is never in its own way; or #EMB_NONE for one that `terms`
 *   describes.
 * @param x East.
 * @param y North.
 * @param facing Degrees clockwise from north.
 * @param terms A JSON object that may have a `where`, as a step does. With #EMB_NONE it also has
 *   the keys of emb_field_add_base() but `at` and `facing`. NULL for none.
 * @param size Its bytes; 0 for none.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_RULE if it would not, with the reason that a game gives;
 *   #EMB_ERROR_INPUT for a fault in the terms, an id that no base has, or a number that is not
 *   finite.
 */
EMB_API emb_status emb_field_check(emb_field* field, int32_t base, double x, double y,
                                   double facing, const char* terms, size_t size,
                                   emb_error** error);

/**
 * @brief The nearest point at which emb_field_check() would pass.
 *
 * @param field The field.
 * @param base The id of a base, which is never in its own way; or #EMB_NONE for one that `terms`
 *   describes.
 * @param x East.
 * @param y North.
 * @param facing Degrees clockwise from north.
 * @param terms A JSON object that may have a `where`, as a step does. With #EMB_NONE it also has
 *   the keys of emb_field_add_base() but `at` and `facing`. NULL for none.
 * @param size Its bytes; 0 for none.
 * @param[out] found 1; or 0 if there is no such point, and then the next two are left alone.
 * @param[out] near_x East.
 * @param[out] near_y North.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT as for emb_field_check().
 */
EMB_API emb_status emb_field_nearest(emb_field* field, int32_t base, double x, double y,
                                     double facing, const char* terms, size_t size, int32_t* found,
                                     double* near_x, double* near_y, emb_error** error);

/**
 * @brief The distance between the nearest points of two things, as a `where` measures it.
 *
 * @param field The field.
 * @param one The id of a base, a feature or an objective.
 * @param other Another.
 * @param[out] distance Rounded up to 0.0001. It is 0 if they touch or overlap.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if nothing has that id, or both are features.
 */
EMB_API emb_status emb_field_distance(const emb_field* field, int32_t one, int32_t other,
                                      double* distance, emb_error** error);

/**
 * @brief The distance from something to a point, which is 0 inside it.
 *
 * @param field The field.
 * @param id The id of a base, a feature or an objective.
 * @param x East.
 * @param y North.
 * @param[out] distance Rounded up to 0.0001.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if nothing has that id, or a number is not finite or is more
 *   than 2,000 from the origin.
 */
EMB_API emb_status emb_field_distance_to(const emb_field* field, int32_t id, double x, double y,
                                         double* distance, emb_error** error);

/**
 * @brief The features that a point is in, boundaries included.
 *
 * @param field The field.
 * @param x East.
 * @param y North.
 * @param[out] ids Their ids, in order.
 * @param capacity How many the array holds; 0, with a NULL array, asks only for the count.
 * @param[out] needed Optional: how many there are.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_CAPACITY; #EMB_ERROR_INPUT if a number is not finite, or is more than
 *   2,000 from the origin.
 */
EMB_API emb_status emb_field_terrain_at(const emb_field* field, double x, double y, int32_t* ids,
                                        size_t capacity, size_t* needed, emb_error** error);

/**
 * @brief The height of the highest hill that a point is in, or 0 (G3).
 *
 * @param field The field.
 * @param x East.
 * @param y North.
 * @param[out] level The height.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if a number is not finite, or is more than 2,000 from the
 *   origin.
 */
EMB_API emb_status emb_field_level_at(const emb_field* field, double x, double y, double* level,
                                      emb_error** error);

/**
 * @brief Whether two points are in sight of each other (G3). Bases never block sight.
 *
 * @param field The field.
 * @param x East.
 * @param y North.
 * @param to_x The other's east.
 * @param to_y The other's north.
 * @param[out] sees 1 or 0.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if a number is not finite, or is more than 2,000 from the
 *   origin.
 */
EMB_API emb_status emb_field_sees(const emb_field* field, double x, double y, double to_x,
                                  double to_y, int32_t* sees, emb_error** error);

/**
 * @brief The bases whose centres are in sight of a point.
 *
 * @param field The field.
 * @param x East.
 * @param y North.
 * @param[out] ids Their ids, in order.
 * @param capacity How many the array holds; 0, with a NULL array, asks only for the count.
 * @param[out] needed Optional: how many there are.
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_CAPACITY; #EMB_ERROR_INPUT if a number is not finite, or is more than
 *   2,000 from the origin.
 */
EMB_API emb_status emb_field_bases_in_sight(const emb_field* field, double x, double y,
                                            int32_t* ids, size_t capacity, size_t* needed,
                                            emb_error** error);

/**
 * @brief All of the table that is in sight of a point.
 *
 * @param field The field.
 * @param x East.
 * @param y North.
 * @param[out] json A GeoJSON MultiPolygon, within 0.01 of the true border. Free it with
 *   emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK; #EMB_ERROR_INPUT if the point is off the table.
 */
EMB_API emb_status emb_field_ground_in_sight(const emb_field* field, double x, double y,
                                             emb_text** json, emb_error** error);

/**
 * @brief Where an objective card may go at one kind of site (O2, O3).
 *
 * The site #EMB_SITE_OPEN is empty while any other is not.
 *
 * @param field The field.
 * @param side 0 or 1: the side on whose half the card goes.
 * @param site An `EMB_SITE_` constant, but not #EMB_SITE_FIXED.
 * @param[out] json A GeoJSON MultiPoint for a depot, a battery or a guard, and otherwise a
 *   MultiPolygon. Either may be empty. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_field_site(const emb_field* field, int32_t side, int32_t site,
                                  emb_text** json, emb_error** error);

/**
 * @brief Everything on the field, for you to draw, in the form of emb_game_scene().
 *
 * Its own ids end those of the items, as in "terrain/1", "objective/3" and, among the `units`,
 * "base/7".
 *
 * @param field The field.
 * @param[out] json The scene. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_field_scene(const emb_field* field, emb_text** json, emb_error** error);

/**
 * @brief A map of the field.
 *
 * @param field The field.
 * @param[out] svg The map. Free it with emb_text_free().
 * @param[out] error Optional; see @ref errors.
 * @return #EMB_OK.
 */
EMB_API emb_status emb_field_svg(const emb_field* field, emb_text** svg, emb_error** error);

#ifdef __cplusplus
}
#endif

#endif
