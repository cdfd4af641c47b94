#include "svg/legend.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "svg/frame.hpp"
#include "svg/ground.hpp"
#include "svg/symbols.hpp"
#include "svg/textures.hpp"
#include "text/text.hpp"

namespace embattle::svg {
namespace {

constexpr double kSize = 12;
constexpr Shape kSample{BaseShape::rectangle, 26, 16};

// Sets items in rows, left to right.
class Flow {
 public:
  Flow(Canvas& canvas, double top) : canvas_(canvas), y_(top) {}

  template <typename Draw>
  void key(const std::string& text, Draw draw) {
    make_room(38 + width_of(text, kSize), 30);
    canvas_.open_at({x_ + 15, y_ - 4}, 0, "key");
    draw();
    canvas_.close("g");
    canvas_.text({x_ + 37, y_}, kSize, text);
    x_ += 54 + width_of(text, kSize);
  }
  void note(const std::string& text, std::string_view colour, bool bold) {
    const double width = width_of(text, kSize) * (bold ? kBoldWider : 1.04);
    make_room(width, 18);
    canvas_.text({x_, y_}, kSize, text, {{"fill", colour}, {"font-weight", bold ? "bold" : ""}});
    x_ += 8 + width;
  }
  void end_row(double height) {
    if (x_ == kMargin) return;
    x_ = kMargin;
    y_ += height;
  }
  void skip(double height) { y_ += height; }
  [[nodiscard]] double y() const { return y_; }

 private:
  void make_room(double width, double height) {
    if (x_ + width > kPageWidth - kMargin) end_row(height);
  }

  Canvas& canvas_;
  double x_ = kMargin;
  double y_;
};

template <typename Enum>
std::string spaced(Enum value) {
  std::string text(word(value));
  std::replace(text.begin(), text.end(), '_', ' ');
  return text;
}

// Null if none passes.
template <typename Item, typename Test>
const Item* first_of(const std::vector<Item>& items, Test test) {
  const auto found = std::find_if(items.begin(), items.end(), test);
  return found == items.end() ? nullptr : &*found;
}

template <typename Item, typename Test>
bool has_one(const std::vector<Item>& items, Test test) {
  return first_of(items, test) != nullptr;
}

void draw_sample_squad(Canvas& canvas, const SideColours& colours, bool ranked) {
  const Rect ranks = centred_on({0, 0}, 27, 18);
  if (!ranked) {
    const Path outline =
        Path().move(-9, -7).line(9, -7).arc(7, true, {9, 7}).line(-9, 7).arc(7, true, {-9, -7});
    draw_huddle(canvas, outline, colours, false);
  }
  open_models(canvas, {BaseShape::round, 9, 9}, colours, false, ranked);
  for (const double x : {-9, 0, 9}) {
    if (!ranked) draw_model(canvas, BaseShape::round, centred_on({x, 0}, 8.5, 8.5));
    for (const double y : {-4.5, 4.5}) {
      if (ranked) draw_model(canvas, BaseShape::rectangle, centred_on({x, y}, 9, 9));
    }
  }
  canvas.close("g");
  if (ranked) draw_tray(canvas, ranks, colours, false);
}

void key_units(Sheet& sheet, Flow& flow) {
  Canvas& canvas = sheet.canvas;
  const std::vector<SceneUnit>& units = sheet.scene.units;
  for (const Side side : kSides) {
    flow.key(sheet.scene.sides[side].name,
             [&] { draw_base(canvas, kSample, sheet.liveries[side], std::nullopt, false); });
  }
  if (units.empty()) return;
  const SideColours& colours = sheet.liveries[units.front().side];
  std::set<UnitClass> classes;
  for (const SceneUnit& unit : units) classes.insert(unit.unit_class);
  for (const UnitClass unit_class : classes)
    flow.key(spaced(unit_class), [&] { draw_base(canvas, kSample, colours, unit_class, false); });
  if (has_one(units, [](auto& unit) { return unit.models.size() > 1 && !unit.ranked; }))
    flow.key("squad", [&] { draw_sample_squad(canvas, colours, false); });
  if (has_one(units, [](auto& unit) { return unit.ranked; }))
    flow.key("in ranks", [&] { draw_sample_squad(canvas, colours, true); });
  if (has_one(units, [](auto& unit) { return unit.commands(); }))
    flow.key("commander", [&] { draw_star(canvas, {0, 0}, 8, true); });
  if (has_one(units, [](auto& unit) { return !unit.leader.empty() && !unit.commands(); }))
    flow.key("leader", [&] { draw_star(canvas, {0, 0}, 8, false); });
  if (has_one(units, [](auto& unit) { return !unit.cargo.empty(); })) {
    flow.key("carrying 2 units", [&] {
      draw_base(canvas, kSample, colours, std::nullopt, false);
      draw_cargo(canvas, centred_on({0, 0}, kSample.width, kSample.depth), 2, colours);
    });
  }
  if (const SceneUnit* unseen = first_of(units, [](auto& unit) { return unit.unseen; })) {
    flow.key("unseen by the enemy",
             [&] { draw_base(canvas, kSample, sheet.liveries[unseen->side], std::nullopt, true); });
  }
}

void draw_sample_piece(Canvas& canvas, const ScenePiece& piece, const SideColours& colours) {
  using Kind = ScenePiece::Kind;
  const Shape shape{piece.base.shape, piece.base.frontage > 0 ? 18.0 : 0.0, 18};
  switch (piece.kind) {
    case Kind::blind: draw_blind(canvas, kSample, colours, 0); break;
    case Kind::entry: draw_entry_arrow(canvas, colours); break;
    case Kind::token:
    case Kind::works:
      draw_token(canvas, shape, colours, piece.unseen);
      if (piece.kind == Kind::works) draw_works(canvas, shape, WorksKind::trench);
      break;
    case Kind::trench:
    case Kind::revetment:
      canvas.open_at({0, piece.kind == Kind::trench ? 8.0 : 2.0}, 0, "");
      draw_works(canvas, {BaseShape::rectangle, 20, 10},
                 piece.kind == Kind::trench ? WorksKind::trench : WorksKind::revetment);
      canvas.close("g");
      break;
  }
}

void key_pieces(Sheet& sheet, Flow& flow) {
  std::map<ScenePiece::Kind, const ScenePiece*> kinds;
  for (const ScenePiece& piece : sheet.scene.pieces) kinds.emplace(piece.kind, &piece);
  for (const auto& kind : kinds) {
    const ScenePiece& sample = *kind.second;
    flow.key(sample.kind == ScenePiece::Kind::entry ? "entry town" : spaced(sample.kind),
             [&] { draw_sample_piece(sheet.canvas, sample, sheet.liveries[sample.side]); });
  }
}

void key_ground(Sheet& sheet, Flow& flow) {
  Canvas& canvas = sheet.canvas;
  const Scene& scene = sheet.scene;
  const Path swatch = Path().move(-15, -10).line(15, -10).line(15, 10).line(-15, 10).close();
  const Path line = Path().move(-15, 0).line(15, 0);
  const Path strip = Path().move(-15, -4).line(15, -4).line(15, 4).line(-15, 4).close();
  std::map<std::pair<Terrain, std::string>, const Feature*> kinds;
  for (const auto& [id, feature] : scene.terrain)
    kinds[{feature.kind, feature.look.name}] = &feature;
  for (const auto& kind : kinds) {
    const Feature& sample = *kind.second;
    const bool narrow = sample.kind == Terrain::road || is_fence(sample.kind);
    flow.key(kind_of(sample), [&] { draw_terrain(canvas, narrow ? strip : swatch, sample, ""); });
  }
  for (const Side side : kSides) {
    if (!has_one(scene.zones, [&](auto& zone) { return zone.side == side; })) continue;
    flow.key(scene.sides[side].name + " zone",
             [&] { draw_zone(canvas, swatch, sheet.liveries[side], ""); });
  }
  if (!scene.sectors.empty()) {
    const SideColours& colours = sheet.liveries[scene.sectors.front().side.value_or(Side::first)];
    flow.key("player's sector", [&] { draw_sector(canvas, swatch, colours, ""); });
  }
  if (!scene.areas.empty())
    flow.key("named area", [&] { draw_area(canvas, swatch, kFaintInk, ""); });
  for (const SceneLine::Kind kind : {SceneLine::Kind::flank, SceneLine::Kind::mid_line}) {
    if (!has_one(scene.lines, [&](auto& one) { return one.kind == kind; })) continue;
    flow.key(kind == SceneLine::Kind::flank ? "flank zone" : "mid line",
             [&] { draw_line(canvas, line, kind, ""); });
  }
}

void key_objectives(Sheet& sheet, Flow& flow) {
  for (const bool face_up : {true, false}) {
    const SceneObjective* found =
        first_of(sheet.scene.objectives, [&](auto& one) { return one.face_up == face_up; });
    if (found == nullptr) continue;
    flow.key(face_up ? "objective" : "face down", [&] {
      found->is_card ? draw_card(sheet.canvas, 26, found->card, face_up)
                     : draw_marker(sheet.canvas, found->value.value_or(0));
    });
  }
}

// In columns, each read downwards.
void key_names(Sheet& sheet, Flow& flow, const NameKey& key, std::optional<Side> side) {
  constexpr double kFont = 10.5;
  constexpr double kRow = 14;
  constexpr double kWidth = kPageWidth - 2 * kMargin;
  std::vector<const NameKey::Entry*> entries;
  double widest = 0;
  for (const NameKey::Entry& entry : key.entries) {
    if (entry.side != side) continue;
    entries.push_back(&entry);
    widest = std::max(widest, width_of(entry.text, kFont) * 1.04 + 36);
  }
  if (entries.empty()) return;
  const SideColours* colours = side ? &sheet.liveries[*side] : nullptr;
  flow.note(side ? sheet.scene.sides[*side].name : "Places", side ? colours->line : kInk, true);
  flow.end_row(17);
  const auto columns = static_cast<std::size_t>(std::max(kWidth / widest, 1.0));
  const std::size_t rows = (entries.size() + columns - 1) / columns;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::size_t column = i / rows;
    const Dot at{kMargin + static_cast<double>(column) * widest,
                 flow.y() + static_cast<double>(i % rows) * kRow};
    sheet.canvas.open("g",
                      {{"class", "name"}, {"data-for", entries[i]->id}, {"text-anchor", "middle"}});
    draw_badge(sheet.canvas, entries[i]->mark, 9.5, {at.x + 11, at.y - 3.6}, colours);
    sheet.canvas.text({at.x + 26, at.y}, kFont, entries[i]->text, {{"text-anchor", "start"}});
    sheet.canvas.close("g");
  }
  flow.skip(static_cast<double>(rows) * kRow + 10);
}

void note_reserves(Flow& flow, const SceneSide& side, const std::string& colour) {
  if (!side.reserves.empty()) flow.note(side.name + " reserves:", colour, true);
  for (const std::string& group : side.reserves)
    flow.note(group + (&group == &side.reserves.back() ? "." : ","), kInk, false);
  if (side.flank_note) {
    flow.note(side.name + " flank note:", colour, true);
    flow.note(spaced(*side.flank_note) + ".", kInk, false);
  }
  flow.end_row(20);
}

}  // namespace

double draw_legend(Sheet& sheet, const NameKey& key, double top) {
  sheet.canvas.open("g", {{"class", "legend"}});
  Flow flow(sheet.canvas, top);
  key_units(sheet, flow);
  key_pieces(sheet, flow);
  flow.end_row(30);
  key_ground(sheet, flow);
  key_objectives(sheet, flow);
  flow.end_row(30);
  for (const Side side : kSides) key_names(sheet, flow, key, side);
  key_names(sheet, flow, key, std::nullopt);
  if (key.left_out > 0) {
    flow.note("The table is too crowded for " + with_commas(key.left_out) +
                  " of its names. On a screen, point at a unit to see its own.",
              kFaintInk, false);
    flow.end_row(20);
  }
  for (const auto& [name, value] : sheet.scene.settled) {
    flow.note(name + ":", kInk, true);
    flow.note(value + ".", kInk, false);
  }
  flow.end_row(20);
  for (const Side side : kSides)
    note_reserves(flow, sheet.scene.sides[side], sheet.liveries[side].line);
  sheet.canvas.close("g");
  return flow.y();
}

}  // namespace embattle::svg
