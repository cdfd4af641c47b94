#include "geometry/parts.hpp"

namespace embattle {
namespace {

void add_chords(std::vector<Segment>& chords, const Curve& curve, int halvings) {
  if (!curve.is_arc() || halvings == 0) {
    chords.push_back(curve.ends);
    return;
  }
  const Point middle = beside(curve, 0);
  add_chords(chords, {{curve.ends.from, middle}, {}, curve.circle}, halvings - 1);
  add_chords(chords, {{middle, curve.ends.to}, {}, curve.circle}, halvings - 1);
}

Point point_above(Segment side, Length x) { return {x, crossing(side, {{x, 0}, {x, kUnit}}).y}; }

// Between two sides, from one x to the next at which any side ends.
void add_trapezium(std::vector<Polygon>& parts, Segment below, Segment above, Length west,
                   Length east) {
  Polygon part{point_above(below, west), point_above(below, east)};
  if (point_above(above, east).y - part[1].y >= kStep / 2) part.push_back(point_above(above, east));
  if (point_above(above, west).y - part[0].y >= kStep / 2) part.push_back(point_above(above, west));
  if (part.size() > 2) parts.push_back(std::move(part));
}

}  // namespace

std::vector<Segment> sides_of(const Region& region) {
  std::vector<Segment> sides;
  for (const Region::Border& border : region.boundary()) add_chords(sides, border.curve, 4);
  return sides;
}

std::vector<Polygon> convex_parts(const Region& region) {
  const std::vector<Segment> sides = sides_of(region);
  std::vector<Length> cuts;
  for (const Segment side : sides) cuts.insert(cuts.end(), {side.from.x, side.to.x});
  std::sort(cuts.begin(), cuts.end());
  std::vector<Polygon> parts;
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    if (cuts[i] - cuts[i - 1] < kStep) continue;
    const Length middle = (cuts[i - 1] + cuts[i]) / 2;
    std::vector<Segment> across;
    std::copy_if(sides.begin(), sides.end(), std::back_inserter(across),
                 [&](Segment side) { return (side.from.x < middle) != (side.to.x < middle); });
    std::stable_sort(across.begin(), across.end(), [&](Segment a, Segment b) {
      return point_above(a, middle).y < point_above(b, middle).y;
    });
    for (std::size_t j = 1; j < across.size(); j += 2)
      add_trapezium(parts, across[j - 1], across[j], cuts[i - 1], cuts[i]);
  }
  return parts;
}

}  // namespace embattle
