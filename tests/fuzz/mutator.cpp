// Changing bytes nearly always spoils the JSON, and tests only the parser. So most changes here put
// another number, text or line in the place of one, and get through to the rules.
#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

struct Token {
  std::size_t start;
  std::size_t size;
};

constexpr const char* kDigits = "-.0123456789";
constexpr std::array<const char*, 20> kNumbers = {
    "0",     "1",   "2",   "3",  "6",   "12",   "24",    "36",    "48",      "-1",
    "0.001", "0.1", "0.5", "99", "100", "1000", "-2000", "10000", "1000000", "1e300"};

// What format 2 says in a text, where a seed may have nothing like it to copy.
constexpr std::array<const char*, 16> kPhrases = {
    "all",      "all but 1", "1/3",      "d3+1",       "group",    "unit or group",
    "move",     "each",      "own zone", "enemy unit", "not unit", "unit and not static",
    "mid line", "defender",  "hidden",   "blind"};

// The numbers, or else the texts: those that are keys, or those that are not.
std::vector<Token> values_in(const std::string& json, bool numbers, bool keys) {
  std::vector<Token> tokens;
  for (std::size_t at = 0; (at = json.find_first_of("\"-0123456789", at)) < json.size();) {
    const bool quoted = json[at] == '"';
    const std::size_t end =
        std::min(quoted ? json.find('"', at + 1) : json.find_first_not_of(kDigits, at),
                 json.size() - 1) +
        (quoted ? 1 : 0);
    if (quoted != numbers && (json[end] == ':') == keys) tokens.push_back({at, end - at});
    at = std::max(end, at + 1);
  }
  return tokens;
}

std::vector<Token> lines_in(const std::string& text) {
  std::vector<Token> lines;
  for (std::size_t at = 0, end = 0; (end = text.find('\n', at)) < text.size(); at = end + 1)
    lines.push_back({at, end + 1 - at});
  return lines;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  std::minstd_rand chance(seed);
  std::string text(data, data + size);
  const auto kind = chance() % 7;  // 6 is for keys, since targets, roles and bands are written so
  const std::vector<Token> tokens =
      kind == 3 ? lines_in(text) : values_in(text, kind < 2, kind == 6);
  if (kind == 4 || tokens.empty()) return LLVMFuzzerMutate(data, size, most);
  const Token old = tokens[chance() % tokens.size()];
  const Token other = tokens[chance() % tokens.size()];
  std::string fresh =
      kind == 0 ? kNumbers[chance() % kNumbers.size()] : text.substr(other.start, other.size);
  if (kind == 5) fresh = '"' + std::string(kPhrases[chance() % kPhrases.size()]) + '"';
  if (kind == 3) fresh = chance() % 2 == 0 ? "" : fresh + text.substr(old.start, old.size);
  text.replace(old.start, old.size, fresh);
  text.resize(std::min(text.size(), most));
  std::copy(text.begin(), text.end(), data);
  return text.size();
}
