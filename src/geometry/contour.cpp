#include "geometry/contour.hpp"

#include <cmath>

namespace embattle {
namespace {

constexpr std::array<Point, 4> kCompass = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Point opposed(Point p) { return {-p.x, -p.y}; }
Point to_the_right(Segment line) { return {line.to.y - line.from.y, line.from.x - line.to.x}; }

// It grows anticlockwise from 0 in the east to 4, and needs only exactly rounded operations.
double bearing_of(Point direction) {
  const double rise = static_cast<double>(direction.y) /
                      static_cast<double>(std::abs(direction.x) + std::abs(direction.y));
  if (direction.x < 0) return 2 - rise;
  return direction.y < 0 ? 4 + rise : rise;
}

void add_line(std::vector<Curve>& path, Point from, Point to) {
  if (from != to) path.push_back({{from, to}, {from, to}, {}});
}

void add_arc(std::vector<Curve>& path, Circle circle, Point from, Point to) {
  const Segment ends{circle.centre + scaled_to(from, circle.radius),
                     circle.centre + scaled_to(to, circle.radius)};
  if (ends.from != ends.to) path.push_back({ends, {}, {circle.centre, std::abs(circle.radius)}});
}

// One end of a border, with the direction that leads straight out of the shape there.
struct BorderEnd {
  Point at;
  Point normal;
};

// In the order that has the shape on the left.
std::array<BorderEnd, 2> ends_of(const Region::Border& border) {
  const Curve& curve = border.curve;
  const auto end = [&](Point p) {
    const Point right = curve.is_arc() ? p - curve.circle.centre : to_the_right(curve.whole);
    return BorderEnd{p, border.inside_on_left ? right : opposed(right)};
  };
  if (border.inside_on_left) return {end(curve.ends.from), end(curve.ends.to)};
  return {end(curve.ends.to), end(curve.ends.from)};
}

// Calls `visit(at, before, after)` with the normals on each side of every corner. Where rounding
// has left a border with no successor, the shape is taken to turn right back, both ways.
template <typename Visit>
void for_each_joint(const Borders& borders, Visit visit) {
  const auto by_place = [](const BorderEnd& a, const BorderEnd& b) {
    return std::pair{a.at.x, a.at.y} < std::pair{b.at.x, b.at.y};
  };
  std::vector<BorderEnd> starts;
  starts.reserve(borders.size());
  for (const Region::Border& border : borders) starts.push_back(ends_of(border)[0]);
  std::sort(starts.begin(), starts.end(), [&](const BorderEnd& a, const BorderEnd& b) {
    return a.at != b.at ? by_place(a, b) : bearing_of(a.normal) < bearing_of(b.normal);
  });
  for (const Region::Border& border : borders) {
    const BorderEnd end = ends_of(border)[1];
    const auto [first, last] = std::equal_range(starts.begin(), starts.end(), end, by_place);
    for (auto next = first; next != last; ++next) visit(end.at, end.normal, next->normal);
    if (first != last) continue;
    visit(end.at, end.normal, opposed(end.normal));
    visit(end.at, opposed(end.normal), end.normal);
  }
}

Borders with_inside_on_left(const std::vector<Curve>& curves) {
  Borders borders;
  borders.reserve(curves.size());
  for (const Curve& curve : curves) borders.push_back({curve, true});
  return borders;
}

void add_tangents(std::vector<Curve>& edges, const Curve& arc, Point eye, Length length) {
  const Point to_centre = arc.circle.centre - eye;
  const auto radius = static_cast<double>(arc.circle.radius);
  const auto span = static_cast<double>(squared(to_centre));
  if (span < radius * radius) return;
  const double reach = std::sqrt(span - radius * radius);
  for (const double aside : {-radius, radius}) {
    const auto at = [&](double far) {
      const auto x = static_cast<double>(to_centre.x);
      const auto y = static_cast<double>(to_centre.y);
      return eye + Point{std::llround((x * reach - y * aside) / span * far),
                         std::llround((y * reach + x * aside) / span * far)};
    };
    if (contains(grown(arc.bounds(), 1), at(reach)))
      add_line(edges, at(reach), at(reach + static_cast<double>(length)));
  }
}

}  // namespace

Borders borders_of(Box box) {
  if (box.low == box.high)
    return {{{{box.low, box.low}, {box.low, box.low + Point{1, 0}}, {}}, true},
            {{{box.low, box.low}, {box.low + Point{1, 0}, box.low}, {}}, true}};
  std::vector<Curve> curves;
  add_curves(curves, polygon_of(box));
  return with_inside_on_left(curves);
}

Borders borders_of(const Footprint& footprint) {
  std::vector<Curve> curves;
  add_curves(curves, Circle{footprint.centre(), footprint.radius()});
  add_curves(curves, Polygon(footprint.begin(), footprint.end()));
  return curves.empty() ? borders_of(footprint.bounds()) : with_inside_on_left(curves);
}

Borders inside_out(Borders borders) {
  for (Region::Border& border : borders) border.inside_on_left = !border.inside_on_left;
  return borders;
}

Brush::Brush(const Polygon& corners, Length radius) : radius_(radius) {
  const auto add_bend = [&](Point normal, Point corner) {
    bends_.insert(bends_.begin() + static_cast<std::ptrdiff_t>(bends_up_to(normal)),
                  {bearing_of(normal), normal, corner});
  };
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Segment side{corners[i], corners[(i + 1) % corners.size()]};
    if (side.from != side.to) add_bend(to_the_right(side), side.to);
  }
  // No arc may pass a point of the compass.
  for (const Point normal : kCompass)
    add_bend(normal, bends_.empty() ? corners[0] : corner_for(normal));
}

Brush Brush::of(const Footprint& base, Length range) {
  Polygon corners;
  for (const Point corner : base) corners.push_back(corner - base.centre());
  if (corners.empty()) corners.push_back({0, 0});
  return {corners, base.radius() + range};
}

Brush Brush::reversed() const {
  Brush brush = *this;
  for (Bend& bend : brush.bends_) bend.corner = opposed(bend.corner);
  return brush;
}

std::vector<Curve> Brush::path_around(const Borders& borders) const {
  std::vector<Curve> path;
  for (const Region::Border& border : borders) {
    const auto [start, end] = ends_of(border);
    const Circle circle = border.curve.circle;
    if (!border.curve.is_arc()) {
      const Point offset = corner_for(start.normal) + scaled_to(start.normal, radius_);
      add_line(path, start.at + offset, end.at + offset);
    } else if (border.inside_on_left) {
      swing(path, {circle.centre, radius_ + circle.radius}, start.normal, end.normal);
    } else {
      swing(path, {circle.centre, radius_ - circle.radius}, end.normal, start.normal);
      // A hollow that the brush exactly fills leaves it one point.
      if (radius_ == circle.radius) add_line(path, circle.centre, circle.centre + Point{1, 0});
    }
  }
  for_each_joint(borders, [&](Point at, Point before, Point after) {
    if (cross(before, after) > 0 || dot(before, after) < 0)
      swing(path, {at, radius_}, before, after);
  });
  return path;
}

std::size_t Brush::bends_up_to(Point normal) const {
  const double bearing = bearing_of(normal);
  const auto after = std::partition_point(
      bends_.begin(), bends_.end(), [&](const Bend& bend) { return bend.bearing <= bearing; });
  return static_cast<std::size_t>(after - bends_.begin());
}

Point Brush::corner_for(Point normal) const {
  return bends_[(bends_up_to(normal) + bends_.size() - 1) % bends_.size()].corner;
}

void Brush::swing(std::vector<Curve>& path, Circle about, Point from, Point to) const {
  const std::size_t last =
      bends_up_to(to) + (bearing_of(to) < bearing_of(from) ? bends_.size() : 0);
  Point pivot = about.centre + corner_for(from);
  for (std::size_t i = bends_up_to(from); i < last; ++i) {
    const Bend& bend = bends_[i % bends_.size()];
    const Point next = about.centre + bend.corner;
    const Point offset = scaled_to(bend.normal, about.radius);
    add_arc(path, {pivot, about.radius}, from, bend.normal);
    add_line(path, pivot + offset, next + offset);
    pivot = next;
    from = bend.normal;
  }
  add_arc(path, {pivot, about.radius}, from, to);
}

std::vector<Curve> shadow_edges(const Borders& borders, Point eye, Length length) {
  std::vector<Curve> edges;
  for_each_joint(borders, [&](Point at, Point before, Point after) {
    const Point ray = at - eye;
    if (at == eye || sign(dot(before, ray)) * sign(dot(after, ray)) > 0) return;
    const Length times = length / distance(at, eye) + 1;  // whole, so that the line is exact
    add_line(edges, at, at + Point{ray.x * times, ray.y * times});
  });
  for (const Region::Border& border : borders) {
    if (border.curve.is_arc()) add_tangents(edges, border.curve, eye, length);
  }
  return edges;
}

Curve moved(Curve curve, Point by) {
  for (Point* p : {&curve.ends.from, &curve.ends.to, &curve.whole.from, &curve.whole.to,
                   &curve.circle.centre}) {
    *p = *p + by;
  }
  return curve;
}

}  // namespace embattle
