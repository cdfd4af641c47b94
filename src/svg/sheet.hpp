// A map that is being drawn.
#pragma once

#include "game/polygons.hpp"
#include "game/scene.hpp"
#include "svg/frame.hpp"
#include "svg/labels.hpp"
#include "svg/symbols.hpp"

namespace embattle::svg {

struct Sheet {
  explicit Sheet(const Scene& shown)
      : scene(shown),
        frame(shown.table),
        liveries{{colours_of(shown.sides[Side::first].colour),
                  colours_of(shown.sides[Side::second].colour)}},
        labels(frame.table()) {}

  [[nodiscard]] Shape shape_of(const Base& base) const {
    return {base.shape, frame.pixels(base.frontage), frame.pixels(base.depth)};
  }
  [[nodiscard]] Convex convex_of(const Polygon& polygon) const {
    std::vector<Dot> corners;
    corners.reserve(polygon.size());
    for (const Point corner : polygon) corners.push_back(frame.dot(corner));
    return Convex(std::move(corners));
  }
  [[nodiscard]] Convex convex_of(const Base& base, const Pose& pose) const {
    return convex_of(corners_of(base, pose, 16));
  }

  const Scene& scene;
  Frame frame;
  BySide<SideColours> liveries;
  Labels labels;
  Canvas canvas;
};

}  // namespace embattle::svg
