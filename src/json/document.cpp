#include <nlohmann/json.hpp>

#include "json/node.hpp"

namespace embattle {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMostBytes = std::size_t{32} << 20U;
constexpr std::size_t kMostValues = 3000000;
constexpr std::size_t kDeepest = 64;

// Builds the tree as nlohmann's own parser would, except that it refuses a repeated key, which
// that one lets the last value win, and stops at the limits before memory is spent.
class TreeBuilder final : public nlohmann::json_sax<Json> {
 public:
  TreeBuilder(Json& root, std::size_t size) : root_(&root), size_(size) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override { return add(value); }
  bool number_float(double value, const std::string& /*text*/) override { return add(value); }
  bool string(std::string& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    open_.back().key = name;
    if (open_.back().value->contains(name)) throw InputError(path(), "this key is given twice");
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    // The message opens with an identifier in brackets, and may go on to quote bytes of any kind.
    if (position > size_) throw InputError("not valid JSON: the text is empty or cut short");
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 300));
    throw InputError("not valid JSON: " + std::string(cause));
  }

 private:
  struct Level {
    Json* value;
    std::string key;
  };

  Json& put(Json value) {
    if (++values_ > kMostValues) throw InputError("the document has more than 3,000,000 values");
    if (open_.empty()) return *root_ = std::move(value);
    Json& parent = *open_.back().value;
    return parent.is_array() ? parent.emplace_back(std::move(value))
                             : parent[open_.back().key] = std::move(value);
  }
  bool add(Json value) {
    put(std::move(value));
    return true;
  }
  bool open(Json value) {
    if (open_.size() == kDeepest) throw InputError("the document is nested more than 64 deep");
    open_.push_back({&put(std::move(value)), {}});
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  [[nodiscard]] std::string path() const {
    std::string path;
    for (const Level& level : open_) {
      if (level.value->is_array()) {
        path += "[" + std::to_string(level.value->size() - 1) + "]";
      } else {
        path += (path.empty() ? "" : ".") + level.key;
      }
    }
    return path;
  }

  Json* root_;
  std::size_t size_;
  std::vector<Level> open_;
  std::size_t values_ = 0;
};

}  // namespace

Document::Document(std::string_view text) : tree_(std::make_shared<Json>()) {
  if (text.size() > kMostBytes) throw InputError("the document is larger than 32 MiB");

  // The parser would take a zero byte for the end, and ignore whatever follows.
  if (text.find('\0') != std::string_view::npos) throw InputError("the document holds a zero byte");
  TreeBuilder builder(*tree_, text.size());
  Json::sax_parse(text.begin(), text.end(), &builder);
}

}  // namespace embattle
