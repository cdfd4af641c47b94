// The colour of a side, or of a kind of terrain.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/ids.hpp"

namespace embattle {

struct Colour {
  int red = 0;  // each to 255
  int green = 0;
  int blue = 0;
};

// A name such as "green", or "#rrggbb". Throws InputError.
Colour colour_named(std::string_view text);
// The first colour that a word of this name is, as in "Red", "the Greens" or "Blue Force".
std::optional<Colour> colour_in(std::string_view name);
// "#rrggbb".
std::string code_of(Colour colour);

// What it comes to in greyscale, from 0 to 255.
constexpr int grey_of(Colour colour) {
  return (299 * colour.red + 587 * colour.green + 114 * colour.blue) / 1000;
}
// The same hue mixed with black, or with white, if that is needed to reach this grey.
Colour darkened_to(Colour colour, int grey);
Colour lightened_to(Colour colour, int grey);

// A side with no wish is blue or red. One is then made dark and the other light, so that they
// differ in greyscale too.
BySide<Colour> told_apart(BySide<std::optional<Colour>> wished);
constexpr bool is_dark(Colour colour) { return grey_of(colour) < 100; }

}  // namespace embattle
