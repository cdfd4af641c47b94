#include "chance/dice.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "text/input_error.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr int kMostFaces = 1000000;
constexpr int kMostTotals = 1000000;
constexpr std::int64_t kMostOutcomes = std::int64_t{1} << 53U;

struct Notation {
  int count;
  int faces;
  int bonus;
};

std::optional<Notation> read_notation(std::string_view text) {
  const std::size_t d = text.find('d');
  if (d == std::string_view::npos) return std::nullopt;
  const std::size_t sign = std::min(text.find_first_of("+-", d), text.size());
  const std::string_view die = trimmed(text.substr(d + 1, sign - d - 1));
  const auto count = d == 0 ? 1 : whole_number(trimmed(text.substr(0, d)));
  const auto faces = die == "%" ? 100 : whole_number(die);
  const auto bonus = sign == text.size() ? 0 : whole_number(trimmed(text.substr(sign + 1)));
  if (!count || !faces || !bonus || *count == 0 || *faces < 2) return std::nullopt;
  return Notation{*count, *faces, sign < text.size() && text[sign] == '-' ? -*bonus : *bonus};
}

std::string written(const Notation& dice) {
  std::string name = dice.count > 1 ? std::to_string(dice.count) : "";
  name += "d" + std::to_string(dice.faces);
  if (dice.bonus != 0) name += (dice.bonus > 0 ? "+" : "") + std::to_string(dice.bonus);
  return name;
}

bool too_large(const Notation& dice) {
  if (dice.faces > kMostFaces || dice.bonus > kMostTotals) return true;
  std::int64_t outcomes = 1;
  for (int i = 0; i < dice.count; ++i) {
    if (outcomes > kMostOutcomes / dice.faces) return true;
    outcomes *= dice.faces;
  }
  return dice.count * dice.faces > kMostTotals;
}

// The ways to make each total, from the lowest up.
std::vector<std::int64_t> ways_of_sum(const Notation& dice) {
  const auto faces = static_cast<std::size_t>(dice.faces);
  std::vector<std::int64_t> ways{1};
  for (int i = 0; i < dice.count; ++i) {
    ways.resize(ways.size() + faces - 1);
    std::partial_sum(ways.begin(), ways.end(), ways.begin());
    for (std::size_t total = ways.size(); total-- > faces;) ways[total] -= ways[total - faces];
  }
  return ways;
}

// "d6d6d6" is three dice read as the digits of one number, and "d66" is "d6d6". Gives their faces.
std::vector<int> digit_dice(std::string_view text) {
  constexpr std::size_t kMostDigits = 6;
  std::vector<int> faces;
  for (; text.size() >= 2 && text[0] == 'd' && text[1] >= '2' && text[1] <= '9';
       text.remove_prefix(2)) {
    faces.push_back(text[1] - '0');
  }
  if (!text.empty() || faces.size() < 2 || faces.size() > kMostDigits) faces.clear();
  return faces;
}

// From 11...1 up: 11 to 16, 21 to 26, and so on.
std::vector<std::int64_t> ways_of_digits(const std::vector<int>& faces, int lowest) {
  int highest = 0;
  for (const int digit : faces) highest = 10 * highest + digit;
  std::vector<std::int64_t> ways;
  for (int total = lowest; total <= highest; ++total) {
    int rest = total;
    const bool possible = std::all_of(faces.rbegin(), faces.rend(), [&](int most) {
      const int digit = std::exchange(rest, rest / 10) % 10;
      return digit >= 1 && digit <= most;
    });
    ways.push_back(possible ? 1 : 0);
  }
  return ways;
}

}  // namespace

Dice::Dice(std::string_view text) {
  const std::string plain = lower_case(trimmed(text));
  const auto dice = read_notation(plain);
  const bool d66 = dice && dice->faces == 66;
  const std::vector<int> digits = digit_dice(d66 ? "d6d6" : plain);
  if (!dice && digits.empty()) {
    throw InputError(in_quotes(text) + " is not dice; write them as in d6, 2d6+1, d100 or d66");
  }
  if (dice && too_large(*dice)) {
    throw InputError(in_quotes(text) +
                     " is too large: dice may have 1,000,000 totals and 2^53 outcomes at most");
  }
  if (d66 && (dice->count != 1 || dice->bonus != 0)) {
    throw InputError("d66 is read as tens and ones, so it takes no count or bonus");
  }
  std::vector<std::int64_t> ways;
  if (digits.empty()) {
    lowest_ = dice->count + dice->bonus;
    if (lowest_ < 0) throw InputError(in_quotes(text) + " could total less than 0");
    name_ = written(*dice);
    ways = ways_of_sum(*dice);
  } else {
    for (std::size_t i = 1; i < digits.size(); ++i) lowest_ = 10 * lowest_ + 1;
    name_ = d66 ? "d66" : plain;
    ways = ways_of_digits(digits, lowest_);
  }
  ways_below_.assign(ways.size() + 1, 0);
  std::partial_sum(ways.begin(), ways.end(), ways_below_.begin() + 1);
}

std::optional<std::string> digits_perhaps_meant(std::string_view text) {
  const std::string plain = lower_case(trimmed(text));
  if (plain.size() < 3 || plain[0] != 'd' || plain == "d66" ||
      plain.find_first_not_of(plain[1], 1) != std::string::npos) {
    return std::nullopt;
  }
  std::string digits;
  for (std::size_t i = 1; i < plain.size(); ++i) digits += plain.substr(0, 2);
  if (digit_dice(digits).empty()) return std::nullopt;
  return digits;
}

std::int64_t Dice::ways(int low, int high) const {
  low = std::max(low, lowest_);
  high = std::min(high, highest());
  if (low > high) return 0;
  return ways_below_[static_cast<std::size_t>(high - lowest_) + 1] -
         ways_below_[static_cast<std::size_t>(low - lowest_)];
}

int Dice::roll(Stream& stream) const {
  const auto above =
      std::upper_bound(ways_below_.begin(), ways_below_.end(), stream.below(outcomes()));
  return lowest_ + static_cast<int>(above - ways_below_.begin()) - 1;
}

}  // namespace embattle
