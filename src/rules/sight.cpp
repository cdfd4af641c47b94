#include "rules/sight.hpp"

namespace embattle {
namespace {

bool screens(const Feature& feature, Point p, std::int64_t level) {
  return feature.height > level && !feature.region.contains(p);
}

// Most features are nowhere near the line. Both cheap tests are made, so that there is one branch
// to predict and not two.
bool lies_across(const Region& region, const Segment& line) {
  const bool beside = meets(box_of(line.from, line.to), region.bounds());
  const bool near = std::max<std::int64_t>(clearance(line, region.bounds()), beside ? 0 : 1) == 0;
  return near && region.is_crossed_by(line);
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
  return std::none_of(scenario.terrain.begin(), scenario.terrain.end(),
                      [&](const Feature& feature) {
                        return feature.height > 0 && lies_across(feature.region, {a, b}) &&
                               screens(feature, a, level_at(scenario, a)) &&
                               screens(feature, b, level_at(scenario, b));
                      });
}

void keep_in_sight(const Scenario& scenario, Point eye, std::vector<Point>& points) {
  const std::int64_t level = level_at(scenario, eye);
  Box all{eye, eye};
  for (const Point p : points) all = joined(all, {p, p});
  for (const Feature& feature : scenario.terrain) {
    if (!meets(all, feature.region.bounds()) || !screens(feature, eye, level)) continue;
    const auto hidden = [&](Point p) {
      return lies_across(feature.region, {eye, p}) && screens(feature, p, level_at(scenario, p));
    };
    points.erase(std::remove_if(points.begin(), points.end(), hidden), points.end());
  }
}

}  // namespace embattle
