#include "bots/choices.hpp"

namespace embattle {

const std::vector<Choice>& Choices::all() {
  if (!list_) {
    list_.emplace().reserve(16);
    seat_.list_choices(*list_);
  }
  return *list_;
}

std::optional<Choice> Choices::any(Stream& stream) {
  const Army& army = seat_.own_army();
  if (!list_ && !army.conceals()) {  // then every choice is some unit in the open
    for (int attempt = 0; attempt < army.units.count; ++attempt) {
      const UnitId id = army.units.nth(static_cast<int>(stream.small_below(army.units.count)));
      if (awaits_placing(seat_.own_state(id).status) && !seat_.check(Choice::of(id)))
        return Choice::of(id);
    }
  }
  if (all().empty()) return std::nullopt;
  return all()[stream.below(all().size())];
}

}  // namespace embattle
