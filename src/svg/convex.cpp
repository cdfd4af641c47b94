#include "svg/convex.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace embattle::svg {
namespace {

// The least and the most of the corners, measured along `axis`.
std::pair<double, double> shadow_on(Dot axis, const std::vector<Dot>& corners) {
  const auto along = [&](Dot dot) { return dot.x * axis.x + dot.y * axis.y; };
  std::pair span{along(corners[0]), along(corners[0])};
  for (const Dot corner : corners)
    span = {std::min(span.first, along(corner)), std::max(span.second, along(corner))};
  return span;
}

bool overlap(Rect a, Rect b) {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
         b.y <= a.y + a.height;
}

}  // namespace

double distance(Dot a, Dot b) {
  return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

Dot nearest_in(Rect rect, Dot to) {
  return {std::clamp(to.x, rect.x, rect.x + rect.width),
          std::clamp(to.y, rect.y, rect.y + rect.height)};
}

Rect joined(Rect a, Rect b) {
  const Dot low{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {low.x, low.y, std::max(a.x + a.width, b.x + b.width) - low.x,
          std::max(a.y + a.height, b.y + b.height) - low.y};
}

Convex::Convex(std::vector<Dot> corners) : corners_(std::move(corners)) {
  const auto [left, right] = shadow_on({1, 0}, corners_);
  const auto [top, bottom] = shadow_on({0, 1}, corners_);
  bounds_ = {left, top, right - left, bottom - top};
}

Convex::Convex(Rect rect)
    : corners_{{rect.x, rect.y},
               {rect.x + rect.width, rect.y},
               {rect.x + rect.width, rect.y + rect.height},
               {rect.x, rect.y + rect.height}},
      bounds_(rect),
      is_its_bounds_(true) {}

bool Convex::has_a_side_that_parts(const Convex& other) const {
  if (is_its_bounds_) return false;  // which have been compared
  Dot from = corners_.back();
  for (const Dot to : corners_) {
    const Dot axis{from.y - to.y, to.x - from.x};
    const auto own = shadow_on(axis, corners_);
    const auto its = shadow_on(axis, other.corners_);
    if (own.second < its.first || its.second < own.first) return true;
    from = to;
  }
  return false;
}

bool Convex::meets(const Convex& other) const {
  return overlap(bounds_, other.bounds_) && !has_a_side_that_parts(other) &&
         !other.has_a_side_that_parts(*this);
}

bool Convex::meets(Rect rect) const {
  const auto is_in_it = [&](Dot corner) { return overlap({corner.x, corner.y, 0, 0}, rect); };
  return overlap(bounds_, rect) &&
         (is_its_bounds_ || std::any_of(corners_.begin(), corners_.end(), is_in_it) ||
          !has_a_side_that_parts(rect));
}

bool Convex::holds(Rect rect) const {
  const Convex box(rect);
  return std::all_of(box.corners_.begin(), box.corners_.end(),
                     [&](Dot corner) { return meets(Convex(std::vector<Dot>{corner})); });
}

Dot Convex::nearest_to(Dot dot) const {
  Dot from = corners_.back();
  Dot nearest = from;
  for (const Dot to : corners_) {
    const Dot way{to.x - from.x, to.y - from.y};
    const double share = std::clamp(((dot.x - from.x) * way.x + (dot.y - from.y) * way.y) /
                                        std::max(way.x * way.x + way.y * way.y, 1e-9),
                                    0.0, 1.0);
    const Dot here{from.x + share * way.x, from.y + share * way.y};
    if (distance(here, dot) < distance(nearest, dot)) nearest = here;
    from = to;
  }
  return nearest;
}

Path Convex::path() const {
  Path path;
  for (const Dot corner : corners_)
    path.text().empty() ? path.move(corner.x, corner.y) : path.line(corner.x, corner.y);
  return path.close();
}

}  // namespace embattle::svg
