#include "game/game.hpp"

#include "game/luck.hpp"
#include "rules/kernel.hpp"
#include "text/input_error.hpp"

namespace embattle {

Game::Game(std::shared_ptr<const Scenario> scenario, Seed seed, Chance chance)
    : Game(blank(std::move(scenario), seed, chance)) {
  settle();
}

Game Game::blank(std::shared_ptr<const Scenario> scenario, Seed seed, Chance chance) {
  Game game;
  game.scenario_ = std::move(scenario);
  game.seed_ = seed;
  game.chance_ = chance;
  start(game.state_, *game.scenario_, chance == Chance::manual, Sink(game.events_));
  return game;
}

Verdict Game::check(Viewer actor, const Action& action) const {
  const bool own = !is_the_umpires(verb_of(action)) && side_of(action) == side_of(actor);
  if (actor != Viewer::umpire && !own) return Refusal(Reason::wrong_actor, "");
  return check_action(state_, action);
}

void Game::record(const Action& action) {
  if (log_.size() == kMostActions) {
    throw InputError("a game may have 200,000 actions, cards and rolls at most");
  }
  log_.push_back({action, events_.size(), state_.in_battle()});
  apply_action(state_, action, Sink(events_));
}

void Game::settle() {
  if (chance_ == Chance::manual) return;
  while (const auto outcome = outcome_due(state_, seed_)) record(*outcome);
}

}  // namespace embattle
