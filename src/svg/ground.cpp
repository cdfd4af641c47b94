#include "svg/ground.hpp"

#include "model/quantities.hpp"
#include "svg/outline.hpp"
#include "svg/symbols.hpp"
#include "svg/textures.hpp"

namespace embattle::svg {
namespace {

Path line_between(const Frame& frame, Point a, Point b) {
  return Path().move(frame.dot(a).x, frame.dot(a).y).line(frame.dot(b).x, frame.dot(b).y);
}

// The distance between numbers on a ruler: 6 in or 10 cm, unless that would be too close or far.
Length ruler_step(const Table& table, const Frame& frame) {
  const bool inches = table.measure == Measure::inches;
  for (const Length step : inches ? std::array<Length, 6>{1, 6, 12, 24, 60, 120}
                                  : std::array<Length, 6>{1, 5, 10, 20, 50, 100}) {
    if (frame.pixels(step * kUnit) >= 42) return step * kUnit;
  }
  return 200 * kUnit;
}

void draw_grid(Canvas& canvas, const Table& table, const Frame& frame) {
  const Length step = ruler_step(table, frame);
  canvas.open("g", {{"stroke", kFaintInk}, {"stroke-opacity", 0.16}, {"stroke-width", 0.7}});
  for (Length x = step; x < table.width; x += step) {
    canvas.path(line_between(frame, {x, 0}, {x, table.depth}), {});
  }
  for (Length y = step; y < table.depth; y += step) {
    canvas.path(line_between(frame, {0, y}, {table.width, y}), {});
  }
  canvas.close("g");
}

// All the verges go under all the surfaces, so that roads join. A road is no bridge (G2), so the
// banks of what it crosses show through.
void draw_roads(Canvas& canvas, const std::vector<SceneFeature>& terrain, const Frame& frame) {
  for (const auto& [id, feature] : terrain) {
    if (feature.kind == Terrain::road)
      draw_verge(canvas, outline_of(feature.region, frame), feature);
  }
  for (const auto& [id, feature] : terrain) {
    if (feature.kind == Terrain::road)
      draw_surface(canvas, outline_of(feature.region, frame), feature, id);
  }
  for (const auto& [id, feature] : terrain) {
    if (bars_bases(feature.kind)) draw_bank(canvas, outline_of(feature.region, frame), feature);
  }
}

void draw_features(Canvas& canvas, const std::vector<SceneFeature>& terrain, const Frame& frame) {
  bool roads_drawn = false;
  for (const auto& [id, feature] : terrain) {
    if (feature.kind != Terrain::road) {
      draw_terrain(canvas, outline_of(feature.region, frame), feature, id);
    } else if (!roads_drawn) {
      draw_roads(canvas, terrain, frame);
      roads_drawn = true;
    }
  }
}

void draw_areas(Sheet& sheet) {
  const auto outline = [&](const SceneArea& area) { return outline_of(area.region, sheet.frame); };
  const auto colours = [&](const SceneArea& area) {
    return sheet.liveries[area.side.value_or(Side::first)];
  };
  for (const SceneArea& sector : sheet.scene.sectors)
    draw_sector(sheet.canvas, outline(sector), colours(sector), sector.id);
  for (const SceneArea& zone : sheet.scene.zones)
    draw_zone(sheet.canvas, outline(zone), colours(zone), zone.id);
  for (const SceneArea& area : sheet.scene.areas)
    draw_area(sheet.canvas, outline(area), area.side ? colours(area).line : kFaintInk, area.id);
}

}  // namespace

void draw_area(Canvas& canvas, const Path& outline, std::string_view colour, std::string_view id) {
  canvas.path(outline, {{"class", "area"},
                        {"data-id", id},
                        {"fill", "none"},
                        {"stroke", colour},
                        {"stroke-width", 1.1},
                        {"stroke-dasharray", "7 3 1 3 1 3"}});
}

void draw_zone(Canvas& canvas, const Path& outline, const SideColours& colours,
               std::string_view id) {
  const std::string& colour = colours.line;
  canvas.path(outline, {{"class", "zone"},
                        {"data-id", id},
                        {"fill", colour},
                        {"fill-opacity", 0.06},
                        {"stroke", colour},
                        {"stroke-width", 1.6},
                        {"stroke-dasharray", colours.dark ? "10 4" : "3 3"}});
}

// A broad, faint line, which a zone's or an area's may run along.
void draw_sector(Canvas& canvas, const Path& outline, const SideColours& colours,
                 std::string_view id) {
  canvas.path(outline, {{"class", "sector"},
                        {"data-id", id},
                        {"fill", "none"},
                        {"stroke", colours.line},
                        {"stroke-opacity", 0.16},
                        {"stroke-width", 6}});
}

void draw_line(Canvas& canvas, const Path& line, SceneLine::Kind kind, std::string_view id) {
  const bool mid = kind == SceneLine::Kind::mid_line;
  canvas.path(line, {{"class", mid ? "mid-line" : "flank-line"},
                     {"data-id", id},
                     {"stroke", mid ? kInk : kFaintInk},
                     {"stroke-width", 1.2},
                     {"stroke-dasharray", mid ? "12 4 2 4" : "1.5 4"}});
}

void draw_ground(Sheet& sheet) {
  Canvas& canvas = sheet.canvas;
  const Frame& frame = sheet.frame;
  const Rect area = frame.table();
  // An inner svg element clips what it holds, and needs no id that two maps on a page could share.
  canvas.open("svg", {{"x", area.x},
                      {"y", area.y},
                      {"width", area.width},
                      {"height", area.height},
                      {"viewBox", number(area.x) + " " + number(area.y) + " " + number(area.width) +
                                      " " + number(area.height)}});
  canvas.rect(area, {{"fill", "#fbfaf3"}});
  draw_features(canvas, sheet.scene.terrain, frame);
  draw_grid(canvas, sheet.scene.table, frame);
  draw_areas(sheet);
  for (const SceneLine& line : sheet.scene.lines)
    draw_line(canvas, line_between(frame, line.ends.from, line.ends.to), line.kind, line.id);
  canvas.close("svg");
}

void draw_rulers(Canvas& canvas, const Table& table, const Frame& frame) {
  const Rect area = frame.table();
  const Length step = ruler_step(table, frame);
  const Length tick = frame.pixels(kUnit) >= 4 ? kUnit : step;
  const double right = area.x + area.width;
  const double bottom = area.y + area.height;
  Path ticks;
  canvas.open("g", {{"class", "ruler"}, {"fill", kFaintInk}, {"text-anchor", "middle"}});
  for (Length along = 0; along <= std::max(table.width, table.depth); along += tick) {
    const bool numbered = along % step == 0;
    const double size = numbered ? 7 : 3;
    const Dot at = frame.dot({along, along});
    const std::string figure = number(in_units(along));
    if (along <= table.width) {
      ticks.move(at.x, area.y)
          .line(at.x, area.y - size)
          .move(at.x, bottom)
          .line(at.x, bottom + size);
      if (numbered) canvas.text({at.x, area.y - 10}, 10, figure);
      if (numbered) canvas.text({at.x, bottom + 18}, 10, figure);
    }
    if (along <= table.depth) {
      ticks.move(area.x, at.y).line(area.x - size, at.y).move(right, at.y).line(right + size, at.y);
      if (numbered) canvas.text({area.x - 17, at.y + 3.5}, 10, figure);
      if (numbered) canvas.text({right + 17, at.y + 3.5}, 10, figure);
    }
  }
  canvas.path(ticks, {{"stroke", kInk}, {"stroke-width", 0.7}});
  canvas.rect(area,
              {{"class", "table"}, {"fill", "none"}, {"stroke", kInk}, {"stroke-width", 1.4}});
  canvas.close("g");
}

}  // namespace embattle::svg
