#include "compile/compilation.hpp"

#include "text/text.hpp"

namespace embattle {

std::vector<std::string> Compilation::keys_for(const Node& node, std::vector<std::string> keys,
                                               const std::vector<std::string>& later_keys) const {
  for (const std::string& key : later_keys) {
    if (const auto found = node.find(key)) need_format_2(*found);
    if (scenario.format >= 2) keys.push_back(key);
  }
  return keys;
}

std::optional<std::pair<int, int>> share_written(std::string_view text) {
  const bool percent = !text.empty() && text.back() == '%';
  const std::size_t split = percent ? text.size() - 1 : text.find('/');
  if (split == std::string_view::npos) return std::nullopt;
  const auto parts = whole_number(trimmed(text.substr(0, split)));
  const auto whole = percent ? 100 : whole_number(trimmed(text.substr(split + 1)));
  if (!parts || !whole || *whole == 0 || *parts > *whole || *whole > kMostUnits)
    return std::nullopt;
  return std::pair(*parts, *whole);
}

std::vector<Node> one_or_more(const Node& node, std::size_t most) {
  return node.is_list() ? node.items(1, most) : std::vector<Node>{node};
}

}  // namespace embattle
