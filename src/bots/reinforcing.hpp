// How every bot brings on its reserves: one group at a time, each then clearing the edge.
#pragma once

#include "bots/bot.hpp"

namespace embattle {

// The next base of a group that has begun to enter, or whose blind has been lifted.
std::optional<Place> continue_group(const Bot& bot, const Seat& seat, Whim& whim);
// The first base of a ready group; where possible, put so that the rest of the group fits too.
std::optional<Place> begin_group(const Bot& bot, const Seat& seat, Whim& whim);
// Z7: moves forward the foremost piece that came on this turn and has not yet moved.
std::optional<Move> march(const Seat& seat);

}  // namespace embattle
