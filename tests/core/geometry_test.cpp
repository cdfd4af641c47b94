// The cases that must be exact. Random shapes are held against Shapely in the Python tests.
#include <cmath>

#include "catch.hpp"
#include "geometry/arrangement.hpp"
#include "geometry/region.hpp"
#include "small_game.hpp"

using namespace embattle;
using small_game::at;

namespace {

Footprint square(double x, double y) {
  return {{BaseShape::rectangle, 2 * kUnit, 2 * kUnit}, {at(x, y), 0}};
}
Footprint disc(double x, double y) {
  return {{BaseShape::round, 2 * kUnit, 2 * kUnit}, {at(x, y), 0}};
}
Patch rect(double x0, double y0, double x1, double y1, std::vector<Patch> minus = {}) {
  return {polygon_of({at(x0, y0), at(x1, y1)}), std::move(minus)};
}
Patch circle(double x, double y, Length radius) { return {{}, {}, {at(x, y), radius * kUnit}}; }

}  // namespace

TEST_CASE("Turning is right to a tick at every facing") {
  constexpr double kLength = 100 * kUnit;
  for (Facing facing = 0; facing < kFullTurn; ++facing) {
    const double radians = facing * std::acos(-1.0) / 1800;
    const Point p = turned(0, 100 * kUnit, facing);
    REQUIRE(std::abs(static_cast<double>(p.x) - kLength * std::sin(radians)) < 0.51);
    REQUIRE(std::abs(static_cast<double>(p.y) - kLength * std::cos(radians)) < 0.51);
  }
}

TEST_CASE("Bases that touch do not overlap, and a thousandth closer they do") {
  CHECK_FALSE(overlaps(square(0, 0), square(2, 0.5)));
  CHECK(overlaps(square(0, 0), square(1.999, 0.5)));
  CHECK_FALSE(overlaps(disc(0, 0), disc(1.2, 1.6)));
  CHECK(overlaps(disc(0, 0), disc(1.2, 1.599)));
  CHECK_FALSE(overlaps(square(0, 0), disc(1.6, 1.8)));
  CHECK(overlaps(square(0, 0), disc(1.599, 1.8)));
}

TEST_CASE("A circle cut out of a zone is a true circle") {
  const Region zone({rect(0, 0, 30, 22, {circle(30, 22, 10)})});
  CHECK(zone.contains(square(23, 13)));  // its corner is 6 and 8 from the centre
  CHECK_FALSE(zone.contains(square(23.001, 13)));
  CHECK(zone.contains(disc(23.4, 13.2)));
  CHECK_FALSE(zone.contains(disc(23.4, 13.201)));
}

TEST_CASE("A base may straddle two patches of one region") {
  const Region zone({rect(0, 0, 12, 24), rect(12, 0, 60, 12)});
  CHECK(zone.contains(square(12, 11)));
  CHECK_FALSE(zone.contains(square(12, 11.001)));
}

TEST_CASE("A base may stand on a bridge made of two holes, and reach the bank") {
  const Region river({rect(0, 10, 40, 13, {rect(19, 10, 20, 13), rect(20, 10, 21, 13)})});
  CHECK_FALSE(river.overlaps(square(20, 10)));
  CHECK(river.overlaps(square(20.001, 10)));
  CHECK_FALSE(river.contains(at(20, 11)));
  CHECK(river.contains(at(19, 11)));
}

TEST_CASE("A line that grazes a region does not cross it, but one through two corners does") {
  const Region wood({rect(10, 10, 20, 20)});
  CHECK_FALSE(wood.is_crossed_by({at(0, 10), at(30, 10)}));
  CHECK_FALSE(wood.is_crossed_by({at(0, 20), at(20, 0)}));
  CHECK(wood.is_crossed_by({at(0, 0), at(30, 30)}));
  const Region copse({circle(15, 15, 5)});
  CHECK_FALSE(copse.is_crossed_by({at(0, 10), at(30, 10)}));
  CHECK(copse.is_crossed_by({at(0, 10.001), at(30, 10.001)}));
}

TEST_CASE("Probes reach a sliver between circles") {
  std::vector<Curve> curves;
  const std::array<Circle, 3> circles = {
      {{at(0, 0), 5 * kUnit}, {at(8.63, 0), 5 * kUnit}, {at(4.315, 7.55), 5 * kUnit}}};
  for (const Circle one : circles) add_curves(curves, one);
  const std::vector<Point> probes = probes_among(curves);
  CHECK(std::any_of(probes.begin(), probes.end(), [&](Point p) {
    return compare_distance(p, at(4.315, 2.53), kUnit) < 0 &&
           std::all_of(
               circles.begin(), circles.end(),
               [&](Circle one) { return compare_distance(p, one.centre, one.radius) > 0; });
  }));
}
