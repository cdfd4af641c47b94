#include "game/nearest.hpp"

#include "catch.hpp"
#include "chance/bot_rng.hpp"

using namespace embattle;

namespace {

// A point must keep out of some discs, in a box small enough to try every step of it.
struct Discs {
  Box box{{0, 0}, {200 * kStep, 150 * kStep}};
  std::vector<Circle> circles;

  [[nodiscard]] bool fits(Point p) const {
    return contains(box, p) && std::none_of(circles.begin(), circles.end(), [&](Circle circle) {
             return compare_distance(p, circle.centre, circle.radius) < 0;
           });
  }
  [[nodiscard]] std::optional<Point> nearest(Point wanted) const {
    std::vector<Contour> contours(1);
    add_curves(contours[0].curves, polygon_of(box));
    for (const Circle circle : circles) {
      Contour& contour = contours.emplace_back();
      add_curves(contour.curves, circle);
      contour.rules_out = [circle](Point p) {
        return compare_distance(p, circle.centre, circle.radius) < 0;
      };
    }
    return nearest_legal(
        wanted, box, [&](Box /*window*/) { return contours; }, [&](Point p) { return fits(p); });
  }
  [[nodiscard]] bool has_room_within(Length range, Point wanted) const {
    const Box near = on_steps(shared(box, around(wanted, range)));
    for (Length y = near.low.y; y <= near.high.y; y += kStep) {
      for (Length x = near.low.x; x <= near.high.x; x += kStep) {
        if (compare_distance(Point{x, y}, wanted, range) < 0 && has_room_at({x, y})) return true;
      }
    }
    return false;
  }
  [[nodiscard]] bool has_room_at(Point p) const {
    return fits(p) && fits(p + Point{kStep, 0}) && fits(p - Point{kStep, 0}) &&
           fits(p + Point{0, kStep}) && fits(p - Point{0, kStep});
  }
};

}  // namespace

TEST_CASE("The nearest legal point is as near as any found by trying every step") {
  BotRng rng({7, 0}, 0);
  const auto any_point = [&] {
    return Point{(rng.below(Length{240}) - 20) * kStep, (rng.below(Length{190}) - 20) * kStep};
  };
  for (int table = 0; table < 12; ++table) {
    Discs discs;
    for (int i = 0; i < 24; ++i) discs.circles.push_back({any_point(), 100 + rng.below(250)});
    for (int drag = 0; drag < 10; ++drag) {
      const Point wanted = any_point();
      const std::optional<Point> found = discs.nearest(wanted);
      REQUIRE(found);
      CHECK(discs.fits(*found));
      CHECK_FALSE(discs.has_room_within(distance(*found, wanted) - kStep, wanted));
    }
  }
}

TEST_CASE("The nearest legal point may be the only one") {
  Discs discs;
  const Point hole{70 * kStep, 40 * kStep};
  for (const Point way : {Point{3, 4}, {-4, 3}, {-3, -4}, {4, -3}})
    discs.circles.push_back({hole + Point{way.x * 500, way.y * 500}, 2500});
  CHECK(discs.nearest({190 * kStep, 3 * kStep}) == hole);
  discs.circles.push_back({hole, 5});
  CHECK_FALSE(discs.nearest({190 * kStep, 3 * kStep}));
}
