#include "game/scene.hpp"

#include <algorithm>

#include "game/polygons.hpp"
#include "model/quantities.hpp"

namespace embattle {
namespace {

// From the bottom up. Hills lie under the rest, low ones first.
int layer_of(Terrain kind) {
  switch (kind) {
    case Terrain::hill: return 0;
    case Terrain::field: return 1;
    case Terrain::woods:
    case Terrain::wetland:
    case Terrain::rough: return 2;
    case Terrain::village:
    case Terrain::manor: return 3;
    case Terrain::water:
    case Terrain::impassable: return 4;
    case Terrain::road: return 5;
    case Terrain::ruins:
    case Terrain::building: return 6;
    case Terrain::hedge:
    case Terrain::wall: break;
  }
  return 7;
}

// Solid ground in a ruin or a building is its walls or its rubble, and must show.
int layer_of(const Feature& feature, const std::vector<Feature>& all) {
  const auto surrounds_it = [&](const Feature& other) {
    return layer_of(other.kind) == layer_of(Terrain::ruins) &&
           overlaps(other.region.bounds(), feature.region.bounds());
  };
  const bool is_indoors =
      feature.kind == Terrain::impassable && std::any_of(all.begin(), all.end(), surrounds_it);
  return layer_of(is_indoors ? Terrain::wall : feature.kind);
}

void show_terrain(Scene& scene, const View& view) {
  const std::vector<int> numbers = view.terrain_numbers();
  for (const Feature& feature : view.terrain()) {
    scene.terrain.push_back({scene_id(feature, numbers[scene.terrain.size()]), feature});
  }
  stack_terrain(scene.terrain, view.terrain());
}

void show_areas(Scene& scene, const View& view) {
  for (const KnownArea& area : view.areas()) {
    const bool is_zone = area.is_zone && area.owner;
    (is_zone ? scene.zones : scene.areas)
        .push_back({scene_id(area), *area.name, area.owner, *area.region});
  }
  for (KnownSector& sector : view.sectors()) {
    scene.sectors.push_back({scene_id("sector", sector.side, sector.player->name),
                             sector.player->name, sector.side, std::move(sector.region)});
  }
}

void show_lines(Scene& scene, const View& view) {
  const Table& table = view.table();
  const Edge taken = view.edge(Side::first).value_or(table.first_edge);
  const Edge edge = std::min(taken, opposite(taken));
  const Length depth = view.deployment().flank_depth;
  // On a table with four edges, nobody knows where the flanks are until the edges are taken.
  if (depth > 0 && (!table.all_round || view.edge(Side::first))) {
    for (const Flank flank : {Flank::left, Flank::right}) {
      const Length right = flank == Flank::left ? depth : table.along(edge) - depth;
      scene.lines.push_back(
          {"flank/" + std::string(word(flank_of(edge, flank))),
           SceneLine::Kind::flank,
           {table.seen_from(edge, right, 0), table.seen_from(edge, right, table.across(edge))}});
    }
  }
  if (view.mid_line()) {
    const Box line = table.mid_band(edge, 0);
    scene.lines.push_back({"mid_line", SceneLine::Kind::mid_line, {line.low, line.high}});
  }
}

// R2: with the leading stands that wait there.
void show_entries(Scene& scene, const View& view) {
  for (const KnownEntry& entry : view.entries()) {
    std::vector<std::string> waiting;
    for (const KnownGroup& known : view.groups()) {
      if (known.stand && known.group->side == entry.side && known.entry == *entry.name)
        waiting.push_back(known.group->name);
    }
    const Pose pose{entry.at, facing_from(view.edge(entry.side).value_or(Edge::south))};
    scene.pieces.push_back({scene_id("entry", entry.side, *entry.name), ScenePiece::Kind::entry,
                            entry.side, *entry.name, Base(), pose, false, std::move(waiting)});
  }
}

// Laid terrain and objectives are shown among their own kinds.
void show_pieces(Scene& scene, const View& view) {
  using Kind = ScenePiece::Kind;
  for (const KnownPiece& known : view.pieces()) {
    const Layable& piece = *known.piece;
    if (piece.kind != PieceKind::works && piece.kind != PieceKind::token) continue;
    scene.pieces.push_back({scene_id("piece", known.side, known.name),
                            piece.kind == PieceKind::works ? Kind::works : Kind::token,
                            known.side,
                            known.name,
                            piece.base,
                            known.pose,
                            known.hidden,
                            {}});
  }
  for (const KnownWorks& works : view.works()) {
    scene.pieces.push_back({scene_id("works", works.side, works.digger->name),
                            works.kind == WorksKind::trench ? Kind::trench : Kind::revetment,
                            works.side,
                            std::string(word(works.kind)),
                            works.base,
                            works.pose,
                            !works.seen,
                            {}});
  }
  for (const KnownBlind& blind : view.blinds()) {
    std::vector<std::string> holds;
    if (blind.own) holds.push_back(blind.group != nullptr ? blind.group->name : "dummy");
    scene.pieces.push_back({scene_id("blind", blind.side, std::to_string(blind.number)),
                            Kind::blind, blind.side, blind_name(blind.number),
                            view.deployment().blind_base, blind.pose, false, std::move(holds)});
  }
}

std::vector<SceneModel> models_shown(const KnownUnit& known) {
  const Unit& unit = *known.unit;
  if (known.squad == nullptr) return {{unit.base, known.pose.at, false, known.commands()}};
  std::vector<SceneModel> models;
  models.reserve(known.squad->models.size());
  for (const Model& model : known.squad->models)
    models.push_back({*model.base, model.at, model.is_leaders, false});
  if (known.commands()) {
    const auto leaders = std::find_if(models.begin(), models.end(),
                                      [](const SceneModel& model) { return model.is_leaders; });
    (unit.commander || leaders == models.end() ? models.front() : *leaders).commands = true;
  }
  return models;
}

void show_units(Scene& scene, const View& view) {
  for (const KnownUnit& known : view.units()) {
    if (!known.has_own_base()) continue;
    const Unit& unit = *known.unit;
    std::vector<std::string> cargo;
    if (unit.carries) {
      for (const Unit* carried : view.cargo_of(known)) cargo.push_back(carried->name);
    }
    scene.units.push_back({scene_id("unit", unit.side, unit.name), unit.side, unit.name,
                           unit.unit_class, known.pose, !known.seen,
                           known.squad != nullptr && unit.formation.files > 0, models_shown(known),
                           known.leader != nullptr ? known.leader->name : "", std::move(cargo)});
  }
}

void show_objectives(Scene& scene, const View& view) {
  const std::vector<KnownPiece> pieces = view.pieces();
  const auto facing_of = [&](const KnownObjective& objective) {
    const auto laid = std::find_if(pieces.begin(), pieces.end(), [&](const KnownPiece& piece) {
      return &piece.piece->base == objective.base && piece.name == objective.name;
    });
    return laid != pieces.end() ? laid->pose.facing : 0;
  };
  for (const KnownObjective& known : view.objectives()) {
    const std::string number = std::to_string(known.number);
    const bool is_card = known.site != Site::fixed;
    const Base card = base_of_card(view.card_length());
    const Base marker = known.base != nullptr ? *known.base : Base();
    scene.objectives.push_back({"objective/" + number,
                                known.name.empty() ? "Objective " + number : known.name, known.at,
                                facing_of(known), is_card, is_card ? card : marker, known.face_up,
                                known.card, known.value, known.defender, known.holder});
  }
}

std::string reserve_in_words(const KnownGroup& known) {
  const std::string text = known.group->name +
                           (known.way->is_usual ? "" : " by " + known.way->name) +
                           (known.note != nullptr ? " [" + *known.note + "]" : "");
  if (known.progress == Progress::lost) return text + " (lost)";
  if (known.progress == Progress::ready) return text + " (ready)";
  if (known.ready) return text + " (turn " + std::to_string(*known.ready) + ")";
  return known.town != nullptr ? text + " (at " + *known.town + ")" : text;
}

}  // namespace

bool SceneUnit::commands() const {
  return std::any_of(models.begin(), models.end(),
                     [](const SceneModel& model) { return model.commands; });
}

// The side goes by its number, so that no two names can make the same id.
std::string scene_id(std::string_view kind, Side side, std::string_view name) {
  return std::string(kind) + (side == Side::first ? "/0/" : "/1/") + std::string(name);
}

std::string scene_id(const Feature& feature, int number) {
  return feature.laid_by ? scene_id("piece", *feature.laid_by, feature.name)
                         : "terrain/" + std::to_string(number);
}

std::string scene_id(const KnownArea& area) {
  return (area.is_zone && area.owner ? "zone/" : "area/") + std::to_string(area.number);
}

Scene scene_of(const View& view) {
  Scene scene;
  scene.title = view.title();
  scene.viewer = view.viewer();
  if (view.in_battle()) scene.turn = view.turn();
  scene.table = view.table();
  for (const Side side : kSides) {
    scene.sides[side] = {
        view.name_of(side),   view.colour_of(side), view.edge(side), view.score(side), {},
        view.flank_note(side)};
  }
  for (const KnownGroup& known : view.groups()) {
    if (known.own && known.progress != Progress::entered)
      scene.sides[known.group->side].reserves.push_back(reserve_in_words(known));
  }
  if (view.shows_procedure()) {
    scene.settled = view.options();
    for (auto& role : view.roles()) scene.settled.push_back(std::move(role));
  }
  show_terrain(scene, view);
  show_areas(scene, view);
  show_lines(scene, view);
  show_entries(scene, view);
  show_pieces(scene, view);
  show_units(scene, view);
  show_objectives(scene, view);
  return scene;
}

void stack_terrain(std::vector<SceneFeature>& shown, const std::vector<Feature>& all) {
  const auto layer = [&](const Feature& feature) {
    return std::pair{layer_of(feature, all), feature.kind == Terrain::hill ? feature.height : 0};
  };
  std::stable_sort(shown.begin(), shown.end(), [&](const SceneFeature& a, const SceneFeature& b) {
    return layer(a.feature) < layer(b.feature);
  });
}

Polygon hull_around(const SceneUnit& unit, Length margin, int round_corners) {
  std::vector<Point> corners;
  for (const SceneModel& model : unit.models) {
    const Base base{model.base.shape, model.base.frontage + 2 * margin,
                    model.base.depth + 2 * margin};
    const Polygon own = corners_of(base, {model.at, unit.pose.facing}, round_corners);
    corners.insert(corners.end(), own.begin(), own.end());
  }
  return convex_hull(std::move(corners));
}

}  // namespace embattle
