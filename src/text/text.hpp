// Small pieces of text handling that ignore the host's locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace embattle {

// ASCII letters in lower case; other bytes as they are.
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
void replace_all(std::string& text, std::string_view from, std::string_view to);
std::string in_quotes(std::string_view text);
// "a, b or c", with `last` as the final joint.
std::string listed(const std::vector<std::string>& items, std::string_view last);
// `value` / 10^`places`, with no trailing zeros.
std::string decimal(std::int64_t value, int places);
// "10,000".
std::string with_commas(std::uint64_t number);

// One to nine digits, and nothing else.
std::optional<int> whole_number(std::string_view text);
bool is_utf8(std::string_view text);

}  // namespace embattle
