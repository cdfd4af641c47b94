#include "game/field_scene.hpp"

#include <string>

#include "where/targets.hpp"

namespace embattle {
namespace {

void show_drawn_areas(Scene& scene, const Field& field) {
  const State& state = field.state();
  for (std::size_t i = 0; i < field.drawn_areas(); ++i) {
    const Area& area = state.scenario->areas[i];
    const Region* region = region_of(state, area);
    if (region == nullptr) continue;
    const bool is_zone = area.is_zone && area.owner;
    const auto owner = area.owner ? state.bindings.roles[area.owner] : std::nullopt;
    const KnownArea known{&area.name, area.is_zone, owner, region, static_cast<int>(i) + 1};
    (is_zone ? scene.zones : scene.areas).push_back({scene_id(known), area.name, owner, *region});
  }
}

SceneUnit base_shown(int id, const Unit& unit, Pose pose) {
  const SceneModel model{unit.base, pose.at, false, unit.commander};
  return {base_scene_id(id), unit.side, unit.name, unit.unit_class, pose, false, false,
          {model},           "",        {}};
}

SceneObjective objective_shown(const Objective& objective) {
  const std::string number = std::to_string(objective.number);
  const Marker* marker = objective.marker;
  const bool is_named = marker != nullptr && !marker->name.empty();
  return {"objective/" + number,
          is_named ? marker->name : "Objective " + number,
          objective.at,
          0,
          false,
          Base(),
          true,
          std::nullopt,
          marker != nullptr ? marker->value : 1,
          objective.defender,
          objective.holder};
}

}  // namespace

Scene scene_of(const Field& field) {
  const State& state = field.state();
  Scene scene;
  scene.title = state.scenario->name;
  scene.table = state.table();
  for (const Side side : kSides) {
    const Army& army = state.army(side);
    scene.sides[side] = {army.name, army.colour, state.sides[side].edge, 0, {}, std::nullopt};
  }
  for (const int id : field.terrain_ids())
    scene.terrain.push_back({terrain_scene_id(id), field.feature(id)});
  stack_terrain(scene.terrain, state.ground().features);
  show_drawn_areas(scene, field);
  for (const auto& [id, thing] : field.things()) {
    if (thing.kind == Field::Kind::base)
      scene.units.push_back(base_shown(id, state.unit(thing.unit), thing.pose));
  }
  for (const Objective& objective : state.objectives)
    scene.objectives.push_back(objective_shown(objective));
  return scene;
}

}  // namespace embattle
