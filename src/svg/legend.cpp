#include "svg/legend.hpp"

#include <map>
#include <set>

#include "svg/frame.hpp"
#include "svg/ground.hpp"
#include "svg/symbols.hpp"
#include "svg/textures.hpp"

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
    const double width = width_of(text, kSize) * (bold ? kBoldWider : 1);
    make_room(width, 18);
    canvas_.text({x_, y_}, kSize, text, {{"fill", colour}, {"font-weight", bold ? "bold" : ""}});
    x_ += 8 + width;
  }
  void end_row(double height) {
    if (x_ == kMargin) return;
    x_ = kMargin;
    y_ += height;
  }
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

void key_laid(Canvas& canvas, Flow& flow, const View& view) {
  const std::vector<KnownPiece> pieces = view.pieces();
  for (const PieceKind kind : {PieceKind::works, PieceKind::token}) {
    const auto found = std::find_if(pieces.begin(), pieces.end(), [&](const KnownPiece& known) {
      return known.piece->kind == kind;
    });
    if (found == pieces.end()) continue;
    const Base& base = found->piece->base;
    const Shape shape{base.shape, base.frontage > 0 ? 16.0 : 0.0, 16};
    flow.key(spaced(kind), [&] {
      draw_token(canvas, shape, livery_of(view, found->side), found->hidden);
      if (kind == PieceKind::works) draw_works(canvas, shape, Work::trench);
    });
  }
}

void key_pieces(Canvas& canvas, Flow& flow, const View& view) {
  for (const Side side : kSides) {
    flow.key(view.name_of(side),
             [&] { draw_base(canvas, kSample, livery_of(view, side), std::nullopt, false); });
  }
  std::set<UnitClass> classes;
  std::optional<Side> unseen;
  bool commander = false;
  bool squad = false;
  Side sample = Side::second;
  for (const KnownUnit& known : view.units()) {
    if (!known.has_own_base()) continue;
    sample = std::min(sample, known.unit->side);
    classes.insert(known.unit->unit_class);
    commander = commander || known.commands();
    squad = squad || known.squad != nullptr;
    if (!known.seen) unseen = known.unit->side;
  }
  for (const UnitClass unit_class : classes) {
    flow.key(spaced(unit_class),
             [&] { draw_base(canvas, kSample, livery_of(view, sample), unit_class, false); });
  }
  if (squad) {
    flow.key("further model", [&] {
      draw_model(canvas, {BaseShape::round, 14, 14}, livery_of(view, sample), false);
    });
  }
  if (commander) flow.key("commander", [&] { draw_commander_star(canvas, {0, 0}); });
  if (unseen) {
    flow.key("unseen by the enemy",
             [&] { draw_base(canvas, kSample, livery_of(view, *unseen), std::nullopt, true); });
  }
  if (const auto blinds = view.blinds(); !blinds.empty()) {
    flow.key("blind", [&] { draw_blind(canvas, kSample, livery_of(view, blinds[0].side), 0); });
  }
  std::set<Work> works;
  for (const KnownWorks& known : view.works()) works.insert(known.kind);
  for (const Work kind : works) {
    flow.key(spaced(kind), [&] {
      canvas.open_at({0, kind == Work::trench ? 8.0 : 2.0}, 0, "");
      draw_works(canvas, {BaseShape::rectangle, 20, 10}, kind);
      canvas.close("g");
    });
  }
  if (const auto entries = view.entries(); !entries.empty()) {
    flow.key("entry town", [&] { draw_entry_arrow(canvas, livery_of(view, entries[0].side)); });
  }
}

void key_ground(Canvas& canvas, Flow& flow, const View& view) {
  const Path swatch = Path().move(-15, -10).line(15, -10).line(15, 10).line(-15, 10).close();
  const Path line = Path().move(-15, 0).line(15, 0);
  const Path strip = Path().move(-15, -4).line(15, -4).line(15, 4).line(-15, 4).close();
  std::map<std::pair<Terrain, std::string>, const Feature*> kinds;
  for (const Feature& feature : view.terrain()) kinds[{feature.kind, feature.look.name}] = &feature;
  for (const auto& kind : kinds) {
    const Feature& sample = *kind.second;
    const bool narrow = sample.kind == Terrain::road || is_fence(sample.kind);
    flow.key(kind_of(sample), [&] { draw_terrain(canvas, narrow ? strip : swatch, sample); });
  }
  for (const Side side : kSides) {
    if (view.zone(side) == nullptr) continue;
    flow.key(view.name_of(side) + " zone",
             [&] { draw_zone(canvas, swatch, livery_of(view, side)); });
  }
  if (const auto areas = view.areas(); !std::all_of(areas.begin(), areas.end(), is_a_sides_zone))
    flow.key("named area", [&] { draw_area(canvas, swatch, kFaintInk); });
  if (shows_flanks(view)) flow.key("flank zone", [&] { draw_flank_line(canvas, line); });
  if (view.mid_line()) flow.key("mid line", [&] { draw_mid_line(canvas, line); });

  const std::vector<KnownObjective> objectives = view.objectives();
  const auto key_first = [&](const char* text, auto test) {
    const auto found = std::find_if(objectives.begin(), objectives.end(), test);
    if (found == objectives.end()) return;
    flow.key(text, [&] {
      found->site == Site::fixed ? draw_marker(canvas, found->value.value_or(0))
                                 : draw_card(canvas, 26, found->card, found->face_up);
    });
  };
  key_first("objective", [](const KnownObjective& objective) { return objective.face_up; });
  key_first("face down", [](const KnownObjective& objective) { return !objective.face_up; });
}

std::string where_is(const KnownGroup& known) {
  if (known.progress == Progress::lost) return " (lost)";
  if (known.progress == Progress::ready) return " (ready)";
  if (known.ready) return " (turn " + std::to_string(*known.ready) + ")";
  return known.town != nullptr ? " (at " + *known.town + ")" : "";
}

void note_reserves(Flow& flow, const View& view, Side side) {
  const std::string colour = livery_of(view, side).line;
  std::vector<std::string> groups;
  for (const KnownGroup& known : view.groups()) {
    if (known.group->side == side && known.own && known.progress != Progress::entered) {
      groups.push_back(known.group->name + (known.way->is_usual ? "" : " by " + known.way->name) +
                       (known.note != nullptr ? " [" + *known.note + "]" : "") + where_is(known));
    }
  }
  if (!groups.empty()) flow.note(view.name_of(side) + " reserves:", colour, true);
  for (const std::string& group : groups) {
    flow.note(group + (&group == &groups.back() ? "." : ","), kInk, false);
  }
  if (const auto flank = view.flank_note(side)) {
    flow.note(view.name_of(side) + " flank note:", colour, true);
    flow.note(spaced(*flank) + ".", kInk, false);
  }
  flow.end_row(20);
}

void note_settled(Flow& flow, const View& view) {
  if (!view.shows_procedure()) return;
  for (const auto& settled : {view.options(), view.roles()}) {
    for (const auto& [name, value] : settled) {
      flow.note(name + ":", kInk, true);
      flow.note(value + ".", kInk, false);
    }
  }
  flow.end_row(20);
}

}  // namespace

double draw_legend(Canvas& canvas, const View& view, double top) {
  canvas.open("g", {{"class", "legend"}});
  Flow flow(canvas, top);
  key_pieces(canvas, flow, view);
  key_laid(canvas, flow, view);
  flow.end_row(30);
  key_ground(canvas, flow, view);
  flow.end_row(30);
  note_settled(flow, view);
  for (const Side side : kSides) note_reserves(flow, view, side);
  canvas.close("g");
  return flow.y();
}

}  // namespace embattle::svg
