#include "compile/compilation.hpp"

namespace embattle {

std::vector<std::string> Compilation::keys_for(const Node& node, std::vector<std::string> keys,
                                               const std::vector<std::string>& later_keys) const {
  for (const std::string& key : later_keys) {
    if (const auto found = node.find(key)) need_format_2(*found);
    if (scenario.format >= 2) keys.push_back(key);
  }
  return keys;
}

std::vector<Node> one_or_more(const Node& node, std::size_t most) {
  return node.is_list() ? node.items(1, most) : std::vector<Node>{node};
}

}  // namespace embattle
