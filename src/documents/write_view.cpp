#include "documents/values.hpp"
#include "documents/write.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

Json side_json(const View& view, std::optional<Side> side) {
  return maybe(side, [&](Side known) { return view.name_of(known); });
}

template <typename Write>
Json by_side(const View& view, Write write) {
  Json object = Json::object();
  for (const Side side : kSides) object.add(view.name_of(side), write(side));
  return object;
}

Json name_json(const Unit* unit) { return unit != nullptr ? Json(unit->name) : Json(); }

void add_company(Json& object, const View& view, const KnownUnit& known) {
  const Unit& unit = *known.unit;
  if (known.leader != nullptr) object.add("leader", known.leader->name);
  if (known.host != nullptr) object.add("host", known.host->name);
  if (unit.carries) object.add("cargo", list_json(view.cargo_of(known), name_json));
  if (const Army* army = view.army(unit.side); army != nullptr && !army->players.empty())
    object.add("player", army->players[static_cast<std::size_t>(unit.player)].name);
  if (known.squad == nullptr) return;
  const std::vector<Model>& models = known.squad->models;
  object.add("bases", list_json(models, [](const Model& model) { return base_json(*model.base); }));
  if (!known.has_own_base()) return;
  object.add("models", list_json(models, [](const Model& model) { return point_json(model.at); }));
  object.add("coherent", view.is_coherent(known));
}

Json listed_json(const View& view, const Unit* unit) {
  return {{"name", unit->name},
          {"type", unit->type},
          {"group", view.name_of(unit->group)},
          {"class", word(unit->unit_class)},
          {"base", base_json(unit->base)},
          {"commander", unit->commander},
          {"models", std::max(static_cast<int>(unit->models.size()), 1)},
          {"points", number_json(static_cast<double>(unit->points) / 1000)},
          {"tags", list_json(unit->written_tags, [&](Tag tag) { return view.name_of(tag); })}};
}

Json piece_json(const View& view, const KnownPiece& known) {
  const Layable& piece = *known.piece;
  Json object = {
      {"side", view.name_of(known.side)}, {"name", known.name},     {"piece", piece.name},
      {"kind", word(piece.kind)},         {"hidden", known.hidden}, {"tags", view.tags_of(known)}};
  add_pose(object, known.pose);
  object.add("base", piece.base.frontage > 0 ? base_json(piece.base) : Json());
  for (const Feature& feature : view.terrain()) {
    if (!feature.laid_by || feature.name != known.name) continue;
    object.add(
        {{"terrain", feature.look.is_own ? feature.look.name : std::string(word(feature.kind))},
         {"boundary", boundary_json(feature.region)}});
  }
  return object;
}

Json unit_json(const View& view, const KnownUnit& known) {
  const Unit& unit = *known.unit;
  Json object = {{"side", view.name_of(unit.side)},
                 {"name", unit.name},
                 {"type", unit.type},
                 {"group", *known.group},
                 {"status", word(known.status)},
                 {"class", word(unit.unit_class)},
                 {"base", base_json(unit.base)},
                 {"commander", known.commands()}};
  add_company(object, view, known);
  if (view.speaks_for(unit.side)) {
    object.add("static", unit.is_static);
    object.add("cost", unit.cost);
    object.add("move", length_json(unit.move));
    if (view.shows_procedure())
      object.add("points", number_json(static_cast<double>(unit.points) / 1000));
  }
  if (view.shows_procedure()) object.add("tags", view.tags_of(known));
  if (known.is_placed()) {
    object.add("mode", word(known.mode));
    if (known.blind != 0) object.add("blind", blind_name(known.blind));
    add_pose(object, known.pose);
    object.add("cover", known.mode == Mode::dug_in ? Json("medium") : Json());
    object.add("sees_commander", maybe(view.sees_commander(known)));
  }
  if (!unit.meta.empty() && view.speaks_for(unit.side))
    object.add("meta", Json::Written{unit.meta});
  return object;
}

Json group_json(const View& view, const KnownGroup& known) {
  constexpr std::array<const char*, 6> kStatuses = {"",      "reserve", "reserve",
                                                    "ready", "entered", "lost"};
  const Side side = known.group->side;
  Json object = {{"side", view.name_of(side)},
                 {"name", known.group->name},
                 {"status", kStatuses[static_cast<std::size_t>(known.progress)]},
                 {"town", known.town != nullptr ? Json(*known.town) : Json()},
                 {"entry", known.entry.empty() ? Json() : Json(known.entry)},
                 {"at", maybe(known.stand, point_json)},
                 {"ready", maybe(known.ready)}};
  if (known.way != nullptr) {
    object.add("entry_moves", known.way->entry_moves);
    object.add("entry_dice", known.way->entry_dice);
    if (view.shows_procedure()) object.add("way", known.way->name);
  }
  if (known.note != nullptr) object.add("note", *known.note);
  return object;
}

Json blind_json(const View& view, const KnownBlind& blind) {
  Json object = {{"side", view.name_of(blind.side)}, {"name", blind_name(blind.number)}};
  add_pose(object, blind.pose);
  object.add("base", base_json(view.deployment().blind_base));
  if (blind.own) object.add("group", blind.group != nullptr ? Json(blind.group->name) : Json());
  return object;
}

Json works_json(const View& view, const KnownWorks& works) {
  Json object = {{"side", view.name_of(works.side)}, {"kind", word(works.kind)}};
  add_pose(object, works.pose);
  object.add("base", base_json(works.base));
  return object;
}

Json objective_json(const View& view, const KnownObjective& objective) {
  return {{"number", objective.number},
          {"name", objective.name.empty() ? Json() : Json(objective.name)},
          {"site", word(objective.site)},
          {"at", point_json(objective.at)},
          {"unit", objective.carrier != nullptr ? Json(objective.carrier->name) : Json()},
          {"defender", side_json(view, objective.defender)},
          {"holder", side_json(view, objective.holder)},
          {"face_up", objective.face_up},
          {"card", card_json(objective.card)},
          {"value", maybe(objective.value)}};
}

Json pairs_json(const std::vector<std::pair<std::string, std::string>>& pairs) {
  Json object = Json::object();
  for (const auto& [key, value] : pairs) object.add(key, value);
  return object;
}

Json entry_json(const View& view, const KnownEntry& entry) {
  return {{"side", view.name_of(entry.side)}, {"name", *entry.name}, {"at", point_json(entry.at)}};
}

}  // namespace

std::string write_view(const View& view) {
  const auto list = [&](const auto& items, auto write) {
    return list_json(items, [&](const auto& item) { return write(view, item); });
  };
  Json flank = Json::object();
  for (const Side side : kSides) {
    if (const auto note = view.flank_note(side)) flank.add(view.name_of(side), word(*note));
  }
  Json object = {
      {"phase", view.in_battle() ? "battle" : "setup"},
      {"turn", view.turn()},
      {"edges", by_side(view, [&](Side side) { return maybe(view.edge(side), word_json<Edge>); })},
      {"mid_line", maybe(view.mid_line(), length_json)},
      {"deck", {{"remaining", view.cards_remaining()}}},
      {"score", by_side(view, [&](Side side) { return view.score(side); })},
      {"flank", flank},
      {"units", list(view.units(), unit_json)},
      {"groups", list(view.groups(), group_json)},
      {"entries", list(view.entries(), entry_json)},
      {"blinds", list(view.blinds(), blind_json)},
      {"works", list(view.works(), works_json)},
      {"objectives", list(view.objectives(), objective_json)}};
  if (view.shows_procedure())
    object.add({{"roles", pairs_json(view.roles())},
                {"options", pairs_json(view.options())},
                {"pieces", list(view.pieces(), piece_json)}});
  if (view.list_of(Side::first))
    object.add("lists",
               by_side(view, [&](Side side) { return list(*view.list_of(side), listed_json); }));
  Json::List added;
  for (const Feature& feature : view.terrain()) {
    if (feature.added > 0) added.push_back(feature_json(feature));
  }
  if (!added.empty()) object.add("added_terrain", std::move(added));
  return object.dump();
}

std::string write_texts(const std::vector<std::string>& texts) { return Json(texts).dump(); }

std::string write_outline(const std::vector<Polygon>& rings) {
  // With no tree, which would take as long as the tracing.
  constexpr int kPlaces = 4;  // of a tick
  std::string text = "[";
  for (const Polygon& ring : rings) {
    text += text.back() == '[' ? "[" : ",[";
    for (const Point p : ring) {
      text += text.back() == '[' ? "[" : ",[";
      text.append(decimal(p.x, kPlaces)).append(",").append(decimal(p.y, kPlaces)).append("]");
    }
    text += ']';
  }
  return text + ']';
}

}  // namespace embattle
