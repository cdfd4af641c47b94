// Games that a side cannot tell from the one that it is playing.
#pragma once

#include <memory>

#include "game/game.hpp"
#include "game/guessed_scenario.hpp"
#include "game/seat.hpp"

namespace embattle {

// What a side knows, and nothing else, ready to have the rest dealt. Making one copies the
// scenario, so a search makes one for each decision and deals from it many times. It keeps nothing
// of the seat's, and threads may share it.
//
// The enemy's army is a guess, so these games have a scenario of their own, in which units and
// groups have other ids. An action must be translated to pass between them and the real game.
class ImaginedGames {
 public:
  // In set-up a decision must be due from the seat, since a side that waits is not told which step
  // is under way. Otherwise it throws InputError.
  explicit ImaginedGames(const Seat& seat);

  // Makes `state` one game that the side might be in, reusing its memory. The side has the same
  // view, prompts and legal actions there. Draw its later cards and rolls from the same seed. The
  // state must not outlive `scenario()`.
  void deal(Seed seed, State& state) const;
  // The same as a seeded game, whose log and events begin here. Its seed is made from this one,
  // so that a caller who passes the real game's by chance does not meet the real cards.
  [[nodiscard]] Game game(std::uint64_t seed) const;

  [[nodiscard]] const std::shared_ptr<const Scenario>& scenario() const { return guess_.scenario; }
  // Takes an action of the side's own that is legal in the real game.
  [[nodiscard]] Action to_imagined(Action real) const;

 private:
  Side side_;
  GuessedScenario guess_;
  State known_;
};

}  // namespace embattle
