// The part of a bot's orders that joins leaders, embarks cargo and gives groups to ways.
#pragma once

#include "chance/bot_rng.hpp"
#include "game/orders_draft.hpp"

namespace embattle {

// `assign` writes that part. `hold_back` gives the rest, from the seat as it would then stand.
Orders with_assignments(const Seat& seat, BotRng& rng, void (*assign)(OrdersDraft&, BotRng&),
                        Orders (*hold_back)(const Seat&, BotRng&));

// It tosses a coin for each ability.
void assign_at_random(OrdersDraft& draft, BotRng& rng);

}  // namespace embattle
