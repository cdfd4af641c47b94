#include "bots/choices.hpp"

#include "arithmetic/bits.hpp"

namespace embattle {

const std::vector<Choice>& Choices::all() {
  if (!list_) {
    list_.emplace().reserve(16);
    seat_.list_choices(*list_);
  }
  return *list_;
}

std::optional<Choice> Choices::any(Whim& whim) {
  const Army& army = seat_.own_army();
  if (!list_ && !army.conceals()) {  // then every choice is some unit in the open
    const std::vector<std::uint64_t>& awaiting = seat_.own().awaiting.words;
    const std::vector<std::uint64_t>& allowed = seat_.allowed_units().words;
    int count = 0;
    for (std::size_t i = 0; i < awaiting.size(); ++i) count += count_bits(awaiting[i] & allowed[i]);
    if (count == 0) return std::nullopt;
    std::size_t word = 0;
    int left = whim.below(count);
    for (; word + 1 < awaiting.size(); ++word) {
      const int here = count_bits(awaiting[word] & allowed[word]);
      if (left < here) break;
      left -= here;
    }
    return Choice::of(army.units.nth(64 * static_cast<int>(word) +
                                     nth_bit(awaiting[word] & allowed[word], left)));
  }
  if (all().empty()) return std::nullopt;
  return all()[whim.below(all().size())];
}

}  // namespace embattle
