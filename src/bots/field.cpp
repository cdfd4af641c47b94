#include "bots/field.hpp"

#include <cmath>

namespace embattle {

double gap_between(Station a, Station b) {
  return std::sqrt((a.right - b.right) * (a.right - b.right) +
                   (a.ahead - b.ahead) * (a.ahead - b.ahead));
}

Field::Field(const Seat& view)
    : seat(view), edge_(view.own().edge), inch_(static_cast<double>(view.table().inches(1))) {
  for (const UnitId id : seat.own_army().units) {
    const Unit& unit = seat.own_unit(id);
    modern_ = modern_ || unit.unit_class > UnitClass::artillery;
    if (unit.unit_class == UnitClass::infantry && !unit.commander)
      widest_foot_ = std::max(widest_foot_, unit.base.frontage);
  }
  look_around();
}

void Field::look_around() {
  const auto stand = [&](Pose pose, const Base& base, Role role, GroupId group) {
    return Stand{pose.at, station_of(pose.at), inches(base.frontage), inches(base.depth), role,
                 group};
  };
  for (const KnownUnit& known : seat.units()) {
    if (!known.is_placed()) continue;
    const Unit& unit = *known.unit;
    const bool own = unit.side == seat.side();
    // Of an enemy, only what his model shows counts.
    const bool mounted =
        unit.unit_class == UnitClass::cavalry || unit.unit_class == UnitClass::vehicle;
    const Role role = own ? role_of(unit) : (mounted && !unit.commander ? Role::horse : Role::foot);
    const Stand placed = stand(known.pose, known.extent(), role, own ? unit.group : GroupId{});
    if (own && known.commands()) commander = placed;
    if (known.has_own_base()) (own ? friends : enemies).push_back(placed);
  }
  for (const KnownBlind& blind : seat.blinds()) {
    Role role = blind.own ? Role::decoy : Role::foot;
    if (blind.group != nullptr) role = role_of(seat.own_unit(blind.group->units.front()));
    (blind.own ? friends : enemies)
        .push_back(stand(blind.pose, seat.deployment().blind_base, role, {}));
  }
}

Station Field::station_of(Point p) const {
  return {inches(seat.table().from_left(edge_, p)), inches(seat.table().from_edge(edge_, p))};
}

Point Field::point_of(Station station) const {
  const auto length = [&](double inches) {
    return nearest_step(static_cast<Length>(inches * inch_));
  };
  return seat.table().seen_from(edge_, length(station.right), length(station.ahead));
}

Footing Field::footing_at(Point p) const {
  Footing footing;
  bool paved = false;
  for (const Feature& feature : seat.terrain()) {
    if (!feature.region.contains(p)) continue;
    if (feature.kind == Terrain::hill)
      footing.level = std::max(footing.level, static_cast<double>(feature.height) / 1000);
    const bool settled = is_settled(feature.kind);
    paved = paved || settled || feature.kind == Terrain::road;
    footing.cover =
        footing.cover || settled || feature.kind == Terrain::woods || is_fence(feature.kind);
    footing.rough = footing.rough || is_bad_going(feature.kind) || is_fence(feature.kind);
  }
  footing.rough = footing.rough && !paved;
  return footing;
}

Role Field::role_of(Choice choice) const {
  if (choice.dummy) return Role::decoy;
  if (choice.unit) return role_of(seat.own_unit(choice.unit));
  const UnitId leader = seat.own_army().commander;
  if (leader && seat.own_unit(leader).group == choice.group) return Role::commander;
  return role_of(seat.own_unit(seat.own_group(choice.group).units.front()));
}

Role Field::role_of(const Unit& unit) const {
  if (unit.commander) return Role::commander;
  if (unit.is_static) return Role::garrison;
  switch (unit.unit_class) {
    case UnitClass::infantry:
      return 2 * unit.base.frontage <= widest_foot_ ? Role::light_foot : Role::foot;
    case UnitClass::cavalry:
    case UnitClass::vehicle: return Role::horse;
    case UnitClass::mortar: return Role::support;
    case UnitClass::artillery: return modern_ ? Role::support : Role::guns;
    default: return Role::guns;
  }
}

}  // namespace embattle
