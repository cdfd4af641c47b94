// Convex shapes on the page.
#pragma once

#include <vector>

#include "svg/canvas.hpp"

namespace embattle::svg {

// One corner makes a dot, and two a line.
class Convex {
 public:
  explicit Convex(std::vector<Dot> corners);
  Convex(Rect rect);

  [[nodiscard]] const std::vector<Dot>& corners() const { return corners_; }
  [[nodiscard]] Rect bounds() const { return bounds_; }
  [[nodiscard]] bool meets(const Convex& other) const;
  // The same, but quicker: the search for a label's room asks this thousands of times.
  [[nodiscard]] bool meets(Rect rect) const;
  [[nodiscard]] bool holds(Rect rect) const;
  // On its rim.
  [[nodiscard]] Dot nearest_to(Dot dot) const;
  [[nodiscard]] Path path() const;

 private:
  [[nodiscard]] bool has_a_side_that_parts(const Convex& other) const;

  std::vector<Dot> corners_;
  Rect bounds_{};
  bool is_its_bounds_ = false;
};

double distance(Dot a, Dot b);
Dot nearest_in(Rect rect, Dot to);
Rect joined(Rect a, Rect b);
constexpr Rect grown(Rect rect, double by) {
  return {rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

}  // namespace embattle::svg
