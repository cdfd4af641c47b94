#include "svg/map.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/quantities.hpp"
#include "svg/ground.hpp"
#include "svg/ground_names.hpp"
#include "svg/legend.hpp"
#include "svg/markers.hpp"
#include "svg/textures.hpp"
#include "svg/units.hpp"

namespace embattle::svg {
namespace {

std::string whose(const Scene& scene) {
  if (const auto side = side_of(scene.viewer)) return "as known to " + scene.sides[*side].name;
  return scene.viewer == Viewer::umpire ? "as known to the umpire" : "as known to both sides";
}

void draw_heading(Canvas& canvas, const Scene& scene) {
  const Table& table = scene.table;
  const double size =
      std::min(24.0, (kPageWidth - 2 * kMargin) / (width_of(scene.title, 1) * kBoldWider));
  canvas.text({kMargin, 34}, size, scene.title, {{"font-weight", "bold"}});
  const std::string when = !scene.turn        ? "Setting up"
                           : *scene.turn == 0 ? "Ready for turn 1"
                                              : "Turn " + std::to_string(*scene.turn);
  canvas.text({kMargin, 53}, 12.5,
              when + ", " + whose(scene) + ". " + number(in_units(table.width)) + " \xC3\x97 " +
                  table.in_words(table.depth) + "; north is up.",
              {{"fill", kFaintInk}});
}

// Each side's name, along its own edge.
void draw_banner(Sheet& sheet, Side side) {
  const SceneSide& shown = sheet.scene.sides[side];
  if (!shown.edge) return;
  const Edge edge = *shown.edge;
  const Table& table = sheet.scene.table;
  const Dot middle = sheet.frame.dot(table.seen_from(edge, table.along(edge) / 2, 0));
  constexpr std::array<Dot, 4> kOutward = {{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};
  const Dot out = kOutward[static_cast<std::size_t>(edge)];
  std::string text = shown.name;
  if (shown.score > 0) text += ", scoring " + std::to_string(shown.score);
  const SideColours& colours = sheet.liveries[side];
  Canvas& canvas = sheet.canvas;
  canvas.open_at({middle.x + out.x * 42, middle.y + out.y * 34}, out.x * 90, "side");
  canvas.rect(centred_on({0, 0}, width_of(text, 13) * kBoldWider + 22, 20),
              {{"rx", 3}, {"fill", colours.fill}, {"stroke", colours.line}});
  canvas.text({0, 4.6}, 13, text,
              {{"fill", colours.mark}, {"text-anchor", "middle"}, {"font-weight", "bold"}});
  canvas.close("g");
}

}  // namespace

std::string draw_map(const Scene& scene) {
  Sheet sheet(scene);
  const Rect table = sheet.frame.table();
  draw_heading(sheet.canvas, scene);
  draw_ground(sheet);
  draw_rulers(sheet.canvas, scene.table, sheet.frame);
  for (const Side side : kSides) draw_banner(sheet, side);
  Canvas under = std::exchange(sheet.canvas, {});
  draw_pieces(sheet);
  draw_units(sheet);
  draw_small_pieces(sheet);
  draw_objectives(sheet, under);
  name_ground(sheet);
  const NameKey key = sheet.labels.draw(sheet.canvas, sheet.liveries);
  const double height = draw_legend(sheet, key, table.y + table.height + 76);

  Canvas page;
  page.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                    {"class", "embattle"},
                    {"viewBox", "0 0 " + number(kPageWidth) + " " + number(height)},
                    {"role", "img"},
                    {"font-family", "Helvetica, Arial, 'Liberation Sans', sans-serif"},
                    {"fill", kInk}});
  page.add("title", {}, scene.title + ", " + whose(scene));
  page.open("defs", {});
  define_patterns(page, scene.terrain);
  page.close("defs");
  page.rect({0, 0, kPageWidth, height}, {{"fill", kPaper}});
  page.append(under);
  page.append(sheet.canvas);
  page.close("svg");
  return page.text();
}

}  // namespace embattle::svg
