#include "bots/choices.hpp"

namespace embattle {

const std::vector<Choice>& Choices::all() {
  if (!list_) {
    list_.emplace().reserve(16);
    seat_.list_choices(*list_);
  }
  return *list_;
}

std::optional<Choice> Choices::any(BotRng& rng) {
  const Army& army = seat_.own_army();
  if (!list_ && !army.conceals) {  // then every choice is some unit in the open
    const UnitSet& awaiting = seat_.own().awaiting;
    const UnitSet& allowed = seat_.allowed_units();
    const int count = count_shared(awaiting, allowed);
    if (count == 0) return std::nullopt;
    return Choice::of(army.units.nth(nth_shared(awaiting, allowed, rng.below(count))));
  }
  if (all().empty()) return std::nullopt;
  return all()[rng.below(all().size())];
}

}  // namespace embattle
