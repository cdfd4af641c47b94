#include "rules/sight.hpp"

namespace embattle {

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
  const std::int64_t level = std::max(level_at(scenario, a), level_at(scenario, b));
  const Box line = box_of(a, b);
  return std::none_of(
      scenario.terrain.begin(), scenario.terrain.end(), [&](const Feature& feature) {
        const Region& region = feature.region;
        return feature.height > level && meets(region.bounds(), line) && !region.contains(a) &&
               !region.contains(b) && region.is_crossed_by({a, b});
      });
}

}  // namespace embattle
