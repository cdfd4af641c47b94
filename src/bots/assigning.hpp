// The part of a bot's orders that joins leaders, embarks cargo and gives groups to ways.
#pragma once

#include "chance/whim.hpp"
#include "game/seat.hpp"

namespace embattle {

// `hold_back` gives the rest of the orders, from the seat as it would then stand. An eager bot uses
// every ability that is special to a unit; another tosses a coin for each.
Orders with_assignments(const Seat& seat, bool eager, Whim& whim,
                        Orders (*hold_back)(const Seat&, Whim&));

}  // namespace embattle
