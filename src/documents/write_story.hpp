// The documents that look back over a game, as one viewer knows it.
#pragma once

#include <string>

#include "game/game.hpp"
#include "game/view.hpp"

namespace embattle {

// Tells the viewer's events, less the first `skip` of them.
std::string write_story(const Game& game, Viewer viewer, std::size_t skip);
std::string write_replay(const Game& game, Viewer viewer, std::string (*draw)(const View&));

}  // namespace embattle
