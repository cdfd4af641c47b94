// A game as one viewer knew it earlier.
//
// The moments on offer depend only on his events. Were they to follow the log, counting them would
// count the enemy's hidden units. Each is just before an action that he saw, so that all that was
// done unseen until then is behind it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "game/view.hpp"

namespace embattle {

// The first moment by which he had that many events. Throws InputError if he has not had them yet.
State state_after(const Game& game, Viewer viewer, std::size_t events);

struct Frame {
  std::string heading;
  std::vector<std::string> sentences;  // since the frame before
  std::size_t events;                  // how many the viewer has had
  View view;                           // lasts only as long as the call that is given it
};

// From the bare table to where the game stands. A frame is one base, move or objective card of the
// set-up, or one turn of the battle; or several, where that would make more than about 200.
void replay(const Game& game, Viewer viewer, const std::function<void(const Frame&)>& show);

}  // namespace embattle
