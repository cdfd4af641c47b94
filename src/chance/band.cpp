#include "chance/band.hpp"

#include <algorithm>

#include "text/input_error.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

std::string plainly_written(std::string_view text) {
  std::string plain = lower_case(trimmed(text));
  // The hyphens and dashes from U+2010 to U+2015, and the minus sign.
  for (const char* dash : {"\xE2\x80\x90", "\xE2\x80\x91", "\xE2\x80\x92", "\xE2\x80\x93",
                           "\xE2\x80\x94", "\xE2\x80\x95", "\xE2\x88\x92"}) {
    replace_all(plain, dash, "-");
  }
  replace_all(plain, "\xC2\xA0", " ");
  for (const char* up : {"or more", "or higher", "or over", "or above", "or greater"})
    replace_all(plain, up, "+");
  for (const char* down : {"or less", "or lower", "or under", "or below", "or fewer"})
    replace_all(plain, down, "-");
  replace_all(plain, ", or", ",");
  replace_all(plain, "or", ",");
  return plain;
}

int read_total(std::string_view digits, std::string_view band, const Dice& dice) {
  digits = trimmed(digits);
  // R3: percentile dice show 100 as 00.
  const auto total = digits == "00" ? 100 : whole_number(digits);
  if (!total) {
    throw InputError(
        in_quotes(band) +
        R"( is not a band; write it as in "4", "01-33", "5+", "7 or less", "1 or 2" or "auto")");
  }
  if (*total < dice.lowest() || *total > dice.highest()) {
    throw InputError("a " + dice.name() + " cannot roll " + std::to_string(*total) + "; it rolls " +
                     name_of(Span{dice.lowest(), dice.highest()}));
  }
  return *total;
}

Span read_span(std::string_view part, std::string_view band, const Dice& dice) {
  if (!part.empty() && part.back() == '+') {
    return {read_total(part.substr(0, part.size() - 1), band, dice), dice.highest()};
  }
  const std::size_t dash = part.find('-');
  const int low = read_total(part.substr(0, dash), band, dice);
  if (dash == std::string_view::npos) return {low, low};
  if (dash + 1 == part.size()) return {dice.lowest(), low};
  return {low, read_total(part.substr(dash + 1), band, dice)};
}

}  // namespace

bool Band::has(int total) const {
  return std::any_of(spans.begin(), spans.end(),
                     [&](Span span) { return span.low <= total && total <= span.high; });
}

std::int64_t Band::ways(const Dice& dice) const {
  std::int64_t sum = 0;
  for (const Span span : spans) sum += dice.ways(span.low, span.high);
  return sum;
}

Band read_band(std::string_view text, const Dice& dice) {
  const std::string plain = plainly_written(text);
  if (plain == "auto") return {{{dice.lowest(), dice.highest()}}, true};
  Band band;
  for (std::size_t start = 0; start <= plain.size();) {
    const std::size_t end = std::min(plain.find(',', start), plain.size());
    const Span span =
        read_span(trimmed(std::string_view(plain).substr(start, end - start)), text, dice);
    if (span.low > span.high) throw InputError("the band " + in_quotes(text) + " runs backwards");
    if (dice.ways(span.low, span.high) == 0) {
      throw InputError("a " + dice.name() + " cannot roll " + name_of(span));
    }
    band.spans.push_back(span);
    start = end + 1;
  }
  std::sort(band.spans.begin(), band.spans.end(), [](Span a, Span b) { return a.low < b.low; });
  for (std::size_t i = 1; i < band.spans.size(); ++i) {
    if (band.spans[i].low <= band.spans[i - 1].high) {
      throw InputError("the band " + in_quotes(text) + " names " +
                       std::to_string(band.spans[i].low) + " twice");
    }
  }
  return band;
}

std::string name_of(Span span) {
  const std::string low = std::to_string(span.low);
  return span.low == span.high ? low : low + "-" + std::to_string(span.high);
}

std::string name_of(const Band& band) {
  std::vector<std::string> spans;
  spans.reserve(band.spans.size());
  for (const Span span : band.spans) spans.push_back(name_of(span));
  return listed(spans, "or");
}

}  // namespace embattle
