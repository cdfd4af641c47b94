// What a refusal was about, as data for a host to point at.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "game/drag.hpp"
#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// A part that it does not have is empty, or 0.
struct Obstacle {
  std::string kind;  // the manual lists them
  std::string name;
  std::string side;
  std::string id;     // in the scene of the side that acts
  Length amount = 0;  // by how much the position missed, in whole steps
};

// Like the refusal, it rests only on what the side that acts can see.
Obstacle obstacle_to(const State& state, const Action& action, const Refusal& refusal);

// The ids of a scene that is not a game's.
struct SceneIds {
  std::function<std::string(UnitId)> of_unit;
  std::function<std::string(std::size_t)> of_feature;  // by its place in the ground
};
Obstacle obstacle_to(const State& state, const Posed& posed, const Refusal& refusal,
                     const SceneIds& ids);

// What a bot has no room for, or what the next turn waits on. It has no id.
Obstacle what_holds_up(const State& state, const Refusal& refusal);

}  // namespace embattle
