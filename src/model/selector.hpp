// Tags, and the selectors that pick things by them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "model/ids.hpp"

namespace embattle {

// Every scenario has these tags first.
constexpr Tag kUnitTag{0};
constexpr Tag kBlindTag{1};
constexpr Tag kCommanderTag{2};
constexpr Tag kStaticTag{3};
constexpr Tag kTerrainTag{4};
constexpr Tag kObjectiveTag{5};

// All that one thing answers to: its name, its kind and so on, and the tags written on it.
using Tags = std::vector<Tag>;

inline bool has(const Tags& tags, Tag tag) {
  return std::find(tags.begin(), tags.end(), tag) != tags.end();
}

struct Term {
  Tag tag;
  bool negated = false;
};

// Terms joined by "and".
struct SelectorItem {
  std::vector<Term> terms;

  template <typename Has>
  [[nodiscard]] bool matches(Has has_tag) const {
    return std::all_of(terms.begin(), terms.end(),
                       [&](Term term) { return has_tag(term.tag) != term.negated; });
  }
};

// One made with no items takes everything.
struct Selector {
  std::vector<SelectorItem> any_of;
  Tags none_of;

  [[nodiscard]] bool takes_everything() const { return any_of.empty() && none_of.empty(); }
  template <typename Has>
  [[nodiscard]] bool matches(Has has_tag) const {
    const auto takes = [&](const SelectorItem& item) { return item.matches(has_tag); };
    return (any_of.empty() || std::any_of(any_of.begin(), any_of.end(), takes)) &&
           std::none_of(none_of.begin(), none_of.end(), has_tag);
  }
};

}  // namespace embattle
