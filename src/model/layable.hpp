// A piece that the players may lay: an objective, a token, works or terrain.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/terrain.hpp"

namespace embattle {

enum class PieceKind : std::uint8_t { objective, token, works, terrain };
constexpr auto words_of(PieceKind /*tag*/) {
  return words("objective", "token", "works", "terrain");
}

constexpr int kMostLaid = 200;

struct Layable {
  std::string name;
  PieceKind kind = PieceKind::token;
  int value = 0;                      // of an objective
  Base base{BaseShape::round, 0, 0};  // with no size, it is a point
  RoleId who;                         // if none, either side may lay it
  When when;
  bool hidden = false;
  bool is_limited = false;
  int most = 0;  // for each side, if hidden. With no limit, as many as the steps could ever lay
  Tags tags;
  Tags written_tags;

  // Of terrain, about the origin and facing north.
  Feature feature;
  Patch patch;
  std::vector<Polygon> parts;  // convex, and together all of it; none for a plain circle
};

}  // namespace embattle
