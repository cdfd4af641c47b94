#include "svg/symbols.hpp"

#include <algorithm>

namespace embattle::svg {
namespace {

constexpr const char* kGold = "#f5c518";
constexpr const char* kEarth = "#6d4c1e";
constexpr const char* kCardRed = "#c4161c";

void draw_outline(Canvas& canvas, Shape shape, std::string_view fill, std::string_view line,
                  bool dashed) {
  canvas.open("g", {{"fill", fill},
                    {"stroke", line},
                    {"stroke-width", 1.2},
                    {"stroke-dasharray", dashed ? "3 2" : ""}});
  if (shape.kind == BaseShape::rectangle) {
    canvas.rect(centred_on({0, 0}, shape.width, shape.depth), {{"class", "base"}});
  } else {
    canvas.add("ellipse", {{"class", "base"}, {"rx", shape.width / 2}, {"ry", shape.depth / 2}});
  }
  canvas.close("g");
}

void draw_nose(Canvas& canvas, Shape shape, std::string_view colour) {
  const double front = -shape.depth / 2;
  const double half = std::min(4.0, shape.width / 3);
  canvas.path(Path().move(-half, front).line(0, front - kNose).line(half, front).close(),
              {{"fill", colour}});
}

// The marks of military maps: crossed belts for foot, one belt for horse, a ball for guns.
void draw_class(Canvas& canvas, Shape shape, UnitClass unit_class, std::string_view colour) {
  const double inset = shape.kind == BaseShape::rectangle ? 1 : 0.7;
  const double x = shape.width / 2 * inset;
  const double y = shape.depth / 2 * inset;
  const double r = std::min(x, y);
  Path path;
  canvas.open("g", {{"fill", "none"}, {"stroke", colour}, {"stroke-width", 1.3}});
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

Livery livery_of(const View& view, Side side) {
  const Colour colour = view.colour_of(side);
  if (is_dark(colour)) {
    return {true, code_of(colour), code_of(lightened_to(colour, 150)), kPaper,
            code_of(darkened_to(colour, 46))};
  }
  // Marks and names are in the pure hue, without the white that lightened it.
  const int white = std::min({colour.red, colour.green, colour.blue}) * 2 / 3;
  const std::string line =
      code_of(darkened_to({colour.red - white, colour.green - white, colour.blue - white}, 75));
  return {false, code_of(lightened_to(colour, 225)), kPaper, line, line};
}

void draw_base(Canvas& canvas, Shape shape, const Livery& livery,
               std::optional<UnitClass> unit_class, bool unseen) {
  draw_nose(canvas, shape, livery.line);
  draw_outline(canvas, shape, unseen ? livery.unseen : livery.fill, livery.line, unseen);
  if (unit_class) draw_class(canvas, shape, *unit_class, livery.mark);
}

void draw_model(Canvas& canvas, Shape shape, const Livery& livery, bool unseen) {
  draw_outline(canvas, shape, unseen ? livery.unseen : livery.fill, livery.line, unseen);
}

void draw_token(Canvas& canvas, Shape shape, const Livery& livery, bool unseen) {
  if (shape.width > 0) {
    draw_outline(canvas, shape, "none", livery.line, unseen);
    return;
  }
  canvas.open_at({0, 0}, 45, "");
  draw_model(canvas, {BaseShape::rectangle, 8, 8}, livery, unseen);
  canvas.close("g");
}

void draw_blind(Canvas& canvas, Shape shape, const Livery& livery, double degrees) {
  draw_base(canvas, shape, livery, std::nullopt, false);
  const double size = std::min(shape.width, shape.depth) * 0.8;
  canvas.open_at({0, 0}, -degrees, "");
  canvas.text({0, size * 0.36}, size, "?",
              {{"fill", livery.mark}, {"text-anchor", "middle"}, {"font-weight", "bold"}});
  canvas.close("g");
}

void draw_works(Canvas& canvas, Shape shape, Work kind) {
  const double x = shape.width / 2 + 3;
  const double front = -shape.depth / 2 - 3;
  Path path;
  if (kind == Work::revetment) {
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

void draw_commander_star(Canvas& canvas, Dot at) {
  canvas.open_at(at, 0, "commander");
  canvas.add("path", {{"d",
                       "M0-8L2.1-2.9L7.6-2.5L3.4 1.1L4.7 6.5L0 3.6L-4.7 6.5L-3.4 1.1"
                       "L-7.6-2.5L-2.1-2.9Z"},
                      {"fill", kGold},
                      {"stroke", kInk}});
  canvas.close("g");
}

void draw_entry_arrow(Canvas& canvas, const Livery& livery) {
  canvas.add("path", {{"d", "M-5 9V0H-10L0-11L10 0H5V9Z"},
                      {"fill", livery.fill},
                      {"stroke", livery.line},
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

void draw_marker(Canvas& canvas, int value) {
  canvas.add("circle", {{"r", 11}, {"fill", kGold}, {"stroke", kInk}, {"stroke-width", 1.2}});
  const std::string digits = std::to_string(value);
  const double size = std::min(12.0, 19 / width_of(digits, 1));
  canvas.text({0, size * 0.36}, size, digits, {{"text-anchor", "middle"}, {"font-weight", "bold"}});
}

}  // namespace embattle::svg
