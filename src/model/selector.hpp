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

// Whether it could take something with these tags, which may or may not also be given those.
inline bool may_match(const Selector& selector, const Tags& tags, const Tags& perhaps) {
  const auto may_hold = [&](Term term) {
    return term.negated ? !has(tags, term.tag) : has(tags, term.tag) || has(perhaps, term.tag);
  };
  const auto may_take = [&](const SelectorItem& item) {
    return std::all_of(item.terms.begin(), item.terms.end(), may_hold);
  };
  return (selector.any_of.empty() ||
          std::any_of(selector.any_of.begin(), selector.any_of.end(), may_take)) &&
         std::none_of(selector.none_of.begin(), selector.none_of.end(),
                      [&](Tag tag) { return has(tags, tag); });
}

}  // namespace embattle
