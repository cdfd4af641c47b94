// Z7: moving what has just come on clear of the edge.
#pragma once

#include <optional>
#include <vector>

#include "game/seat.hpp"

namespace embattle {

struct Marcher {
  UnitOrBlind piece;
  GroupId group;
  Point at;
  Edge from;
  std::size_t index;  // among the army's units, and then its blinds
};

// What came on this turn and has not yet moved, foremost first, but for those marked as halted.
std::vector<Marcher> marchers(const Seat& seat, const std::vector<bool>& halted);
// Straight ahead, at the pace of its group's slowest unit. Where friends fill that lane and others
// wait to come on, it bears left or right.
std::optional<Move> march_of(const Seat& seat, const Marcher& marcher);

}  // namespace embattle
