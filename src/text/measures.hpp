// Lengths and bases as gamers write them.
#pragma once

#include <optional>
#include <string_view>

namespace embattle {

// "32mm", "1.5 in", `4"`, "1.8m", "6ft" or `4'6"`, in a unit that is so many tenths of a
// millimetre.
std::optional<double> measured(std::string_view text, double unit);

struct WrittenBase {
  enum class Shape : char { round, rectangle, oval };
  Shape shape;
  double frontage;
  double depth;
};

// One measure is a round base and two a rectangle, unless a word says otherwise: "32mm",
// "25mm square", "40 x 20 mm", "120x92mm oval".
std::optional<WrittenBase> measured_base(std::string_view text, double unit);

}  // namespace embattle
