// What is valid, but has no effect or is doubtful. It is reported, not refused, so that a study can
// switch one option and leave the rest of a scenario as it is.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "json/node.hpp"

namespace embattle {

struct Warnings {
  std::vector<std::string> messages;

  void add(const Node& node, const std::string& cause) {
    messages.push_back(node.path() + ": " + cause);
  }
  void unless(bool applies, const Node& node, std::initializer_list<const char*> keys,
              const std::string& condition) {
    if (applies) return;
    for (const char* key : keys) {
      if (const auto found = node.find(key)) add(*found, "has no effect unless " + condition);
    }
  }
};

}  // namespace embattle
