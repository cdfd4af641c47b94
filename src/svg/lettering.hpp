// What a label says, and how its words are set in lines.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "svg/convex.hpp"
#include "svg/symbols.hpp"

namespace embattle::svg {

struct Label {
  enum class Kind : std::uint8_t {
    landmark,
    unit,
    ground,
    zone,  // only where there is room inside it
  };

  Kind kind;
  std::string id;  // of what it names
  std::string text;
  std::string detail;  // in smaller letters, under the text
  std::optional<Side> side;
  std::string colour;
  Convex about;            // a label goes beside this, or has a line to it
  Rect reach;              // the same, with the mark of its facing
  Dot behind{0, 1};        // the way in which it would rather lie
  std::vector<Dot> spots;  // on the ground that it names, the best first
  double room = 0;         // the width of that ground

  [[nodiscard]] std::string in_full() const { return detail.empty() ? text : text + ", " + detail; }
};

Label label_of(Label::Kind kind, std::string id, std::string text, std::string colour,
               Convex about);

struct Lettering {
  std::vector<std::string> lines;
  std::vector<std::string> details;
  double font = 0;
  Dot size{};
};

// On one line, and on two if it can be broken.
std::vector<Lettering> letterings_of(const Label& label, double font);
void draw_lettering(Canvas& canvas, const Label& label, const Lettering& lettering, Rect rect);

// The number that stands for a name in the key.
Dot size_of_badge(const std::string& mark, double font);
// With no side's colours, it is for ground or an objective.
void draw_badge(Canvas& canvas, const std::string& mark, double font, Dot at,
                const SideColours* colours);

}  // namespace embattle::svg
