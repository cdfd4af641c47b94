// The planner's orders: who leads whom, who rides, and who comes late.
#pragma once

#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

Orders plan_orders(const Seat& seat, BotRng& rng);

}  // namespace embattle
