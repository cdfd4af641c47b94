#include "bots/planner/battlefield.hpp"

#include <cmath>

namespace embattle {
namespace {

constexpr Length kArrowLength = 100 * kUnit;

double part_of_arrow(Length length) {
  return static_cast<double>(length) / static_cast<double>(kArrowLength);
}

}  // namespace

double gap_between(Station a, Station b) {
  return std::sqrt((a.right - b.right) * (a.right - b.right) +
                   (a.ahead - b.ahead) * (a.ahead - b.ahead));
}

void Extent::take_in(Station station) {
  low = {std::min(low.right, station.right), std::min(low.ahead, station.ahead)};
  high = {std::max(high.right, station.right), std::max(high.ahead, station.ahead)};
}

Battlefield::Battlefield(const Seat& view, const ArmyProfile& army, Front facing)
    : seat(view),
      profile(army),
      front(facing),
      centre_(view.table().centre()),
      inch_(static_cast<double>(view.table().inches(1))),
      per_tick_(1 / inch_),
      sine_(part_of_arrow(turned(0, kArrowLength, facing.heading).x)),
      cosine_(part_of_arrow(turned(0, kArrowLength, facing.heading).y)) {
  if (!profile.is_massed()) look_around();
}

void Battlefield::look_around() {
  const auto stand = [&](Pose pose, const Base& base, Duty duty, GroupId group) {
    return Stand{pose.at, station_of(pose.at), inches(base.frontage), inches(base.depth), duty,
                 group};
  };
  friends.reserve(static_cast<std::size_t>(seat.own_army().units.count));
  for (const KnownUnit& known : seat.units()) {
    if (!known.has_own_base()) continue;
    const Unit& unit = *known.unit;
    if (unit.side == seat.side()) {
      const Duty duty = unit.commander ? Duty::commander : profile.duty_of(known.id);
      friends.push_back(stand(known.pose, known.extent(), duty, unit.group));
      if (known.squad != nullptr && unit.formation.files == 0)
        measure(friends.back(), *known.squad);
      continue;
    }
    // Of an enemy, only what his model shows counts.
    const bool mounted =
        unit.unit_class == UnitClass::cavalry || unit.unit_class == UnitClass::vehicle;
    enemies.push_back(stand(known.pose, known.extent(),
                            mounted && !unit.commander ? Duty::horse : Duty::foot, {}));
  }
  for (const KnownBlind& blind : seat.blinds()) {
    const Duty duty = blind.id ? profile.duty_of(Choice::blind(blind.id)) : Duty::foot;
    (blind.own ? friends : enemies)
        .push_back(stand(blind.pose, seat.deployment().blind_base, duty, blind.id));
  }
}

void Battlefield::measure(Stand& stand, const Squad& squad) const {
  Extent extent{stand.station, stand.station};
  for (const Model& model : squad.models) {
    const Station at = station_of(model.at);
    const double across = inches(model.base->frontage) / 2;
    const double deep = inches(model.base->depth) / 2;
    extent.take_in({at.right - across, at.ahead - deep});
    extent.take_in({at.right + across, at.ahead + deep});
  }
  stand.station = {(extent.low.right + extent.high.right) / 2,
                   (extent.low.ahead + extent.high.ahead) / 2};
  stand.frontage = extent.width();
  stand.depth = extent.high.ahead - extent.low.ahead;
}

Length Battlefield::length(double inches) const {
  return nearest_step(static_cast<Length>(inches * inch_));
}

Point Battlefield::point_of(Station station) const {
  const auto along = [&](Length middle, double inches) {
    return nearest_step(middle + static_cast<Length>(inches * inch_));
  };
  return {along(centre_.x, station.right * cosine_ + station.ahead * sine_),
          along(centre_.y, station.ahead * cosine_ - station.right * sine_)};
}

Extent Battlefield::extent_of(Box box) const {
  Extent extent{station_of(box.low), station_of(box.low)};
  for (const Point corner : {box.high, {box.low.x, box.high.y}, {box.high.x, box.low.y}})
    extent.take_in(station_of(corner));
  return extent;
}

Footing Battlefield::footing_at(Point p) const {
  Footing footing;
  bool paved = false;
  for (const Feature& feature : seat.terrain()) {
    if (!feature.region.contains(p)) continue;
    if (feature.kind == Terrain::hill)
      footing.level = std::max(footing.level, static_cast<double>(feature.height) / 1000);
    const bool settled = is_settled(feature.kind);
    footing.road = footing.road || feature.kind == Terrain::road;
    paved = paved || settled || footing.road;
    footing.cover = footing.cover || settled || feature.kind == Terrain::woods;
    footing.rough = footing.rough || is_bad_going(feature.kind) || is_fence(feature.kind);
  }
  footing.rough = footing.rough && !paved;
  return footing;
}

Straddled Battlefield::straddled_by(const Base& base, const Pose& pose) const {
  const Footprint footprint(base, pose);
  Straddled found;
  for (const Feature& feature : seat.terrain()) {
    const bool slows = is_bad_going(feature.kind) || is_settled(feature.kind);
    if ((!slows && !is_fence(feature.kind)) ||
        !meets(feature.region.bounds(), footprint.bounds()) || !feature.region.overlaps(footprint))
      continue;
    (slows ? found.close_ground : found.fence) = true;
  }
  return found;
}

bool Battlefield::is_sheltered(Point p, double depth) const {
  return !seat.in_sight(p, p + turned(0, length(depth / 2 + 2), front.heading)) ||
         !seat.in_sight(p, p + turned(0, length(depth / 2 + 9), front.heading));
}

double Battlefield::foremost(Choice choice, Box ground, double right, double limit) const {
  const auto is_allowed = [&](double ahead) {
    const Objection objection =
        seat.check(choice, Pose{nearest_in(ground, point_of({right, ahead})), front.heading});
    return !objection || (objection->clause == nullptr && objection->reason != Reason::off_table);
  };
  const Extent extent = extent_of(ground);
  const double start = std::max(std::min(limit, extent.high.ahead), extent.low.ahead);
  double step = std::max(1.5, (start - extent.low.ahead) / 24);
  double ahead = start;
  while (ahead >= extent.low.ahead && !is_allowed(ahead)) ahead -= step;
  if (ahead < extent.low.ahead || ahead == start) return start;
  while ((step /= 2) > 0.1) ahead += is_allowed(ahead + step) ? step : 0;
  return ahead;
}

}  // namespace embattle
