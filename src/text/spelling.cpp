#include "text/spelling.hpp"

#include <algorithm>
#include <numeric>

#include "text/input_error.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostWork = 50000000;  // pairs of letters
constexpr std::size_t kMostListed = 30;      // enough for the keys of any table in a scenario

// Insertions, deletions, changes and swaps of neighbours.
std::size_t slips_between(const std::string& a, const std::string& b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string> nearest_name(std::string_view given,
                                        const std::vector<std::string>& known) {
  if (given.size() > kLongestName) return std::nullopt;
  const std::string lower = lower_case(given);
  // One letter in two is no slip: "mm" is another word than "cm", and "in" than "ft".
  std::size_t fewest = given.size() <= 2 ? 1 : (given.size() + 1) / 3 + 1;
  std::optional<std::string> nearest;
  std::size_t work = 0;
  for (const std::string& name : known) {
    work += given.size() * name.size();
    if (work > kMostWork) break;
    const std::size_t slips = slips_between(lower, lower_case(name));
    if (slips < fewest) {
      fewest = slips;
      nearest = name;
    }
  }
  return nearest;
}

std::string unknown_name(std::string_view kind, std::string_view given,
                         const std::vector<std::string>& known) {
  std::string text = "unknown " + std::string(kind);
  if (given.size() <= kLongestName) text += " " + in_quotes(given);
  if (const auto nearest = nearest_name(given, known)) {
    return text + "; did you mean " + in_quotes(*nearest) + "?";
  }
  if (known.empty() || known.size() > kMostListed) return text;
  std::vector<std::string> names;
  std::transform(known.begin(), known.end(), std::back_inserter(names), in_quotes);
  return text + "; expected " + listed(names, "or");
}

}  // namespace embattle
