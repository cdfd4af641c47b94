// Who is asking, or acting.
#pragma once

#include <optional>

#include "state/event.hpp"

namespace embattle {

enum class Viewer : std::uint8_t { first, second, umpire, everyone };

constexpr Viewer viewer_of(Side side) { return static_cast<Viewer>(side); }
constexpr std::optional<Side> side_of(Viewer viewer) {
  if (viewer >= Viewer::umpire) return std::nullopt;
  return static_cast<Side>(viewer);
}
// The viewer knows that side's secrets.
constexpr bool speaks_for(Viewer viewer, Side side) {
  return viewer == Viewer::umpire || viewer == viewer_of(side);
}
inline bool may_see(Viewer viewer, const Event& event) {
  return !event.only_for || speaks_for(viewer, *event.only_for);
}

}  // namespace embattle
