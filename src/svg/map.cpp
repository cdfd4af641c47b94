#include "svg/map.hpp"

#include "model/quantities.hpp"
#include "svg/ground.hpp"
#include "svg/legend.hpp"
#include "svg/symbols.hpp"
#include "svg/textures.hpp"

namespace embattle::svg {
namespace {

class Map {
 public:
  explicit Map(const View& view) : view_(view), frame_(view.table()), labels_(frame_.table()) {}

  std::string draw() {
    draw_heading();
    draw_ground(canvas_, view_, frame_, labels_);
    draw_rulers(canvas_, view_.table(), frame_);
    for (const Side side : kSides) draw_banner(side);
    for (const KnownEntry& entry : view_.entries()) draw_entry(entry);
    const std::vector<KnownObjective> objectives = view_.objectives();
    for (const KnownObjective& objective : objectives) draw_objective(objective);
    draw_pieces();
    labels_.draw(canvas_);
    const double height =
        draw_legend(canvas_, view_, frame_.table().y + frame_.table().height + 76);

    Canvas page;
    page.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                      {"class", "embattle"},
                      {"viewBox", "0 0 " + number(kPageWidth) + " " + number(height)},
                      {"role", "img"},
                      {"font-family", "Helvetica, Arial, 'Liberation Sans', sans-serif"},
                      {"fill", kInk}});
    page.add("title", {}, view_.title() + ", " + whose());
    page.open("defs", {});
    define_patterns(page, view_.terrain());
    page.close("defs");
    page.rect({0, 0, kPageWidth, height}, {{"fill", kPaper}});
    page.append(canvas_);
    page.close("svg");
    return page.text();
  }

 private:
  [[nodiscard]] std::string whose() const {
    if (const auto side = side_of(view_.viewer())) return "as known to " + view_.name_of(*side);
    return view_.viewer() == Viewer::umpire ? "as known to the umpire" : "as known to both sides";
  }
  [[nodiscard]] Shape shape_of(const Base& base) const {
    return {base.shape, frame_.pixels(base.frontage), frame_.pixels(base.depth)};
  }

  void draw_heading() {
    const Table& table = view_.table();
    const double size = std::min(24.0, (kPageWidth - 2 * kMargin) / width_of(view_.title(), 1));
    canvas_.text({kMargin, 34}, size, view_.title(), {{"font-weight", "bold"}});
    const std::string when = !view_.in_battle()  ? "Setting up"
                             : view_.turn() == 0 ? "Ready for turn 1"
                                                 : "Turn " + std::to_string(view_.turn());
    canvas_.text({kMargin, 53}, 12.5,
                 when + ", " + whose() + ". " + number(in_units(table.width)) + " \xC3\x97 " +
                     table.in_words(table.depth) + "; north is up.",
                 {{"fill", kFaintInk}});
  }

  // Each side's name, along its own edge.
  void draw_banner(Side side) {
    const auto edge = view_.edge(side);
    if (!edge) return;
    const Table& table = view_.table();
    const Dot middle = frame_.dot(table.seen_from(*edge, table.along(*edge) / 2, 0));
    constexpr std::array<Dot, 4> kOutward = {{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};
    const Dot out = kOutward[static_cast<std::size_t>(*edge)];
    std::string text = view_.name_of(side);
    if (view_.score(side) > 0) text += ", scoring " + std::to_string(view_.score(side));
    const Livery livery = livery_of(view_, side);
    canvas_.open_at({middle.x + out.x * 42, middle.y + out.y * 34}, out.x * 90, "side");
    canvas_.rect(centred_on({0, 0}, width_of(text, 13) + 28, 20),
                 {{"rx", 3}, {"fill", livery.fill}, {"stroke", livery.line}});
    canvas_.text({0, 4.6}, 13, text,
                 {{"fill", livery.mark}, {"text-anchor", "middle"}, {"font-weight", "bold"}});
    canvas_.close("g");
  }

  void name(std::string text, Rect about, std::string colour, Label::Kind kind) {
    labels_.keep_clear(about);
    labels_.add({std::move(text), about, std::move(colour), kind});
  }

  // R2: with the leading stands that wait there.
  void draw_entry(const KnownEntry& entry) {
    const Dot at = frame_.dot(entry.at);
    std::string waiting;
    for (const KnownGroup& known : view_.groups()) {
      if (known.stand && known.group->side == entry.side && known.entry == *entry.name) {
        waiting += (waiting.empty() ? ": " : ", ") + known.group->name;
      }
    }
    canvas_.open_at(at, in_degrees(facing_from(view_.edge(entry.side).value_or(Edge::south))),
                    "entry");
    draw_entry_arrow(canvas_, livery_of(view_, entry.side));
    if (!waiting.empty()) {
      canvas_.open_at({0, -6}, 0, "stand");
      draw_base(canvas_, {BaseShape::rectangle, 16, 12}, livery_of(view_, entry.side), std::nullopt,
                false);
      canvas_.close("g");
    }
    canvas_.close("g");
    const double size = waiting.empty() ? 22 : 34;
    name(*entry.name + waiting, centred_on(at, size, size), livery_of(view_, entry.side).line,
         Label::Kind::landmark);
  }

  void draw_objective(const KnownObjective& objective) {
    const Dot at = frame_.dot(objective.at);
    std::string text =
        !objective.name.empty() ? objective.name : "Objective " + std::to_string(objective.number);
    // The value goes in the label too, as a base may be standing on the card.
    if (objective.value) text += ", worth " + std::to_string(*objective.value);
    if (objective.holder && objective.holder != objective.defender) {
      text += ", held by " + view_.name_of(*objective.holder);
    }
    const double length = std::clamp(frame_.pixels(view_.card_length()), 30.0, 90.0);
    canvas_.open_at(at, 0, "objective");
    if (objective.site == Site::fixed) {
      if (objective.base != nullptr && objective.base->shape == BaseShape::round &&
          frame_.pixels(objective.base->frontage) > 22)
        canvas_.add("circle", {{"r", frame_.pixels(objective.base->frontage) / 2},
                               {"fill", "none"},
                               {"stroke", kInk}});
      draw_marker(canvas_, objective.value.value_or(0));
      name(text, centred_on(at, 23, 23), kInk, Label::Kind::landmark);
    } else {
      draw_card(canvas_, length, objective.card, objective.face_up);
      name(text, centred_on(at, length * 5 / 7, length), kInk, Label::Kind::landmark);
    }
    canvas_.close("g");
  }

  // Draws something that lies on a base's pose, and returns the page that it covers.
  template <typename Draw>
  Rect on_base(const char* kind, const std::string& title, const Base& base, Pose pose, Draw draw) {
    canvas_.open_at(frame_.dot(pose.at), in_degrees(pose.facing), kind);
    canvas_.add("title", {}, title);
    draw(shape_of(base));
    canvas_.close("g");
    const Dot nose = frame_.dot(pose.at + turned(0, base.depth / 2, pose.facing));
    labels_.keep_clear(centred_on(nose, 2 * kNose, 2 * kNose));
    return frame_.rect(Footprint(base, pose).bounds());
  }

  // Terrain is drawn with the ground, and an objective as a marker.
  void draw_laid(const KnownPiece& known) {
    const Layable& piece = *known.piece;
    if (piece.kind != PieceKind::works && piece.kind != PieceKind::token) return;
    const Livery livery = livery_of(view_, known.side);
    const Rect rect = on_base("piece", known.name, piece.base, known.pose, [&](Shape shape) {
      draw_token(canvas_, shape, livery, known.hidden);
      if (piece.kind == PieceKind::works) draw_works(canvas_, shape, Work::trench);
    });
    const Rect about =
        centred_on(rect.centre(), std::max(rect.width, 12.0), std::max(rect.height, 12.0));
    name(known.name + (known.hidden ? " (hidden)" : ""), about, livery.line, Label::Kind::landmark);
  }

  // Returns the page that it covers. Only the first of many models has the marks of a unit.
  Rect draw_unit(const KnownUnit& known, const std::string& title) {
    const Unit& unit = *known.unit;
    const Livery livery = livery_of(view_, unit.side);
    const auto marked = [&](Shape shape) {
      draw_base(canvas_, shape, livery, unit.unit_class, !known.seen);
    };
    if (known.squad == nullptr) return on_base("unit", title, unit.base, known.pose, marked);
    const std::vector<Model>& models = known.squad->models;
    Box covered{models.front().at, models.front().at};
    for (const Model& model : models) {
      const Pose pose{model.at, known.pose.facing};
      covered = joined(covered, Footprint(*model.base, pose).bounds());
      if (&model == &models.front()) continue;
      canvas_.open_at(frame_.dot(pose.at), in_degrees(pose.facing), "model");
      canvas_.add("title", {}, title);
      draw_model(canvas_, shape_of(*model.base), livery, !known.seen);
      canvas_.close("g");
    }
    on_base("unit", title, *models.front().base, {models.front().at, known.pose.facing}, marked);
    return frame_.rect(covered);
  }

  [[nodiscard]] std::string title_of(const KnownUnit& known) const {
    std::string title =
        known.unit->name + (known.leader != nullptr ? " with " + known.leader->name : "");
    const char* joint = ", carrying ";
    for (const Unit* cargo :
         known.unit->carries ? view_.cargo_of(known) : std::vector<const Unit*>()) {
      title += joint + cargo->name;
      joint = ", ";
    }
    return title;
  }

  void draw_pieces() {
    for (const KnownPiece& known : view_.pieces()) draw_laid(known);
    for (const KnownWorks& works : view_.works()) {
      const Rect rect = on_base("works", std::string(word(works.kind)), works.base, works.pose,
                                [&](Shape shape) { draw_works(canvas_, shape, works.kind); });
      labels_.keep_clear(centred_on(rect.centre(), rect.width + 2, rect.height + 2));
    }
    for (const KnownBlind& blind : view_.blinds()) {
      std::string text = blind_name(blind.number);
      if (blind.own) text += ": " + (blind.group != nullptr ? blind.group->name : "dummy");
      const Rect rect =
          on_base("blind", text, view_.deployment().blind_base, blind.pose, [&](Shape shape) {
            draw_blind(canvas_, shape, livery_of(view_, blind.side), in_degrees(blind.pose.facing));
          });
      name(text, rect, livery_of(view_, blind.side).line, Label::Kind::piece);
    }
    std::vector<Dot> stars;
    for (const KnownUnit& known : view_.units()) {
      if (!known.has_own_base()) continue;
      const Unit& unit = *known.unit;
      const std::string title = title_of(known);
      const Rect rect = draw_unit(known, title);
      name(title, rect, livery_of(view_, unit.side).line, Label::Kind::piece);
      if (!known.commands()) continue;
      if (known.squad == nullptr) {
        stars.push_back(rect.centre());
      } else {  // a leader's models come last
        stars.push_back(frame_.dot(
            (unit.commander ? known.squad->models.front() : known.squad->models.back()).at));
      }
    }
    for (const Dot star : stars) {
      draw_commander_star(canvas_, star);
      labels_.keep_clear(centred_on(star, 15, 15));
    }
  }

  const View& view_;
  Frame frame_;
  Labels labels_;
  Canvas canvas_;
};

}  // namespace

std::string draw_map(const View& view) { return Map(view).draw(); }

}  // namespace embattle::svg
