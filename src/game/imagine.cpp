#include "game/imagine.hpp"

#include <utility>

#include "chance/bot_rng.hpp"
#include "game/dealing.hpp"
#include "game/known_state.hpp"
#include "state/translation.hpp"
#include "state/validate.hpp"
#include "text/input_error.hpp"

namespace embattle {

ImaginedGames::ImaginedGames(const Seat& seat) : side_(seat.side()) {
  if (!seat.in_battle() && !seat.decision()) {
    throw InputError(
        seat.name_of(side_) +
        " can imagine a set-up only while it has a decision to make, since a side that "
        "is waiting is not told which step is under way");
  }
  guess_ = guess_scenario(seat.state(), side_);
  known_ = known_state(seat.state(), side_, guess_);
}

void ImaginedGames::deal(Seed seed, State& state) const {
  state = known_;
  deal_secrets(state, enemy_of(side_), seed);
#ifdef EMBATTLE_VALIDATE
  validate(state);
#endif
}

Game ImaginedGames::game(std::uint64_t seed) const {
  constexpr int kImaginingStream = 3;  // the bots have 0 and 1, and the dealer 2
  const Seed apart{BotRng({seed, 0}, kImaginingStream).next(), 0};
  State state;
  deal(apart, state);
  Game game = Game::from(scenario(), std::move(state), apart);
  game.settle();
  return game;
}

Action ImaginedGames::to_imagined(Action real) const {
  return translated(std::move(real), guess_.imagined);
}

}  // namespace embattle
