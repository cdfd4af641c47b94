// Searching the table for room, by asking the rules about one point after another.
#pragma once

#include <optional>
#include <vector>

#include "chance/whim.hpp"
#include "game/seat.hpp"

namespace embattle {

// Ascending coordinates whose crossings are worth trying.
struct Mesh {
  std::vector<Length> xs;
  std::vector<Length> ys;
};

// A quarter-inch mesh over `box`, coarser on a vast table, together with every line along which
// the base would just touch another base, the zone or the terrain. So it finds exact fits too,
// unless there are over 1,200 such lines either way, when they are thinned.
Mesh mesh_over(const Seat& seat, Choice choice, Facing facing, Box box);

// A legal centre for a legal choice. The search starts at a random line of the mesh.
std::optional<Point> find_room(const Seat& seat, Choice choice, Facing facing, Whim& whim);

}  // namespace embattle
