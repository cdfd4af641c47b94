#include "json/syntax.hpp"

// The lexer asserts that strtod took the whole of a number, which it does not where the locale's
// decimal point is more than one byte. We read numbers ourselves, and must never abort the host.
#define JSON_ASSERT(condition) static_cast<void>(0)
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "text/input_error.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

// The lexer has put the locale's decimal point into `text`. Every locale reads "125e-1" alike.
double number_in(const std::string& text) {
  constexpr long long kFarOut = 1000000000;
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  const std::size_t point = std::min(text.find_first_not_of("-0123456789"), mark);
  const std::string fraction = point < mark ? text.substr(point + 1, mark - point - 1) : "";
  const long long given = mark < text.size() ? std::strtoll(&text[mark + 1], nullptr, 10) : 0;
  const long long exponent =
      std::clamp(given, -kFarOut, kFarOut) - static_cast<long long>(fraction.size());
  const std::string plain = text.substr(0, point) + fraction + "e" + std::to_string(exponent);
  const double number = std::strtod(plain.c_str(), nullptr);
  if (!std::isfinite(number)) throw InputError("not valid JSON: a number is too large");
  return number;
}

// Unlike nlohmann's own reader it refuses a repeated key, where that one lets the last value win.
// With `keep` off it builds nothing, and only holds the text against the limits.
class Reader final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Reader(std::string_view text, DocumentLimits limits, bool keep)
      : text_(text), limits_(limits), keep_(keep) {
    nlohmann::json::sax_parse(text.begin(), text.end(), this);
  }

  Json root;

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override { return add(value); }
  bool number_float(double /*value*/, const std::string& text) override {
    return add(number_in(text));
  }
  bool string(std::string& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }

  bool key(std::string& name) override {
    open_.back().key = name;
    return true;
  }

  bool end_object() override {
    Json::Object members = std::move(open_.back().members);
    std::sort(members.begin(), members.end(),
              [](const Json::Member& a, const Json::Member& b) { return a.key < b.key; });
    for (std::size_t i = 1; i < members.size(); ++i) {
      if (members[i].key != members[i - 1].key) continue;
      open_.back().key = members[i].key;
      throw InputError(path(), "this key is given twice");
    }
    open_.pop_back();
    return add(std::move(members));
  }

  bool end_array() override {
    Json::List items = std::move(open_.back().items);
    open_.pop_back();
    return add(std::move(items));
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    constexpr int kOverflow = 406;
    if (error.id == kOverflow) throw InputError("not valid JSON: a number is too large");
    if (position > text_.size()) throw InputError("not valid JSON: the text is empty or cut short");
    // The message opens with an identifier in brackets, and may go on to quote bytes of any kind.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 300));
    const bool opens = text_.substr(0, position).find('{') != std::string_view::npos;
    throw InputError("not valid JSON: " + std::string(cause) +
                     (opens ? "" : "; this must be JSON text, not TOML or a file's name"));
  }

 private:
  bool open(bool is_object) {
    if (open_.size() == limits_.depth) {
      throw InputError("the document is nested more than " + with_commas(limits_.depth) + " deep");
    }
    open_.push_back({is_object, {}, {}, {}});
    return true;
  }

  bool add(Json value) {
    if (++values_ > limits_.values) {
      throw InputError("the document has more than " + with_commas(limits_.values) + " values");
    }
    if (!keep_) return true;
    if (open_.empty()) {
      root = std::move(value);
    } else if (Level& parent = open_.back(); parent.is_object) {
      parent.members.push_back({parent.key, std::move(value)});
    } else {
      parent.items.push_back(std::move(value));
    }
    return true;
  }

  [[nodiscard]] std::string path() const {
    std::string path;
    for (const Level& level : open_) {
      path =
          level.is_object ? path_to_key(path, level.key) : path_to_item(path, level.items.size());
    }
    return path;
  }

  struct Level {
    bool is_object;
    std::string key;
    Json::Object members;
    Json::List items;
  };

  std::string_view text_;
  DocumentLimits limits_;
  bool keep_;
  std::vector<Level> open_;
  std::size_t values_ = 0;
};

}  // namespace

Json parse_json(std::string_view text, DocumentLimits limits) {
  if (text.size() > limits.mebibytes << 20U) {
    throw InputError("the document is larger than " + with_commas(limits.mebibytes) + " MiB");
  }
  // The parser would take a zero byte for the end, and ignore whatever follows.
  if (text.find('\0') != std::string_view::npos) throw InputError("the document holds a zero byte");
  if (text.size() > 2 * limits.values) Reader(text, limits, false);  // shorter text has fewer
  return Reader(text, limits, true).root;
}

void append_quoted(std::string& text, const std::string& words) {
  const bool plain = std::none_of(words.begin(), words.end(), [](char byte) {
    return static_cast<unsigned char>(byte) < 0x20U || byte == '"' || byte == '\\';
  });
  text += plain ? in_quotes(words) : nlohmann::json(words).dump();
}

void append_number(std::string& text, double number) { text += nlohmann::json(number).dump(); }

}  // namespace embattle
