#include "game/field_queries.hpp"

#include <algorithm>

#include "game/field_scene.hpp"
#include "game/nearest.hpp"
#include "game/tracing.hpp"
#include "geometry/contour.hpp"
#include "geometry/nearness.hpp"
#include "rules/steps/move.hpp"
#include "state/ground.hpp"
#include "state/sight.hpp"

namespace embattle {
namespace {

Subject subject_in(const State& state, const Fitting& fitting) {
  return subject_of(state, state.unit(fitting.unit).side, UnitOrBlind{fitting.unit});
}

// From a base or a point.
template <typename Shape>
Length gap_from(const Shape& shape, const Field& field, int id) {
  const auto gap_to = [&](const auto& other) {
    return least_range([&](Length range) { return is_near(shape, other, range); });
  };
  const Field::Thing& thing = field.thing(id);
  switch (thing.kind) {
    case Field::Kind::base: return gap_to(Footprint(field.state().base_of(thing.unit), thing.pose));
    case Field::Kind::terrain: return gap_to(field.feature(id).region);
    case Field::Kind::objective: break;
  }
  return gap_to(Box{thing.pose.at, thing.pose.at});
}

}  // namespace

Objection check_fit(const Field& field, const Fitting& fitting, Pose pose) {
  const State& state = field.state();
  const Unit& unit = state.unit(fitting.unit);
  const Footprint base(unit.base, pose);
  if (const Objection objection = check_on_table(state.table(), base)) return objection;
  if (!fitting.where.clauses.empty()) {
    if (const Objection objection = check(state, fitting.where, subject_in(state, fitting), base))
      return objection;
  }
  return check_clear(state, unit.side, base, {fitting.unit});
}

Obstacle obstacle_to(const Field& field, const Fitting& fitting, Pose pose,
                     const Refusal& refusal) {
  const State& state = field.state();
  const auto of_unit = [&](UnitId unit) {
    const auto is_it = [&](const auto& entry) {
      return entry.second.kind == Field::Kind::base && entry.second.unit == unit;
    };
    return base_scene_id(std::find_if(field.things().begin(), field.things().end(), is_it)->first);
  };
  const auto of_feature = [&](std::size_t place) {
    return terrain_scene_id(field.terrain_ids()[place]);
  };
  const Posed posed{
      subject_in(state, fitting), {Footprint(state.unit(fitting.unit).base, pose)}, pose.at};
  return obstacle_to(state, posed, refusal, {of_unit, of_feature});
}

Move as_a_move(const Field& field, const Fitting& fitting, Pose pose) {
  return {field.state().unit(fitting.unit).side, {fitting.unit}, pose.at, pose.facing};
}

std::optional<Point> nearest_fit(const Field& field, const Fitting& fitting, Pose wanted) {
  const State& state = field.state();
  const Subject subject = subject_in(state, fitting);
  const std::vector<Footprint> bases{{state.base_of(fitting.unit), Pose{{}, wanted.facing}}};
  const Box box = hull_of(bounds(state, fitting.where, subject, bases.front().reach()));
  if (is_empty(box)) return std::nullopt;
  return nearest_legal(
      wanted.at, box,
      [&](Box near) { return contours(state, {&fitting.where}, subject, bases, near); },
      [&](Point at) { return !check_fit(field, fitting, {at, wanted.facing}); });
}

Length gap_between(const Field& field, int one, int other) {
  const auto is_terrain = [&](int id) { return field.thing(id).kind == Field::Kind::terrain; };
  if (is_terrain(one)) std::swap(one, other);
  if (is_terrain(one))
    throw InputError("both of these are terrain; measure from a base, an objective or a point");
  const Field::Thing& from = field.thing(one);
  if (from.kind == Field::Kind::objective) return gap_from(from.pose.at, field, other);
  return gap_from(Footprint(field.state().base_of(from.unit), from.pose), field, other);
}

Length gap_between(const Field& field, int id, Point p) { return gap_from(p, field, id); }

std::vector<int> terrain_at(const Field& field, Point p) {
  std::vector<int> ids;
  const std::vector<Feature>& features = field.state().ground().features;
  for (std::size_t i = 0; i < features.size(); ++i) {
    if (features[i].region.contains(p)) ids.push_back(field.terrain_ids()[i]);
  }
  return ids;
}

std::vector<int> bases_in_sight(const Field& field, Point eye) {
  std::vector<int> ids;
  for (const auto& [id, thing] : field.things()) {
    if (thing.kind == Field::Kind::base && in_sight(field.state().ground(), eye, thing.pose.at))
      ids.push_back(id);
  }
  return ids;
}

// Sight changes at the edge of a feature, and at the edge of its shadow.
std::vector<HoledPolygon> ground_in_sight(const Field& field, Point eye) {
  field.need_on_table(eye);
  const Table& table = field.state().table();
  const Ground& ground = field.state().ground();
  std::vector<Contour> changes(1);
  add_curves(changes[0].curves, polygon_of(table.box()));
  for (const Feature& feature : ground.features) {
    if (feature.height <= 0) continue;
    const Borders& borders = feature.region.boundary();
    Contour& contour = changes.emplace_back();
    contour.curves = shadow_edges(borders, eye, table.width + table.depth);
    for (const Region::Border& border : borders) contour.curves.push_back(border.curve);
  }
  return nested(trace(table.box(), changes, [&](Point p) {
    return contains(table.box(), p) && in_sight(ground, eye, p);
  }));
}

}  // namespace embattle
