// The text of JSON, by way of nlohmann/json. None of it depends on the host's locale.
#pragma once

#include <string>
#include <string_view>

#include "json/json.hpp"

namespace embattle {

struct DocumentLimits {
  std::size_t mebibytes;
  std::size_t values;
  std::size_t depth;
};

constexpr DocumentLimits kDocumentLimits = {32, 3000000, 64};

// Each object's members are sorted by key. Throws InputError for bad JSON or a repeated key, and
// for text that is past the limits, before any memory is spent on it.
Json parse_json(std::string_view text, DocumentLimits limits);

// `words` must be UTF-8.
void append_quoted(std::string& text, const std::string& words);
void append_number(std::string& text, double number);

}  // namespace embattle
