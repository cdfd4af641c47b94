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

// The cheap tests come first: most features are nowhere near the line.
bool Lookout::sees(Point other) const {
  const Segment line{at_, other};
  const Box span = box_of(at_, other);
  const auto blocks = [&](const Feature& feature) {
    const Region& region = feature.region;
    return meets(span, region.bounds()) && feature.height > level_ &&
           meets(line, region.bounds()) && region.is_crossed_by(line) && !region.contains(at_) &&
           !region.contains(other) && feature.height > level_at(*scenario_, other);
  };
  return std::none_of(scenario_->terrain.begin(), scenario_->terrain.end(), blocks);
}

}  // namespace embattle
