#include "compile/check_starts.hpp"

#include "state/ground.hpp"
#include "state/squads.hpp"

namespace embattle {
namespace {

// One way in which a unit may start.
struct Start {
  const Unit* unit;
  Side owner;      // of the role that it turns with
  Footprint base;  // of a unit of many models, the rectangle that they fill
};

bool could_meet(const Compilation& c, const Start& a, const Start& b) {
  if (a.unit == b.unit || !are_compatible(a.unit->when, b.unit->when)) return false;
  const RoleId one = a.unit->turns_with;
  const RoleId other = b.unit->turns_with;
  if (!one || !other) return true;
  if (one == other) return a.owner == b.owner;
  const auto opposite = c.opposite_roles.find(one.index);
  const bool opposed = counterpart_of(one) == other ||
                       (opposite != c.opposite_roles.end() && opposite->second == other);
  return !opposed || a.owner != b.owner;
}

void check_start(const Compilation& c, const Start& start, const std::vector<Start>& earlier,
                 const Node& node) {
  const Unit& unit = *start.unit;
  if (check_on_table(c.table(), start.base))
    node.fail(unit.name + " would not be wholly on the table (G2)");
  for (const Feature& feature : c.scenario.terrain) {
    if (bars_bases(feature.kind) && are_compatible(feature.when, unit.when) &&
        feature.region.overlaps(start.base)) {
      node.fail(unit.name + " would stand on " + (feature.name.empty() ? "ground" : feature.name) +
                ", which is " + kind_of(feature) + " (G2)");
    }
  }
  for (const Start& other : earlier) {
    if (overlaps(start.base, other.base) && could_meet(c, start, other)) {
      node.fail(unit.name + " would overlap " + other.unit->name + " (G2)");
    }
  }
}

void check_starts_from(const Compilation& c, Edge first_sides) {
  const Table& table = c.table();
  const BySide<Edge> edges{{first_sides, opposite(first_sides)}};
  std::vector<Start> starts;
  for (const UnitId id : c.scenario.units.ids()) {
    const Unit& unit = c.scenario.units[id];
    if (!unit.at) continue;
    const auto fixed = unit.turns_with ? c.scenario.bindings.roles[unit.turns_with] : unit.side;
    for (const Side owner : kSides) {
      if (fixed.value_or(owner) != owner) continue;
      const Edge edge = unit.turns_with ? edges[owner] : table.home;
      const Facing facing =
          unit.facing ? table.turned_to(edge, *unit.facing) : facing_from(edges[unit.side]);
      const Start start{&unit, owner, {extent_of(unit), {table.turned_to(edge, *unit.at), facing}}};
      check_start(c, start, starts, c.unit_nodes[static_cast<std::size_t>(id.index)].at("at"));
      starts.push_back(start);
    }
  }
}

}  // namespace

void check_starts(const Compilation& c) {
  const Scenario& scenario = c.scenario;
  if (scenario.first_sides_edge || !scenario.edges_by_step) {
    check_starts_from(c, scenario.first_sides_edge.value_or(scenario.table.home));
    return;
  }
  for (const Edge edge : scenario.table.edges()) check_starts_from(c, edge);
}

}  // namespace embattle
