// The documents that a game gives out. Each holds only what its viewer knows.
#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"
#include "game/view.hpp"
#include "odds/reserve_odds.hpp"

namespace embattle {

std::string write_view(const View& view);
std::string write_prompts(const State& state, Viewer viewer);
// Of the game's events from `first` on, those that the viewer may see, less the first `skip` of
// them.
std::string write_events(const Game& game, Viewer viewer, std::size_t first, std::size_t skip);
// The action must have been legal. It names its side, so the umpire may apply it too.
std::string write_action(const Scenario& scenario, const Action& action);
std::string write_outline(const std::vector<Polygon>& rings);
std::string write_texts(const std::vector<std::string>& texts);
std::string write_ground(const Scenario& scenario);
std::string write_procedure(const Scenario& scenario, Viewer viewer);
std::string write_roads(const Roads& roads);
std::string write_odds(const Scenario& scenario, const ReserveOdds& odds);

}  // namespace embattle
