#include "state/sight.hpp"

namespace embattle {
namespace {

bool screens(const Feature& feature, Point p, std::int64_t level) {
  return feature.height > level && !feature.region.contains(p);
}

// Holds the far end of every line from `eye` that could meet the box.
Box beyond(Box box, Point eye) {
  return {
      {eye.x < box.low.x ? box.low.x : -kFarthest, eye.y < box.low.y ? box.low.y : -kFarthest},
      {eye.x > box.high.x ? box.high.x : kFarthest, eye.y > box.high.y ? box.high.y : kFarthest}};
}

bool lies_across(const Region& region, const Segment& line) {
  return clearance(line, region.bounds()) <= 0 && region.is_crossed_by(line);
}

}  // namespace

std::int64_t level_at(const Scenario& scenario, Point p) {
  std::int64_t level = 0;
  for (const Feature& feature : scenario.terrain) {
    if (feature.kind == Terrain::hill && feature.height > level && feature.region.contains(p)) {
      level = feature.height;
    }
  }
  return level;
}

bool in_sight(const Scenario& scenario, Point a, Point b) {
  const Box span = box_of(a, b);  // most features are nowhere near it
  return std::none_of(
      scenario.terrain.begin(), scenario.terrain.end(), [&](const Feature& feature) {
        return meets(span, feature.region.bounds()) && feature.height > 0 &&
               lies_across(feature.region, {a, b}) && screens(feature, a, level_at(scenario, a)) &&
               screens(feature, b, level_at(scenario, b));
      });
}

void keep_in_sight(const Scenario& scenario, Point eye, std::vector<Point>& points) {
  const std::int64_t level = level_at(scenario, eye);
  Box all{eye, eye};
  for (const Point p : points) all = joined(all, {p, p});
  for (const Feature& feature : scenario.terrain) {
    if (!meets(all, feature.region.bounds()) || !screens(feature, eye, level)) continue;
    const Box shadow = beyond(feature.region.bounds(), eye);
    for (std::size_t i = points.size(); i-- > 0;) {
      const Point& p = points[i];
      if (contains(shadow, p) && lies_across(feature.region, {eye, p}) &&
          screens(feature, p, level_at(scenario, p))) {
        points[i] = points.back();
        points.pop_back();
      }
    }
  }
}

}  // namespace embattle
