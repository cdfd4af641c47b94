// Actions as documents write them.
#pragma once

#include <string>

#include "game/game.hpp"
#include "json/node.hpp"
#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

struct ReadAction {
  Action action;
  // A name that the side does not have is no fault of the document's: the rules refuse it, in its
  // turn. This is then the better message, with the nearest name.
  std::string misnamed;
  std::optional<int> player;  // of the acting side, if it names one
};

ReadAction read_action(const Node& node, const State& state, Viewer actor);

Objection check(const Game& game, Viewer actor, const ReadAction& read);
std::string explain(const State& state, const ReadAction& read, const Refusal& refusal);

}  // namespace embattle
