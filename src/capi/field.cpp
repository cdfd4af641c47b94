#include <memory>
#include <string>

#include "capi/boundary.hpp"
#include "documents/read_supposition.hpp"
#include "documents/write_scene.hpp"
#include "game/field_queries.hpp"
#include "game/field_scene.hpp"
#include "game/field_sites.hpp"
#include "game/wording.hpp"
#include "model/names.hpp"
#include "model/quantities.hpp"
#include "state/sight.hpp"
#include "svg/map.hpp"

using namespace embattle;
using namespace embattle::capi;

struct emb_field {
  Field field;
};

namespace {

const Field& field_of(const emb_field* handle) { return need(handle, "field").field; }
Field& field_of(emb_field* handle) { return need(handle, "field").field; }

Pose pose_at(double x, double y, double facing) {
  return {{to_length(x), to_length(y)}, to_facing(facing)};
}

// One that is absurdly far away would be moved nearer, and so be measured wrongly.
Point point_in_reach(double x, double y) {
  const Point p{to_length(x), to_length(y)};
  if (contains(around({0, 0}, 2000 * kUnit), p)) return p;
  throw InputError("this point is more than 2,000 units from the origin");
}

Fitting to_fitting(emb_field* field, int32_t base, const char* terms, size_t size) {
  if (size > 0) need(terms, "terms");
  return field_of(field).fitting(base == EMB_NONE ? std::nullopt : std::optional<int>(base),
                                 size > 0 ? std::string_view(terms, size) : std::string_view());
}

}  // namespace

emb_status emb_field_load(const char* json, size_t size, emb_field** field, emb_error** error) {
  return guarded(error, [&] {
    emb_field*& output = need(field, "field");
    output = new emb_field{Field({&need(json, "the document"), size})};
  });
}

emb_status emb_field_new(const emb_scenario* scenario, int32_t edge, const char* supposed,
                         size_t size, emb_field** field, emb_error** error) {
  return guarded(error, [&] {
    emb_field*& output = need(field, "field");
    const Scenario& rules = need(scenario);
    if (rules.is_imagined()) throw InputError("an imagined game's scenario has no document");
    std::optional<Edge> first_sides;
    if (edge != EMB_NONE) first_sides = constant<Edge>(edge, "edge");
    std::optional<Bindings> bindings;
    if (supposed != nullptr) {
      const Document document = to_document(supposed, size);
      document.root().only({"roles", "options"});
      bindings = read_supposition(document.root(), rules, Side::first).bindings;
    }
    output = new emb_field{Field(rules.source, bindings, first_sides)};
  });
}

void emb_field_free(emb_field* field) { delete field; }

emb_status emb_field_side_find(const emb_field* field, const char* name, size_t size, int32_t* side,
                               emb_error** error) {
  return guarded(error, [&] {
    int32_t& output = need(side, "side");
    output = static_cast<int32_t>(
        side_named(*field_of(field).state().scenario, to_text(name, size, "name")));
  });
}

emb_status emb_field_add_base(emb_field* field, const char* json, size_t size, int32_t* id,
                              emb_error** error) {
  return guarded(error, [&] { put(id, field_of(field).add_base(to_document(json, size).root())); });
}

emb_status emb_field_add_feature(emb_field* field, const char* json, size_t size, int32_t* id,
                                 emb_error** error) {
  return guarded(error,
                 [&] { put(id, field_of(field).add_feature(to_document(json, size).root())); });
}

emb_status emb_field_add_objective(emb_field* field, double x, double y, int32_t* id,
                                   emb_error** error) {
  return guarded(error,
                 [&] { put(id, field_of(field).add_objective({to_length(x), to_length(y)})); });
}

emb_status emb_field_move(emb_field* field, int32_t id, double x, double y, double facing,
                          emb_error** error) {
  return guarded(error, [&] { field_of(field).move(id, pose_at(x, y, facing)); });
}

emb_status emb_field_remove(emb_field* field, int32_t id, emb_error** error) {
  return guarded(error, [&] { field_of(field).remove(id); });
}

emb_status emb_field_position(const emb_field* field, int32_t id, double* x, double* y,
                              double* facing, emb_error** error) {
  return guarded(error, [&] {
    const Pose pose = field_of(field).thing(id).pose;
    put(x, in_units(pose.at.x));
    put(y, in_units(pose.at.y));
    put(facing, in_degrees(pose.facing));
  });
}

emb_status emb_field_feature(const emb_field* field, int32_t id, const char** name,
                             const char** kind, double* height, emb_error** error) {
  return guarded(error, [&] {
    const Feature& feature = field_of(field).feature(id);
    put(name, feature.name.c_str());
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each word is a literal
    put(kind, feature.look.is_own ? feature.look.name.c_str() : word(feature.kind).data());
    put(height, static_cast<double>(feature.height) / 1000);
  });
}

emb_status emb_field_check(emb_field* field, int32_t base, double x, double y, double facing,
                           const char* terms, size_t size, emb_error** error) {
  return guarded(error, [&] {
    const Fitting fitting = to_fitting(field, base, terms, size);
    const Pose pose = pose_at(x, y, facing);
    const Objection refusal = check_fit(field->field, fitting, pose);
    if (!refusal) return EMB_OK;
    if (error != nullptr) {
      refuse(*refusal,
             explain(field->field.state(), as_a_move(field->field, fitting, pose), *refusal),
             obstacle_to(field->field, fitting, pose, *refusal));
    }
    return EMB_ERROR_RULE;
  });
}

emb_status emb_field_nearest(emb_field* field, int32_t base, double x, double y, double facing,
                             const char* terms, size_t size, int32_t* found, double* near_x,
                             double* near_y, emb_error** error) {
  return guarded(error, [&] {
    need_all({found, near_x, near_y}, "found, near_x, near_y");
    const Fitting fitting = to_fitting(field, base, terms, size);
    const std::optional<Point> at = nearest_fit(field->field, fitting, pose_at(x, y, facing));
    *found = at ? 1 : 0;
    if (!at) return;
    *near_x = in_units(at->x);
    *near_y = in_units(at->y);
  });
}

emb_status emb_field_distance(const emb_field* field, int32_t one, int32_t other, double* distance,
                              emb_error** error) {
  return guarded(error, [&] {
    need(distance, "distance") = in_units(gap_between(field_of(field), one, other));
  });
}

emb_status emb_field_distance_to(const emb_field* field, int32_t id, double x, double y,
                                 double* distance, emb_error** error) {
  return guarded(error, [&] {
    need(distance, "distance") = in_units(gap_between(field_of(field), id, point_in_reach(x, y)));
  });
}

emb_status emb_field_terrain_at(const emb_field* field, double x, double y, int32_t* ids,
                                size_t capacity, size_t* needed, emb_error** error) {
  return guarded(error, [&] {
    give(terrain_at(field_of(field), point_in_reach(x, y)), ids, capacity, needed);
  });
}

emb_status emb_field_level_at(const emb_field* field, double x, double y, double* level,
                              emb_error** error) {
  return guarded(error, [&] {
    const std::int64_t height = level_at(field_of(field).state().ground(), point_in_reach(x, y));
    need(level, "level") = static_cast<double>(height) / 1000;
  });
}

emb_status emb_field_sees(const emb_field* field, double x, double y, double to_x, double to_y,
                          int32_t* sees, emb_error** error) {
  return guarded(error, [&] {
    const Ground& ground = field_of(field).state().ground();
    need(sees, "sees") = in_sight(ground, point_in_reach(x, y), point_in_reach(to_x, to_y)) ? 1 : 0;
  });
}

emb_status emb_field_bases_in_sight(const emb_field* field, double x, double y, int32_t* ids,
                                    size_t capacity, size_t* needed, emb_error** error) {
  return guarded(error, [&] {
    give(bases_in_sight(field_of(field), point_in_reach(x, y)), ids, capacity, needed);
  });
}

emb_status emb_field_ground_in_sight(const emb_field* field, double x, double y, emb_text** json,
                                     emb_error** error) {
  return guarded(error, [&] {
    emb_text*& output = need(json, "json");
    give(output, write_geometry(ground_in_sight(field_of(field), point_in_reach(x, y))));
  });
}

emb_status emb_field_site(const emb_field* field, int32_t side, int32_t site, emb_text** json,
                          emb_error** error) {
  return guarded(error, [&] {
    emb_text*& output = need(json, "json");
    const auto wanted = static_cast<Site>(in_range(site, 0, EMB_SITE_OPEN, "site"));
    give(output, takes_a_point(wanted)
                     ? write_geometry(ground_of_site(field_of(field), to_side(side), wanted))
                     : write_geometry(points_of_site(field_of(field), to_side(side), wanted)));
  });
}

emb_status emb_field_scene(const emb_field* field, emb_text** json, emb_error** error) {
  return guarded(error, [&] {
    emb_text*& output = need(json, "json");
    give(output, write_scene(scene_of(field_of(field))));
  });
}

emb_status emb_field_svg(const emb_field* field, emb_text** svg, emb_error** error) {
  return guarded(error, [&] {
    emb_text*& output = need(svg, "svg");
    give(output, svg::draw_map(scene_of(field_of(field))));
  });
}
