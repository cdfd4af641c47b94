// How the planner shares its front out. A command is the units that stand together in one sector.
#pragma once

#include <vector>

#include "bots/planner/army_profile.hpp"

namespace embattle {

struct Command {
  std::vector<GroupId> groups;
  // Its sector, as shares of its player's front from the left.
  double from = 0;
  double to = 1;
  double line_width = 0;  // in inches, of its foot and guns abreast
  int peers = 1;          // the commands that share that front, itself included
  double army_width = 0;  // of them all, abreast
  int named_side = 0;     // -1 or 1, if its name says that it is the left or the right

  [[nodiscard]] double share() const { return (from + to) / 2; }
  [[nodiscard]] bool has(GroupId group) const;
};

// That of a group that is about to be placed; with no group, that of a dummy. In battle, only the
// groups that became ready along with it share the front.
Command command_of(const Seat& seat, const ArmyProfile& profile, GroupId group);

// -1 for "Left Brigade", 1 for "Right Wing", and 0 for a name that says neither.
int side_named(std::string_view name);

}  // namespace embattle
