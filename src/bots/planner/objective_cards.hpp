// Where the planner puts an objective card.
#pragma once

#include <optional>

#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

// To hold or to take, a card is best where the most of our strength and the least of theirs can
// soon get to it.
std::optional<PlaceObjective> site_a_card(const Seat& seat, BotRng& rng);

}  // namespace embattle
