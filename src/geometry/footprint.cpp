#include "geometry/footprint.hpp"

#include <cstdlib>

namespace embattle {
namespace {

// Some side of `polygon` has every one of `points` on or beyond it.
template <typename Points>
bool side_separates(const Footprint& polygon, const Points& points) {
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Segment side = polygon.side(i);
    if (side.from != side.to &&
        std::none_of(points.begin(), points.end(), [&](Point p) { return side_of(side, p) > 0; })) {
      return true;
    }
  }
  return false;
}

bool polygon_contains(const Footprint& polygon, Point p) {
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    if (side_of(polygon.side(i), p) < 0) return false;
  }
  return true;
}

bool corner_within(const Footprint& polygon, const Footprint& other, Length range) {
  return std::any_of(polygon.begin(), polygon.end(),
                     [&](Point corner) { return within(other, corner, range); });
}

}  // namespace

Footprint::Footprint(const std::vector<Point>& polygon) : centre_{}, count_(polygon.size()) {
  Box box{polygon.front(), polygon.front()};
  for (std::size_t i = 0; i < count_; ++i) {
    corners_[i] = polygon[i];
    centre_ = centre_ + polygon[i];
    box = joined(box, {polygon[i], polygon[i]});
  }
  centre_ = {centre_.x / static_cast<Length>(count_), centre_.y / static_cast<Length>(count_)};
  reach_ = {(box.high.x - box.low.x) / 2, (box.high.y - box.low.y) / 2};
  skew_ = box.low + reach_ - centre_;
}

void Footprint::lay_upright(const Base& base, Facing facing) {
  const Length wide = base.frontage / 2;
  const Length deep = base.depth / 2;
  reach_ = facing % (2 * kQuarterTurn) == 0 ? Point{wide, deep} : Point{deep, wide};
  upright_ = true;
  count_ = 4;
  corners_[0] = centre_ + reach_;
  corners_[1] = centre_ + Point{-reach_.x, reach_.y};
  corners_[2] = centre_ - reach_;
  corners_[3] = centre_ + Point{reach_.x, -reach_.y};
}

void Footprint::turn_corners(const Base& base, Facing facing) {
  const Length wide = base.frontage / 2;
  const Length deep = base.depth / 2;
  count_ = base.shape == BaseShape::oval ? kMostCorners : 4;
  const std::size_t half = count_ / 2;
  for (std::size_t i = 0; i < half; ++i) {
    Point local{i == 0 ? wide : -wide, deep};
    if (base.shape == BaseShape::oval) {
      const Facing around = kFullTurn - static_cast<Facing>(i * kFullTurn / kMostCorners);
      local = {turned(0, wide, around).x, turned(0, deep, around).y};
    }
    const Point offset = turned(local.x, local.y, facing);
    corners_[i] = centre_ + offset;
    corners_[i + half] = centre_ - offset;
    reach_ = {std::max(reach_.x, std::abs(offset.x)), std::max(reach_.y, std::abs(offset.y))};
  }
}

bool overlaps(const Footprint& a, const Footprint& b) {
  if (!overlaps(a.bounds(), b.bounds())) return false;
  if (a.is_upright() && b.is_upright()) return true;
  if (a.is_round()) return compare_distance(b, a.centre(), a.radius()) < 0;
  if (b.is_round()) return compare_distance(a, b.centre(), b.radius()) < 0;
  return !side_separates(a, b) && !side_separates(b, a);
}

bool pierces(Segment segment, const Footprint& footprint) {
  if (footprint.is_round()) {
    return compare_distance(segment, footprint.centre(), footprint.radius()) < 0;
  }
  const auto has_corner_on = [&](int side) {
    return std::any_of(footprint.begin(), footprint.end(),
                       [&](Point corner) { return side_of(segment, corner) == side; });
  };
  return has_corner_on(1) && has_corner_on(-1) &&
         !side_separates(footprint, std::array<Point, 2>{segment.from, segment.to});
}

int compare_distance(const Footprint& footprint, Point p, Length range) {
  if (!contains(grown(footprint.bounds(), range), p)) return 1;
  if (footprint.is_upright()) return compare_distance(nearest_in(footprint.bounds(), p), p, range);
  if (footprint.is_round()) {
    return std::max(compare_distance(footprint.centre(), p, footprint.radius() + range),
                    -sign(range));
  }
  if (polygon_contains(footprint, p)) return -sign(range);
  int nearest = 1;
  for (std::size_t i = 0; i < footprint.size() && nearest >= 0; ++i) {
    nearest = std::min(nearest, compare_distance(footprint.side(i), p, range));
  }
  return nearest;
}

bool within(const Footprint& a, const Footprint& b, Length range) {
  if (!meets(grown(a.bounds(), range), b.bounds())) return false;
  if (a.is_round()) return within(b, a.centre(), a.radius() + range);
  if (b.is_round()) return within(a, b.centre(), b.radius() + range);
  return overlaps(a, b) || corner_within(a, b, range) || corner_within(b, a, range);
}

Length distance(const Footprint& footprint, Point p) {
  if (footprint.is_upright()) return distance(nearest_in(footprint.bounds(), p), p);
  if (within(footprint, p, 0)) return 0;
  Length nearest = distance(footprint.centre(), p) - footprint.radius();
  for (std::size_t i = 0; i < footprint.size(); ++i) {
    nearest = std::min(nearest, distance(footprint.side(i), p));
  }
  return nearest;
}

}  // namespace embattle
