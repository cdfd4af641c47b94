// A game as one document: its scenario, its seed, and every action, card and roll.
#pragma once

#include <string>

#include "game/game.hpp"
#include "json/node.hpp"

namespace embattle {

// Room for the largest scenario, and the longest log with the longest names.
constexpr DocumentLimits kSaveLimits = {256, 6000000, kDocumentLimits.depth + 1};

std::string write_save(const Game& game);
// Replays the log under the rules, so an illegal game is refused; throws InputError.
Game read_save(const Node& node);

}  // namespace embattle
