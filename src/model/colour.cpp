#include "model/colour.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "text/input_error.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr Colour kBlue{31, 69, 132};
constexpr Colour kRed{240, 62, 44};

constexpr std::array<std::pair<std::string_view, Colour>, 14> kNamed = {{
    {"blue", kBlue},
    {"red", kRed},
    {"green", {38, 122, 52}},
    {"yellow", {245, 205, 30}},
    {"gold", {212, 165, 32}},
    {"orange", {240, 130, 20}},
    {"purple", {112, 48, 160}},
    {"pink", {236, 110, 170}},
    {"brown", {122, 78, 38}},
    {"khaki", {176, 158, 100}},
    {"grey", {128, 130, 134}},
    {"gray", {128, 130, 134}},
    {"black", {30, 30, 30}},
    {"white", {205, 205, 205}},  // it must still show on paper
}};

std::optional<Colour> listed_colour(std::string_view name) {
  for (const auto& [known, colour] : kNamed) {
    if (known == name) return colour;
  }
  return std::nullopt;
}

int difference(Colour a, Colour b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

Colour mixed(Colour colour, int with, int parts, int whole) {
  const auto mix = [&](int value) { return value + (with - value) * parts / whole; };
  return {mix(colour.red), mix(colour.green), mix(colour.blue)};
}

}  // namespace

Colour colour_named(std::string_view text) {
  const std::string name = lower_case(trimmed(text));
  if (const auto colour = listed_colour(name)) return *colour;
  if (name.empty() || name[0] != '#') {
    std::vector<std::string> known;
    known.reserve(kNamed.size() + 1);
    for (const auto& named : kNamed) known.emplace_back(named.first);
    known.emplace_back("#rrggbb");
    throw InputError(unknown_name("colour", text, known));
  }
  unsigned code = 0;
  const char* end = name.data() + name.size();
  if (name.size() != 7 || std::from_chars(name.data() + 1, end, code, 16).ptr != end) {
    throw InputError(R"(a colour's code has six hexadecimal digits, as in "#1f4584")");
  }
  const auto part = [&](unsigned shift) { return static_cast<int>((code >> shift) & 255U); };
  return {part(16), part(8), part(0)};
}

std::optional<Colour> colour_in(std::string_view name) {
  const std::string lower = lower_case(name);
  for (std::size_t start = 0; start < lower.size();) {
    const std::size_t end =
        std::min(lower.find_first_of(" -_/.,'()0123456789", start), lower.size());
    std::string_view word = std::string_view(lower).substr(start, end - start);
    if (!word.empty() && word.back() == 's') word.remove_suffix(1);
    if (const auto colour = listed_colour(word)) return colour;
    start = end + 1;
  }
  return std::nullopt;
}

std::string code_of(Colour colour) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string code = "#";
  for (const int part : {colour.red, colour.green, colour.blue}) {
    code += kDigits[static_cast<std::size_t>(part / 16)];
    code += kDigits[static_cast<std::size_t>(part % 16)];
  }
  return code;
}

Colour darkened_to(Colour colour, int grey) {
  const int now = grey_of(colour);
  return now <= grey ? colour : mixed(colour, 0, now - grey, now);
}

Colour lightened_to(Colour colour, int grey) {
  const int now = grey_of(colour);
  return now >= grey ? colour : mixed(colour, 255, grey - now, 255 - now);
}

BySide<Colour> told_apart(BySide<std::optional<Colour>> wished) {
  BySide<Colour> colours{{kBlue, kRed}};
  for (const Side side : kSides) {
    const auto& other = wished[enemy_of(side)];
    const bool taken = other && difference(*other, colours[side]) < 150;
    const Colour spare = side == Side::first ? kRed : kBlue;
    colours[side] = wished[side].value_or(taken ? spare : colours[side]);
  }
  const Side dark =
      grey_of(colours[Side::second]) < grey_of(colours[Side::first]) ? Side::second : Side::first;
  colours[dark] = darkened_to(colours[dark], 70);
  colours[enemy_of(dark)] = lightened_to(colours[enemy_of(dark)], 135);
  return colours;
}

}  // namespace embattle
