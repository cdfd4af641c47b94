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

std::int64_t level_at(const Ground& ground, Point p) {
  std::int64_t level = 0;
  for (const Feature& feature : ground.features) {
    if (feature.kind == Terrain::hill && feature.height > level && feature.region.contains(p)) {
      level = feature.height;
    }
  }
  return level;
}

bool in_sight(const Ground& ground, Point a, Point b) {
  const Box span = box_of(a, b);  // most features are nowhere near it
  return std::none_of(ground.features.begin(), ground.features.end(), [&](const Feature& feature) {
    return meets(span, feature.region.bounds()) && feature.height > 0 &&
           lies_across(feature.region, {a, b}) && screens(feature, a, level_at(ground, a)) &&
           screens(feature, b, level_at(ground, b));
  });
}

void keep_in_sight(const Ground& ground, Point eye, std::vector<Point>& points) {
  const std::int64_t level = level_at(ground, eye);
  Box all{eye, eye};
  for (const Point p : points) all = joined(all, {p, p});
  for (const Feature& feature : ground.features) {
    if (!meets(all, feature.region.bounds()) || !screens(feature, eye, level)) continue;
    const Box shadow = beyond(feature.region.bounds(), eye);
    for (std::size_t i = points.size(); i-- > 0;) {
      const Point& p = points[i];
      if (contains(shadow, p) && lies_across(feature.region, {eye, p}) &&
          screens(feature, p, level_at(ground, p))) {
        points[i] = points.back();
        points.pop_back();
      }
    }
  }
}

bool is_screened(const Ground& ground, Point at, Point ahead) {
  const std::int64_t level = level_at(ground, at);
  return std::any_of(ground.features.begin(), ground.features.end(), [&](const Feature& feature) {
    const Region& region = feature.region;
    if (!meets(region.bounds(), box_of(at, ahead))) return false;
    if ((feature.kind == Terrain::woods || is_settled(feature.kind)) && region.contains(at)) {
      return true;
    }
    return feature.height > level &&
           (region.contains(at) || region.contains(ahead) || region.is_crossed_by({at, ahead}));
  });
}

}  // namespace embattle
