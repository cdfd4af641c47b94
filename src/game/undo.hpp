// Taking an action back, by replaying the log without it. Nothing is ever rolled again.
#pragma once

#include "game/game.hpp"

namespace embattle {

// What a refusal with the reason cannot_undo carries as its amount.
enum class UndoBar : std::uint8_t { nothing_done, not_waiting, something_followed };

// Leaves the game alone if it refuses or throws.
Objection undo(Game& game, Viewer actor);

}  // namespace embattle
