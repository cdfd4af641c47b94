#include "text/measures.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "text/text.hpp"

namespace embattle {
namespace {

constexpr double kInch = 254;
constexpr double kFoot = 12 * kInch;
constexpr std::string_view kDigits = "0123456789.";

// In tenths of a millimetre.
std::optional<double> size_of(std::string_view unit) {
  constexpr std::array<std::pair<std::string_view, double>, 12> kUnits = {{{"mm", 10},
                                                                           {"cm", 100},
                                                                           {"m", 10000},
                                                                           {"in", kInch},
                                                                           {"ins", kInch},
                                                                           {"inch", kInch},
                                                                           {"inches", kInch},
                                                                           {"\"", kInch},
                                                                           {"ft", kFoot},
                                                                           {"foot", kFoot},
                                                                           {"feet", kFoot},
                                                                           {"'", kFoot}}};
  for (const auto& [name, size] : kUnits) {
    if (name == unit) return size;
  }
  return std::nullopt;
}

// Word processors curl quotes, and some people type an inch as two apostrophes.
std::string with_plain_signs(std::string_view text) {
  std::string plain = lower_case(text);
  for (const char* foot : {"\xE2\x80\x99", "\xE2\x80\xB2"}) replace_all(plain, foot, "'");
  for (const char* inch : {"\xE2\x80\x9D", "\xE2\x80\xB3", "''"}) replace_all(plain, inch, "\"");
  replace_all(plain, "\xC3\x97", "x");
  replace_all(plain, "\xC2\xA0", " ");
  return plain;
}

std::string_view after_number(std::string_view text) {
  return trimmed(text.substr(std::min(text.find_first_not_of(kDigits), text.size())));
}

// The number that `text` starts with, times `size`, over `unit`.
std::optional<double> scaled(std::string_view text, double size, double unit) {
  std::string digits(text.substr(0, text.find_first_not_of(kDigits)));
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    for (std::size_t i = point; i < digits.size(); ++i) unit *= 10;
  }
  const auto number = whole_number(digits);
  if (!number) return std::nullopt;
  return *number * size / unit;
}

bool take_word(std::string& text, std::string_view word) {
  const std::size_t at = text.find(word);
  if (at != std::string::npos) text.replace(at, word.size(), " ");
  return at != std::string::npos;
}

}  // namespace

std::optional<double> measured(std::string_view text, double unit) {
  const std::string plain = with_plain_signs(text);
  const std::string_view first = trimmed(plain);
  const std::string_view rest = after_number(first);
  const std::size_t next = std::min(rest.find_first_of(kDigits), rest.size());
  const auto size = size_of(trimmed(rest.substr(0, next)));
  const auto length = size ? scaled(first, *size, unit) : std::nullopt;
  if (!length || next == rest.size()) return length;
  const std::string_view second = rest.substr(next);  // only feet may be followed, by inches
  if (size != kFoot || size_of(after_number(second)) != kInch) return std::nullopt;
  const auto inches = scaled(second, kInch, unit);
  if (!inches) return std::nullopt;
  return *length + *inches;
}

std::optional<WrittenBase> measured_base(std::string_view text, double unit) {
  using Shape = WrittenBase::Shape;
  std::string plain = with_plain_signs(text);
  take_word(plain, "base");
  const bool oval = take_word(plain, "oval");
  const bool round = !oval && take_word(plain, "round");
  const bool square =
      !oval && !round && (take_word(plain, "square") || take_word(plain, "rectangle"));
  const std::size_t by = plain.find('x');
  if (by == std::string::npos) {
    const auto size = measured(plain, unit);
    if (!size || oval) return std::nullopt;
    return WrittenBase{square ? Shape::rectangle : Shape::round, *size, *size};
  }
  std::string first(trimmed(std::string_view(plain).substr(0, by)));
  const std::string_view second = trimmed(std::string_view(plain).substr(by + 1));
  if (after_number(first).empty()) first += after_number(second);
  const auto frontage = measured(first, unit);
  const auto depth = measured(second, unit);
  if (!frontage || !depth) return std::nullopt;
  return WrittenBase{oval || round ? Shape::oval : Shape::rectangle, *frontage, *depth};
}

}  // namespace embattle
