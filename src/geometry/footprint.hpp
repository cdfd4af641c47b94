// The ground that a base covers.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "geometry/angle.hpp"
#include "geometry/segment.hpp"

namespace embattle {

enum class BaseShape : std::uint8_t { rectangle, round, oval };

struct Base {
  BaseShape shape = BaseShape::rectangle;
  Length frontage = 0;
  Length depth = 0;
};

constexpr bool operator==(const Base& a, const Base& b) {
  return a.shape == b.shape && a.frontage == b.frontage && a.depth == b.depth;
}

struct Pose {
  Point at{};
  Facing facing = 0;
};

// A true circle, or a convex polygon with its corners anticlockwise. An oval is the polygon with
// 64 corners on the ellipse, which is short of it by at most 0.06% of the oval's length.
class Footprint {
 public:
  static constexpr std::size_t kMostCorners = 64;

  Footprint(const Base& base, const Pose& pose) : centre_(pose.at) {
    const bool square_on = base.shape == BaseShape::rectangle && pose.facing % kQuarterTurn == 0;
    if (square_on) {
      lay_upright(base, pose.facing);
    } else if (base.shape == BaseShape::round) {
      reach_ = {base.frontage / 2, base.frontage / 2};
    } else {
      turn_corners(base, pose.facing);
    }
  }

  // A convex polygon with its corners anticlockwise, at most 64 of them.
  explicit Footprint(const std::vector<Point>& polygon);

  // Of a polygon, some point well inside it.
  [[nodiscard]] Point centre() const { return centre_; }
  [[nodiscard]] Box bounds() const { return grown({centre_ + skew_, centre_ + skew_}, reach_); }
  // Half the size of the bounds.
  [[nodiscard]] Point reach() const { return reach_; }
  [[nodiscard]] bool is_round() const { return count_ == 0; }
  // It fills its bounds.
  [[nodiscard]] bool is_upright() const { return upright_; }
  // 0 for a polygon.
  [[nodiscard]] Length radius() const { return is_round() ? reach_.x : 0; }
  // A circle has no corners.
  [[nodiscard]] const Point* begin() const { return corners_.data(); }
  [[nodiscard]] const Point* end() const { return corners_.data() + count_; }
  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] Segment side(std::size_t i) const {
    return {corners_[i], corners_[i + 1 == count_ ? 0 : i + 1]};
  }
  [[nodiscard]] Footprint moved(Point by) const {
    Footprint copy = *this;
    copy.centre_ = centre_ + by;
    for (std::size_t i = 0; i < count_; ++i) copy.corners_[i] = corners_[i] + by;
    return copy;
  }

 private:
  void lay_upright(const Base& base, Facing facing);
  void turn_corners(const Base& base, Facing facing);

  Point centre_;
  Point skew_{};  // from there to the middle of the bounds
  Point reach_{};
  std::size_t count_ = 0;
  bool upright_ = false;
  std::array<Point, kMostCorners> corners_;  // only the first count_ are set
};

// All the ground that one thing covers: a base, a unit's models, or the parts of a piece of
// terrain.
struct Bases {
  Bases(const Footprint& only) : first(&only), count(1), at(only.centre()) {}
  Bases(const std::vector<Footprint>& all, Point centre)
      : first(all.data()), count(all.size()), at(centre) {}

  const Footprint* first;
  std::size_t count;
  Point at;  // from which it sees and is seen

  [[nodiscard]] const Footprint* begin() const { return first; }
  [[nodiscard]] const Footprint* end() const { return first + count; }
};

// The same as Footprint::reach(), with no corners worked out for a base that is square on.
inline Point reach_of(const Base& base, Facing facing) {
  if (facing % (2 * kQuarterTurn) == 0) return {base.frontage / 2, base.depth / 2};
  if (facing % kQuarterTurn == 0) return {base.depth / 2, base.frontage / 2};
  return Footprint(base, {{}, facing}).reach();
}

// More than touching.
bool overlaps(const Footprint& a, const Footprint& b);
// The segment passes through the inside, not just along the boundary.
bool pierces(Segment segment, const Footprint& footprint);

// -1, 0 or 1 as the distance from the nearest point is less than, equal to or more than `range`.
int compare_distance(const Footprint& footprint, Point p, Length range);
inline bool within(const Footprint& footprint, Point p, Length range) {
  return compare_distance(footprint, p, range) <= 0;
}
bool within(const Footprint& a, const Footprint& b, Length range);

// To the nearest tick: for messages, not for rules.
Length distance(const Footprint& footprint, Point p);

}  // namespace embattle
