#include "game/field_sites.hpp"

#include <algorithm>

#include "game/tracing.hpp"
#include "rules/sites.hpp"

namespace embattle {
namespace {

State with_card_in_hand(const Field& field, Side defender) {
  State state = field.state();
  state.in_hand.defender = defender;
  return state;
}

}  // namespace

std::vector<HoledPolygon> ground_of_site(const Field& field, Side defender, Site site) {
  const State state = with_card_in_hand(field, defender);
  const auto is_left = [&](Site other) {
    return takes_a_point(other) ? any_placement(state, other).has_value()
                                : !points_of_site(field, defender, other).empty();
  };
  if (site == Site::open && std::any_of(kListedSites.begin(), kListedSites.end(), is_left))
    return {};
  const std::vector<Box> boxes = site_bounds(state, site);
  if (boxes.empty()) return {};
  Box box = boxes.front();
  for (const Box other : boxes) box = joined(box, other);
  std::vector<Contour> changes(1);
  changes[0].curves = site_borders(state, site);
  return nested(
      trace(box, changes, [&](Point at) { return !check_spot(state, {defender, site, at, {}}); }));
}

// A field's bases are in no army, so each in turn is made the whole of one.
std::vector<Point> points_of_site(const Field& field, Side defender, Site site) {
  Scenario scenario = *field.state().scenario;
  State state = with_card_in_hand(field, defender);
  state.scenario = &scenario;
  std::vector<Point> points;
  for (const auto& [id, thing] : field.things()) {
    if (thing.kind != Field::Kind::base) continue;
    const Unit& unit = state.unit(thing.unit);
    Army& army = scenario.armies[unit.side];
    army.units = {thing.unit.index, 1};
    army.commander = thing.unit;
    const PlaceObjective card{defender, site, {}, thing.unit, unit.side};
    if ((site == Site::battery || unit.commander) && !check_spot(state, card))
      points.push_back(point_of(state, card));
    army.units = {};
  }
  return points;
}

}  // namespace embattle
