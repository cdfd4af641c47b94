// The values that every outgoing document is made of.
#pragma once

#include "game/view.hpp"
#include "json/json.hpp"
#include "model/quantities.hpp"

namespace embattle {

// A whole number is written without a fraction.
inline Json number_json(double value) {
  const auto whole = static_cast<std::int64_t>(value);
  return static_cast<double>(whole) == value ? Json(whole) : Json(value);
}
inline Json length_json(Length length) { return number_json(in_units(length)); }
inline Json point_json(Point p) { return Json::array({length_json(p.x), length_json(p.y)}); }
inline Json facing_json(Facing facing) { return number_json(in_degrees(facing)); }

inline Json base_json(const Base& base) {
  if (base.shape == BaseShape::round) return {{"diameter", length_json(base.frontage)}};
  Json size = point_json({base.frontage, base.depth});
  return base.shape == BaseShape::oval ? Json{{"oval", size}} : size;
}

template <typename Enum>
Json word_json(Enum value) {
  return word(value);
}

// Null, or what `write` makes of the value.
template <typename T, typename Write>
Json maybe(const std::optional<T>& value, Write write) {
  return value ? Json(write(*value)) : Json();
}
template <typename T>
Json maybe(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}
inline Json card_json(std::optional<Card> card) {
  return maybe(card, [](Card known) { return name_of(known); });
}

template <typename List, typename Write>
Json list_json(const List& list, Write write) {
  Json items = Json::array();
  for (const auto& item : list) items.push_back(write(item));
  return items;
}

// Names for the ids of one scenario.
struct Names {
  const Scenario& scenario;

  Json operator()(Side side) const { return scenario.armies[side].name; }
  Json operator()(std::optional<Side> side) const { return side ? (*this)(*side) : Json(); }
  Json operator()(UnitId id) const { return id ? Json(scenario.units[id].name) : Json(); }
  Json operator()(GroupId id) const { return id ? Json(scenario.groups[id].name) : Json(); }

  Json operator()(WayId id) const { return scenario.ways[id].name; }
  Json operator()(Tag tag) const { return tag ? Json(scenario.tags[tag]) : Json(); }
  Json operator()(PieceCopy copy) const { return name_of(scenario, copy); }

  // Sets each of "ways", "notes", "join" and "embark" that has something to say.
  void add(Json& object, const Assignments& given) const {
    const auto add_pairs = [&](const char* key, const auto& pairs, const auto& things) {
      Json named = Json::object();
      for (const auto& [one, other] : pairs) named.add(things[one].name, (*this)(other));
      if (!pairs.empty()) object.add(key, std::move(named));
    };
    add_pairs("ways", given.ways, scenario.groups);
    add_pairs("notes", given.notes, scenario.groups);
    add_pairs("join", given.joins, scenario.units);
    add_pairs("embark", given.embarks, scenario.units);
  }

  // Sets "unit" or "blind".
  void add(Json& object, UnitOrBlind piece) const {
    if (piece.is_blind()) object.add("blind", blind_name(piece.blind));
    if (piece.unit) object.add("unit", (*this)(piece.unit));
  }
};

inline void add_models(Json& object, const std::vector<Point>& models) {
  if (!models.empty()) object.add("models", list_json(models, point_json));
}

// As straight lines.
Json boundary_json(const Region& region);
Json feature_json(const Feature& feature);

inline void add_pose(Json& object, Pose pose) {
  object.add("at", point_json(pose.at));
  object.add("facing", facing_json(pose.facing));
}

}  // namespace embattle
