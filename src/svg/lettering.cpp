#include "svg/lettering.hpp"

#include <algorithm>
#include <utility>

namespace embattle::svg {
namespace {

constexpr double kDetail = 0.86;  // of the font
constexpr double kLeading = 1.1;
constexpr double kPlainWider = 1.04;

// Breaks at spaces, but keeps a number with the word before it, and a letter with the one after.
std::vector<std::string> wrapped(const std::string& text, double ems) {
  std::vector<std::string> lines;
  for (std::size_t from = 0; from < text.size();) {
    std::size_t to = text.find(' ', from);
    while (to < text.size() - 1 && text[to + 1] >= '0' && text[to + 1] <= '9')
      to = text.find(' ', to + 1);
    to = std::min(to, text.size());
    const std::string next = text.substr(from, to - from);
    if (!lines.empty() &&
        (lines.back().size() < 2 || width_of(lines.back() + " " + next, 1) <= ems)) {
      lines.back() += " " + next;
    } else {
      lines.push_back(next);
    }
    from = to + 1;
  }
  return lines;
}

Lettering lettered(const Label& label, std::vector<std::string> lines, double font, double ems) {
  Lettering lettering{std::move(lines), {}, font, {0, 2}};
  const double wider = label.kind == Label::Kind::landmark ? kBoldWider : kPlainWider;
  for (const std::string& line : lettering.lines) {
    lettering.size.x = std::max(lettering.size.x, width_of(line, font) * wider);
    lettering.size.y += font * kLeading;
  }
  lettering.details = wrapped(label.detail, std::max(ems, lettering.size.x / (font * kDetail)));
  for (const std::string& line : lettering.details) {
    lettering.size.x = std::max(lettering.size.x, width_of(line, font * kDetail) * kPlainWider);
    lettering.size.y += font * kDetail * kLeading;
  }
  lettering.size.x += 3;
  return lettering;
}

}  // namespace

Label label_of(Label::Kind kind, std::string id, std::string text, std::string colour,
               Convex about) {
  const Rect reach = about.bounds();
  return {kind,
          std::move(id),
          std::move(text),
          {},
          {},
          std::move(colour),
          std::move(about),
          reach,
          {0, 1},
          {},
          0};
}

std::vector<Lettering> letterings_of(const Label& label, double font) {
  std::vector<Lettering> letterings{lettered(label, {label.text}, font, 16)};
  const double whole = width_of(label.text, 1);
  std::vector<std::string> lines = wrapped(label.text, whole * 0.6);
  if (lines.size() > 2) lines = wrapped(label.text, whole * 0.75);
  Lettering narrow = lettered(label, std::move(lines), font, 11);
  if (narrow.size.x < letterings[0].size.x * 0.85) letterings.push_back(std::move(narrow));
  return letterings;
}

void draw_lettering(Canvas& canvas, const Label& label, const Lettering& lettering, Rect rect) {
  const bool ground = label.kind == Label::Kind::ground || label.kind == Label::Kind::zone;
  const double backing = ground ? 0.72 : 0.9;
  canvas.rect(rect, {{"rx", 2.5},
                     {"fill", kPaper},
                     {"fill-opacity", label.kind == Label::Kind::zone ? 0.4 : backing}});
  double y = rect.y + 1;
  const auto write = [&](const std::string& line, double font, bool bold) {
    canvas.text({rect.centre().x, y + font * 0.88}, font, line,
                {{"fill", label.colour},
                 {"font-style", ground ? "italic" : ""},
                 {"font-weight", bold ? "bold" : ""}});
    y += font * kLeading;
  };
  for (const std::string& line : lettering.lines)
    write(line, lettering.font, label.kind == Label::Kind::landmark);
  for (const std::string& line : lettering.details) write(line, lettering.font * kDetail, false);
}

Dot size_of_badge(const std::string& mark, double font) {
  return {std::max(width_of(mark, font) * kBoldWider + font * 0.15, font * 1.1), font * 1.1};
}

void draw_badge(Canvas& canvas, const std::string& mark, double font, Dot at,
                const SideColours* colours) {
  const Dot size = size_of_badge(mark, font);
  canvas.rect(centred_on(at, size.x, size.y),
              {{"rx", font / 4},
               {"fill", colours != nullptr ? colours->fill : kPaper},
               {"stroke", colours != nullptr ? colours->line : kInk},
               {"stroke-width", 0.5}});
  canvas.text({at.x, at.y + font * 0.36}, font, mark,
              {{"fill", colours != nullptr ? colours->mark : kInk}, {"font-weight", "bold"}});
}

}  // namespace embattle::svg
