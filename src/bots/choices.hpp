// What a bot may place now. The list is made only if it is asked for, since that takes a look at
// every unit, and picking one at random does not.
#pragma once

#include <optional>
#include <vector>

#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

class Choices {
 public:
  // All that are legal, or else just those given. The seat must outlive it.
  explicit Choices(const Seat& seat) : seat_(seat) {}
  Choices(const Seat& seat, std::vector<Choice> some) : seat_(seat), list_(std::move(some)) {}

  const std::vector<Choice>& all();
  // Each is equally likely. None, if there are none.
  std::optional<Choice> any(BotRng& rng);

 private:
  const Seat& seat_;
  std::optional<std::vector<Choice>> list_;
};

}  // namespace embattle
