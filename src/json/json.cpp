#include "json/json.hpp"

#include "json/syntax.hpp"

namespace embattle {

Json::Json() = default;
Json::Json(bool flag) : value_(flag) {}
Json::Json(std::int64_t number) : value_(number) {}
Json::Json(std::uint64_t number) : value_(number) {}
Json::Json(double number) : value_(number) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(List items) : value_(std::move(items)) {}
Json::Json(Object members) : value_(std::move(members)) {}
Json::Json(Written document) : value_(std::move(document)) {}
Json::Json(std::initializer_list<Literal> members) : value_(Object()) { add(members); }

Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::object() { return Object(); }

void Json::push_back(Json item) { std::get<List>(value_).push_back(std::move(item)); }

void Json::add(std::string_view key, Json value) {
  std::get<Object>(value_).push_back({std::string(key), std::move(value)});
}

void Json::add(std::initializer_list<Literal> members) {
  for (const Literal& member : members) add(member.key, std::move(member.value));
}

std::string Json::dump() const {
  std::string text;
  dump(text);
  return text;
}

void Json::dump(std::string& text) const {
  const auto each = [&](const auto& items, char open, char close, auto write) {
    text += open;
    for (const auto& item : items) {
      if (&item != items.data()) text += ',';
      write(item);
    }
    text += close;
  };
  if (const auto* items = as<List>()) {
    each(*items, '[', ']', [&](const Json& item) { item.dump(text); });
  } else if (const auto* members = as<Object>()) {
    each(*members, '{', '}', [&](const Member& member) {
      append_quoted(text, member.key);
      text += ':';
      member.value.dump(text);
    });
  } else if (const auto* words = as<std::string>()) {
    append_quoted(text, *words);
  } else if (const auto* number = as<double>()) {
    append_number(text, *number);
  } else if (const auto* whole = as<std::int64_t>()) {
    text += std::to_string(*whole);
  } else if (const auto* natural = as<std::uint64_t>()) {
    text += std::to_string(*natural);
  } else if (const auto* flag = as<bool>()) {
    text += *flag ? "true" : "false";
  } else {
    text += is_null() ? "null" : std::get<Written>(value_).text;
  }
}

}  // namespace embattle
