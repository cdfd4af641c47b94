// The word that documents and messages use for each value of an enumeration.
#pragma once

#include <array>
#include <string_view>

namespace embattle {

// An enumeration takes part by declaring `words_of(E)` beside itself, in the order of its values.
template <typename... Text>
constexpr std::array<std::string_view, sizeof...(Text)> words(Text... text) {
  return {text...};
}

template <typename Enum>
std::string_view word(Enum value) {
  static constexpr auto kWords = words_of(Enum{});
  return kWords[static_cast<std::size_t>(value)];
}

}  // namespace embattle
