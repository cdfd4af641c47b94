// A JSON value. nlohmann/json reads and writes the text, but its own tree allocates while it is
// being destroyed, which would end the host's process just when memory has run out.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace embattle {

class Json {
 public:
  struct Member;
  struct Literal;
  using List = std::vector<Json>;
  using Object = std::vector<Member>;  // in the order given, so that documents read well
  struct Written {
    std::string text;  // already JSON
  };

  Json();
  Json(bool flag);
  Json(std::int64_t number);
  Json(std::uint64_t number);
  Json(int number) : Json(std::int64_t{number}) {}
  Json(double number);
  Json(std::string text);
  Json(std::string_view text) : Json(std::string(text)) {}
  Json(const char* text) : Json(std::string(text)) {}
  Json(List items);
  Json(Object members);
  Json(Written document);
  Json(std::initializer_list<Literal> members);
  template <typename T>
  Json(const std::vector<T>& items) : Json(List(items.begin(), items.end())) {}

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  static Json array(std::initializer_list<Json> items = {}) { return List(items); }
  static Json object();

  // Null if it holds something else.
  template <typename T>
  [[nodiscard]] const T* as() const {
    return std::get_if<T>(&value_);
  }
  [[nodiscard]] bool is_null() const { return value_.index() == 0; }

  // Of a list.
  void push_back(Json item);
  // Of an object. The key must be new.
  void add(std::string_view key, Json value);
  void add(std::initializer_list<Literal> members);

  // With no spaces.
  [[nodiscard]] std::string dump() const;

 private:
  void dump(std::string& text) const;

  std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, List, Object,
               Written>
      value_;
};

struct Json::Member {
  std::string key;
  Json value;
};

struct Json::Literal {
  std::string_view key;
  mutable Json value;  // so that it can be moved out of an initializer list
};

}  // namespace embattle
