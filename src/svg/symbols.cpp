#include "svg/symbols.hpp"

#include <algorithm>

namespace embattle::svg {
namespace {

constexpr const char* kGold = "#f5c518";
constexpr const char* kEarth = "#6d4c1e";
constexpr const char* kCardRed = "#c4161c";

// Lines are finer on small bases, which they would otherwise fill.
double pen_for(Shape shape) { return std::clamp(shape.least() / 12, 0.5, 1.2); }

void draw_shape(Canvas& canvas, Shape shape, Attributes attributes) {
  const Rect rect = centred_on({0, 0}, shape.width, shape.depth);
  if (shape.kind == BaseShape::rectangle) {
    canvas.rect(rect, attributes);
  } else {
    canvas.ellipse(rect, attributes);
  }
}

void draw_outline(Canvas& canvas, Shape shape, const SideColours& colours, bool unseen) {
  draw_shape(canvas, shape,
             {{"class", "base"},
              {"fill", unseen ? colours.unseen : colours.fill},
              {"stroke", colours.line},
              {"stroke-width", pen_for(shape)},
              {"stroke-dasharray", unseen ? "3 2" : ""}});
}

// Pips are drawn, not typed, so that they need no font. Each fills a square of 20 about the origin.
void draw_pip(Canvas& canvas, Suit suit, Dot at, double size, const char* colour) {
  constexpr std::array<const char*, 5> kPips = {
      "M0-10C3-5 9-2 9 3A4.3 4.3 0 0 1 1 5L3 10H-3L-1 5A4.3 4.3 0 0 1-9 3C-9-2-3-5 0-10Z",
      "M0 10C-3 5-9.5 1-9.5-4.5A4.8 4.8 0 0 1 0-5A4.8 4.8 0 0 1 9.5-4.5C9.5 1 3 5 0 10Z",
      "M0-10L7.5 0L0 10L-7.5 0Z",
      "M-3-2A4.5 4.5 0 1 1 3-2A4.5 4.5 0 1 1 1 4L3 10H-3L-1 4A4.5 4.5 0 1 1-3-2Z",
      "M-7 7L-10-5L-4 0L0-10L4 0L10-5L7 7Z"};
  canvas.add("path", {{"d", kPips[static_cast<std::size_t>(suit)]},
                      {"fill", colour},
                      {"transform", "translate(" + number(at.x) + " " + number(at.y) + ") scale(" +
                                        number(size / 20) + ")"}});
}

}  // namespace

SideColours colours_of(Colour colour) {
  if (is_dark(colour)) {
    return {true,
            code_of(colour),
            code_of(lightened_to(colour, 150)),
            kPaper,
            code_of(darkened_to(colour, 46)),
            code_of(lightened_to(colour, 190))};
  }
  // Marks and names are in the pure hue, without the white that lightened it.
  const int white = std::min({colour.red, colour.green, colour.blue}) * 2 / 3;
  const std::string line =
      code_of(darkened_to({colour.red - white, colour.green - white, colour.blue - white}, 75));
  return {false, code_of(lightened_to(colour, 225)), kPaper, line,
          line,  code_of(lightened_to(colour, 246))};
}

FacingMark facing_mark_of(Rect base) {
  return {{base.centre().x, base.y}, std::clamp(base.width / 4, 2.5, base.height > 30 ? 7.0 : 5.0)};
}

void draw_facing_mark(Canvas& canvas, FacingMark facing_mark, const SideColours& colours) {
  const auto [x, y] = facing_mark.at;
  // It reaches a little under the base, so as to join a round one.
  canvas.path(Path()
                  .move(x - facing_mark.size, y + 0.6)
                  .line(x, y - facing_mark.size)
                  .line(x + facing_mark.size, y + 0.6),
              {{"class", "nose"}, {"fill", colours.line}});
}

// The marks of military maps: crossed belts for foot, one belt for horse, a ball for guns.
void draw_class(Canvas& canvas, Shape shape, UnitClass unit_class, const SideColours& colours) {
  if (shape.least() < 6) return;
  const std::string& colour = colours.mark;
  const double inset = shape.kind == BaseShape::rectangle ? 1 : 0.7;
  const double x = shape.width / 2 * inset;
  const double y = shape.depth / 2 * inset;
  const double r = std::min(x, y);
  Path path;
  canvas.open("g", {{"fill", "none"}, {"stroke", colour}, {"stroke-width", pen_for(shape) * 1.1}});
  switch (unit_class) {
    case UnitClass::infantry: path.move(-x, -y).line(x, y).move(-x, y).line(x, -y); break;
    case UnitClass::cavalry: path.move(-x, y).line(x, -y); break;
    case UnitClass::artillery: canvas.add("circle", {{"r", r * 0.36}, {"fill", colour}}); break;
    case UnitClass::anti_tank_gun: path.move(-x, y).line(0, -y).line(x, y); break;
    case UnitClass::vehicle:
      canvas.rect(centred_on({0, 0}, x * 1.4, std::min(x * 0.8, y * 1.2)),
                  {{"rx", std::min(x * 0.4, y * 0.6)}});
      break;
    case UnitClass::machine_gun:
    case UnitClass::mortar:
      path.move(0, r * (unit_class == UnitClass::mortar ? 0.3 : 0.7)).line(0, -r * 0.8);
      path.move(-r * 0.4, -r * 0.3).line(0, -r * 0.8).line(r * 0.4, -r * 0.3);
      if (unit_class == UnitClass::mortar) {
        canvas.add("circle", {{"cy", r * 0.6}, {"r", r * 0.3}});
      } else {
        path.move(-r * 0.45, r * 0.7).line(r * 0.45, r * 0.7);
      }
      break;
  }
  if (!path.text().empty()) canvas.path(path, {});
  canvas.close("g");
}

void draw_base(Canvas& canvas, Shape shape, const SideColours& colours,
               std::optional<UnitClass> unit_class, bool unseen) {
  draw_facing_mark(canvas, facing_mark_of(centred_on({0, 0}, shape.width, shape.depth)), colours);
  draw_outline(canvas, shape, colours, unseen);
  if (unit_class) draw_class(canvas, shape, *unit_class, colours);
}

void draw_cargo(Canvas& canvas, Rect base, std::size_t units, const SideColours& colours) {
  const auto count = static_cast<int>(std::min<std::size_t>(units, 6));
  const double radius = std::min({base.width / (3 * count + 2), base.height / 9, 3.5});
  for (int i = 0; i < count; ++i) {
    const Dot at{base.centre().x + (2 * i + 1 - count) * radius * 1.4,
                 base.y + base.height * 0.9 - radius};
    canvas.ellipse(centred_on(at, 2 * radius, 2 * radius),
                   {{"class", "cargo"}, {"fill", colours.mark}});
  }
}

void open_models(Canvas& canvas, Shape first, const SideColours& colours, bool unseen,
                 bool ranked) {
  // Dark lines would not show between dark bases.
  const bool pale = (ranked || first.kind == BaseShape::rectangle) && colours.dark && !unseen;
  canvas.open("g", {{"class", "models"},
                    {"fill", unseen ? colours.unseen : colours.fill},
                    {"stroke", pale ? colours.unseen : colours.line},
                    {"stroke-width", pen_for(first) * (ranked ? 0.5 : 0.8)},
                    {"stroke-dasharray", unseen ? "3 2" : ""}});
}

void draw_model(Canvas& canvas, BaseShape kind, Rect rect) {
  if (kind == BaseShape::rectangle) {
    canvas.rect(rect, {{"class", "base"}});
  } else {
    canvas.ellipse(rect, {{"class", "base"}});
  }
}

void draw_huddle(Canvas& canvas, const Path& outline, const SideColours& colours, bool unseen) {
  canvas.path(outline, {{"fill", colours.wash},
                        {"fill-opacity", 0.6},
                        {"stroke", colours.line},
                        {"stroke-width", 1.2},
                        {"stroke-linejoin", "round"},
                        {"stroke-dasharray", unseen ? "5 3" : ""}});
}

void draw_chain(Canvas& canvas, const Path& ties, double width, const SideColours& colours) {
  canvas.path(
      ties, {{"stroke", colours.line}, {"stroke-width", width + 1.2}, {"stroke-linecap", "round"}});
  canvas.path(
      ties, {{"stroke", colours.wash}, {"stroke-width", width - 1.2}, {"stroke-linecap", "round"}});
}

void draw_tray(Canvas& canvas, Rect ranks, const SideColours& colours, bool unseen) {
  const double pen = 1.5 * pen_for({BaseShape::rectangle, ranks.width, ranks.height});
  // The white line parts two dark blocks that touch.
  if (colours.dark)
    canvas.rect(ranks, {{"fill", "none"}, {"stroke", kPaper}, {"stroke-width", pen * 2}});
  canvas.rect(ranks, {{"fill", "none"},
                      {"stroke", colours.line},
                      {"stroke-width", pen},
                      {"stroke-dasharray", unseen ? "5 3" : ""}});
}

void draw_token(Canvas& canvas, Shape shape, const SideColours& colours, bool unseen) {
  if (shape.width > 0) {
    draw_shape(canvas, shape,
               {{"class", "base"},
                {"fill", colours.wash},
                {"fill-opacity", 0.5},
                {"stroke", colours.line},
                {"stroke-width", 1.2},
                {"stroke-dasharray", unseen ? "3 2" : ""}});
  }
  // The diamond tells it from a unit.
  canvas.open_at({0, 0}, 45, "");
  canvas.rect(centred_on({0, 0}, 8, 8), {{"fill", unseen ? colours.unseen : colours.fill},
                                         {"stroke", colours.dark ? kPaper : colours.line}});
  canvas.close("g");
}

void draw_blind(Canvas& canvas, Shape shape, const SideColours& colours, double degrees) {
  draw_base(canvas, shape, colours, std::nullopt, false);
  const double size = std::min(shape.width, shape.depth) * 0.8;
  canvas.open_at({0, 0}, -degrees, "");
  canvas.text({0, size * 0.36}, size, "?",
              {{"fill", colours.mark}, {"text-anchor", "middle"}, {"font-weight", "bold"}});
  canvas.close("g");
}

void draw_works(Canvas& canvas, Shape shape, WorksKind kind) {
  const double x = shape.width / 2 + 3;
  const double front = -shape.depth / 2 - 3;
  Path path;
  if (kind == WorksKind::revetment) {
    path.move(-x, shape.depth / 2).line(-x, front).line(x, front).line(x, shape.depth / 2);
  } else {
    const int steps = 2 * std::clamp(static_cast<int>(x / 5), 1, 100) + 1;
    path.move(-x, front + 5);
    for (int i = 0; i < steps; ++i) {
      const double y = i % 2 == 0 ? front - 3 : front + 1;
      path.line(-x + 2 * x * i / steps, y).line(-x + 2 * x * (i + 1) / steps, y);
    }
    path.line(x, front + 5);
  }
  canvas.path(path, {{"fill", "none"}, {"stroke", kEarth}, {"stroke-width", 2}});
}

void draw_star(Canvas& canvas, Dot at, double radius, bool commands) {
  canvas.open_at(at, 0, commands ? "commander" : "leader");
  // The two differ in shape too, for those who print in grey.
  canvas.add("path",
             {{"d", commands ? "M0-8L2.1-2.9L7.6-2.5L3.4 1.1L4.7 6.5L0 3.6L-4.7 6.5L-3.4 1.1"
                               "L-7.6-2.5L-2.1-2.9Z"
                             : "M0-7L2-2L7 0L2 2L0 7L-2 2L-7 0L-2-2Z"},
              {"transform", "scale(" + number(radius / 8) + ")"},
              {"fill", commands ? kGold : kPaper},
              {"stroke", kInk}});
  canvas.close("g");
}

void draw_entry_arrow(Canvas& canvas, const SideColours& colours) {
  canvas.add("path", {{"d", "M-5 9V0H-10L0-11L10 0H5V9Z"},
                      {"fill", colours.fill},
                      {"stroke", colours.line},
                      {"stroke-width", 1.2}});
}

void draw_card(Canvas& canvas, double length, std::optional<Card> card, bool face_up) {
  const Rect face = centred_on({0, 0}, length * 5 / 7, length);
  canvas.rect(face, {{"rx", length / 14},
                     {"fill", kPaper},
                     {"stroke", kInk},
                     {"stroke-dasharray", card && !face_up ? "4 2.5" : ""}});
  if (!card || !face_up) {
    canvas.rect(
        centred_on({0, 0}, face.width - length / 9, length - length / 9),
        {{"rx", length / 28}, {"fill", "url(#emb-card-back)"}, {"opacity", card ? 0.2 : 1}});
  }
  if (!card) return;
  const Suit suit = suit_of(*card);
  const bool red = suit == Suit::hearts || suit == Suit::diamonds || *card == Card::high_joker;
  const char* colour = red ? kCardRed : kInk;
  const double size = length * 0.27;
  canvas.text({face.x + length * 0.06, face.y + size * 1.02}, size, kRankNames[rank_of(*card)],
              {{"fill", colour}, {"font-weight", "bold"}});
  draw_pip(canvas, suit, {0, length * 0.05}, length * 0.36, colour);
  draw_pip(canvas, suit, {face.width / 2 - size * 0.5, length / 2 - size * 0.55}, size * 0.62,
           colour);
}

void draw_cards_edge(Canvas& canvas, double length) {
  const Rect face = centred_on({0, 0}, length * 5 / 7, length);
  canvas.rect(face,
              {{"rx", length / 14}, {"fill", "none"}, {"stroke", kPaper}, {"stroke-width", 3}});
  canvas.rect(face, {{"rx", length / 14}, {"fill", "none"}, {"stroke", kInk}});
}

void draw_marker(Canvas& canvas, int value) {
  canvas.add("circle", {{"r", kMarker}, {"fill", kGold}, {"stroke", kInk}, {"stroke-width", 1.2}});
  if (value == 0) {
    canvas.add("circle", {{"r", 2}});
    return;
  }
  const std::string digits = std::to_string(value);
  const double size = std::min(12.0, 19 / width_of(digits, 1));
  canvas.text({0, size * 0.36}, size, digits, {{"text-anchor", "middle"}, {"font-weight", "bold"}});
}

void draw_marker_ring(Canvas& canvas) {
  const double radius = kMarker - 1.5;
  canvas.add("circle", {{"r", radius}, {"fill", "none"}, {"stroke", kInk}, {"stroke-width", 5.2}});
  canvas.add("circle", {{"r", radius}, {"fill", "none"}, {"stroke", kGold}, {"stroke-width", 3.2}});
  canvas.add("circle", {{"r", 2}, {"fill", kGold}, {"stroke", kInk}, {"stroke-width", 0.8}});
}

void draw_markers_base(Canvas& canvas, Shape shape) {
  draw_shape(canvas, shape, {{"fill", kGold}, {"fill-opacity", 0.25}, {"stroke", kInk}});
}

}  // namespace embattle::svg
