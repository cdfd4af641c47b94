#include "chance/dice.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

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

// d66 is two d6 read as tens and ones: 11 to 16, 21 to 26, and so on.
std::vector<std::int64_t> ways_of_d66() {
  std::vector<std::int64_t> ways;
  for (int total = 11; total <= 66; ++total) ways.push_back((total - 1) % 10 < 6 ? 1 : 0);
  return ways;
}

}  // namespace

Dice::Dice(std::string_view text) {
  const auto dice = read_notation(lower_case(trimmed(text)));
  if (!dice) {
    throw InputError(in_quotes(text) + " is not dice; write them as in d6, 2d6+1, d100 or d66");
  }
  if (too_large(*dice)) {
    throw InputError(in_quotes(text) +
                     " is too large: dice may have 1,000,000 totals and 2^53 outcomes at most");
  }
  const bool d66 = dice->faces == 66;
  if (d66 && (dice->count != 1 || dice->bonus != 0)) {
    throw InputError("d66 is read as tens and ones, so it takes no count or bonus");
  }
  lowest_ = d66 ? 11 : dice->count + dice->bonus;
  if (lowest_ < 0) throw InputError(in_quotes(text) + " could total less than 0");

  name_ = (dice->count > 1 ? std::to_string(dice->count) : "") + "d" + std::to_string(dice->faces);
  if (dice->bonus != 0) name_ += (dice->bonus > 0 ? "+" : "") + std::to_string(dice->bonus);
  const std::vector<std::int64_t> ways = d66 ? ways_of_d66() : ways_of_sum(*dice);
  ways_below_.assign(ways.size() + 1, 0);
  std::partial_sum(ways.begin(), ways.end(), ways_below_.begin() + 1);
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
