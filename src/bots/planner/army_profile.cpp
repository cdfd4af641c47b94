#include "bots/planner/army_profile.hpp"

#include <algorithm>
#include <array>

namespace embattle {

ArmyProfile::ArmyProfile(const Seat& seat) : seat_(seat) {
  constexpr int kLooksAtAMass = 32;
  const IdRange<UnitId> units = seat.own_army().units;
  if (units.count > kMostPlannedUnits) stride_ = units.count / kLooksAtAMass;
  int ranked = 0;  // less the loose
  double frontage = 0;
  double area = 0;
  for (int i = 0; i < units.count; i += stride_) {
    const Unit& unit = seat.own_unit(units.nth(i));
    const Base& extent = seat.base_of(Choice::of(units.nth(i)));
    open_order_ = open_order_ || unit.unit_class > UnitClass::artillery;
    if (!unit.models.empty()) ranked += unit.formation.files > 0 ? 1 : -1;
    if (unit.unit_class == UnitClass::infantry && !unit.commander &&
        extent.frontage > widest_foot_.frontage)
      widest_foot_ = extent;
    if (seat.own_state(units.nth(i)).status > Status::placed) continue;
    frontage += static_cast<double>(extent.frontage);
    area += static_cast<double>(extent.frontage * extent.depth);
  }
  // Skirmishers and war engines do not loosen an army that mostly stands in ranks.
  open_order_ = ranked < 0 || (open_order_ && ranked == 0);
  const Table& table = seat.table();
  const double filled = frontage / static_cast<double>(table.along(seat.own().edge));
  const Region* zone = seat.zone(seat.side());
  const Point room = zone != nullptr ? zone->bounds().high - zone->bounds().low
                                     : Point{table.width, table.depth / 2};
  has_room_ = !is_massed() && 9 * area < static_cast<double>(table.width * table.depth) &&
              4 * area < static_cast<double>(room.x * room.y);
  if (open_order_) {
    interval_ = filled < 1.2 && has_room_ ? 1.5 : 0.5;
  } else {
    const bool are_elements = widest_foot_.frontage < table.inches(5) / 2;
    interval_ = filled < 0.75 ? 0.5 : (are_elements ? 0.02 : 0.25);
  }
}

Duty ArmyProfile::duty_of(UnitId id) const {
  const Unit& unit = seat_.own_unit(id);
  if (unit.commander) return Duty::commander;
  if (unit.is_static) return Duty::garrison;
  const Base& base = seat_.base_of(Choice::of(id));
  const bool is_one_figure = seat_.own_squad(id) == nullptr && base.frontage <= base.depth &&
                             2 * base.frontage <= widest_foot_.frontage;
  switch (unit.unit_class) {
    case UnitClass::infantry:
      if (is_one_figure) return Duty::hero;
      return !open_order_ && 2 * base.frontage <= widest_foot_.frontage ? Duty::light_foot
                                                                        : Duty::foot;
    case UnitClass::cavalry: return is_one_figure && unit.joins ? Duty::hero : Duty::horse;
    case UnitClass::vehicle: return Duty::horse;
    case UnitClass::mortar: return Duty::support;
    case UnitClass::artillery: return open_order_ ? Duty::support : Duty::guns;
    default: return Duty::guns;
  }
}

Duty ArmyProfile::duty_of(GroupId id) const {
  const std::vector<UnitId>& units = seat_.own_group(id).units;
  if (units.size() == 1) return duty_of(units.front());
  std::array<int, kDuties> votes{};
  for (const UnitId unit : units) {
    const Duty duty = duty_of(unit);
    votes[static_cast<std::size_t>(duty)] += duty == Duty::commander || duty == Duty::hero ? 1 : 3;
  }
  return static_cast<Duty>(std::max_element(votes.begin(), votes.end()) - votes.begin());
}

Duty ArmyProfile::duty_of(Choice choice) const {
  if (choice.dummy) return Duty::foot;
  if (choice.unit) return duty_of(choice.unit);
  const UnitId leader = seat_.own_army().commander;
  if (leader && seat_.own_unit(leader).group == choice.group) return Duty::commander;
  return duty_of(choice.group);
}

}  // namespace embattle
