#include "geometry/ribbon.hpp"

#include <cmath>

namespace embattle {
namespace {

struct Heading {
  double x;
  double y;
};

struct Stretch {
  Heading along;
  double length;

  [[nodiscard]] Heading right() const { return {along.y, -along.x}; }
};

Stretch stretch_of(double x, double y) {
  const double length = std::sqrt(x * x + y * y);
  return {{x / length, y / length}, length};
}

Stretch stretch_between(Point from, Point to) {
  return stretch_of(static_cast<double>(to.x - from.x), static_cast<double>(to.y - from.y));
}

Point out_from(Point p, Heading heading, double reach) {
  return p + Point{std::llround(heading.x * reach), std::llround(heading.y * reach)};
}

// The corners after `from`, going anticlockwise by half a turn at most.
void add_bend(Polygon& outline, Point pivot, Heading from, Heading to, double half) {
  constexpr double kLongestChord = 0.0982;  // a 64th of a circle of radius 1
  const Heading chord{to.x - from.x, to.y - from.y};
  const double enough = std::max(kLongestChord, static_cast<double>(kStep) / half);
  if (chord.x * chord.x + chord.y * chord.y <= enough * enough) {
    outline.push_back(out_from(pivot, to, half));
    return;
  }
  const Heading middle = stretch_of(chord.x, chord.y).right();
  add_bend(outline, pivot, from, middle, half);
  add_bend(outline, pivot, middle, to, half);
}

// The right-hand side of the joint at `pivot`.
void add_joint(Polygon& outline, Point before, Point pivot, Point after, double half) {
  const Stretch in = stretch_between(before, pivot);
  const Stretch out = stretch_between(pivot, after);
  const int turn = side_of({before, pivot}, after);
  const double cosine = in.along.x * out.along.x + in.along.y * out.along.y;
  if (turn == 0 && cosine > 0) return;
  if (turn >= 0) {
    outline.push_back(out_from(pivot, in.right(), half));
    add_bend(outline, pivot, in.right(), out.right(), half);
    return;
  }
  // Inside the bend the two sides meet at one corner, if both stretches are long enough.
  const double sine = in.along.y * out.along.x - in.along.x * out.along.y;
  if (half * sine < std::min(in.length, out.length) * std::min(1.0, 1 + cosine) && sine > 0) {
    const Heading both{in.right().x + out.right().x, in.right().y + out.right().y};
    outline.push_back(out_from(pivot, both, half / (1 + cosine)));
    return;
  }
  outline.insert(outline.end(),
                 {out_from(pivot, in.right(), half), pivot, out_from(pivot, out.right(), half)});
}

void add_right_side(Polygon& outline, const std::vector<Point>& line, double half) {
  const std::size_t last = line.size() - 1;
  const std::size_t start = outline.size();
  const bool is_ring = line[0] == line[last];
  if (is_ring) {
    add_joint(outline, line[last - 1], line[0], line[1], half);
  }
  if (outline.size() == start) {
    outline.push_back(out_from(line[0], stretch_between(line[0], line[1]).right(), half));
  }
  for (std::size_t i = 1; i < last; ++i)
    add_joint(outline, line[i - 1], line[i], line[i + 1], half);
  const Heading aside = stretch_between(line[last - 1], line[last]).right();
  const Point end = is_ring ? outline[start] : out_from(line[last], aside, half);
  outline.push_back(end);
}

}  // namespace

Polygon ribbon_along(const std::vector<Point>& line, Length width) {
  const double half = static_cast<double>(width) / 2;
  Polygon outline;
  add_right_side(outline, line, half);
  add_right_side(outline, {line.rbegin(), line.rend()}, half);
  outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
  return outline;
}

}  // namespace embattle
