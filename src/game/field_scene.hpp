// A field as a map draws it. An item's id ends with the field's own: "terrain/1", "base/7".
#pragma once

#include <string>

#include "game/field.hpp"
#include "game/scene.hpp"

namespace embattle {

inline std::string base_scene_id(int id) { return "base/" + std::to_string(id); }
inline std::string terrain_scene_id(int id) { return "terrain/" + std::to_string(id); }

Scene scene_of(const Field& field);

}  // namespace embattle
