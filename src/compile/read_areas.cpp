#include "compile/read_areas.hpp"

#include "compile/likely_mistakes.hpp"
#include "compile/read_bindings.hpp"
#include "compile/read_geometry.hpp"
#include "text/text.hpp"
#include "where/zones.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostAreas = 200;

Patch turned_to(const Table& table, Edge edge, Patch patch) {
  return moved_by(std::move(patch), [&](Point p) { return table.turned_to(edge, p); });
}

void read_area(Compilation& c, const Node& node) {
  const Table& table = c.table();
  const Patch patch = read_patch(node, table.measure, {"name", "of", "when"}, c.corners_left);
  const Region drawn({patch});
  if (drawn.is_empty()) node.at("minus").fail("this leaves nothing of the region");
  if (!overlaps(drawn.bounds(), table.box())) node.fail("this lies wholly off the table");
  std::vector<Reading> readings;
  Area area;
  area.name = node.at("name").name();
  area.is_zone = lower_case(area.name) == "zone";
  area.when = read_when(c, node, readings);
  const std::vector<RoleId> owners = read_owners(c, node, readings);
  if (!owners.front()) {
    area.regions[0] = drawn;
  } else {
    for (const Edge edge : table.edges()) {
      area.regions[static_cast<std::size_t>(edge)] = Region({turned_to(table, edge, patch)});
    }
  }
  for (const RoleId owner : owners) {
    area.owner = owner;
    c.scenario.areas.push_back(area);
  }
}

// A zone may have several parts, such as two opposite corners. One on its own half is enough.
void warn_of_far_zone(Compilation& c, const Node& node, const Area& area) {
  const Table& table = c.table();
  const auto is_a_near_part = [&](const Area& other) {
    return other.is_zone && other.owner == area.owner && are_compatible(other.when, area.when) &&
           overlaps(other.from(table.home).bounds(), table.half(table.home));
  };
  const std::vector<Area>& all = c.scenario.areas;
  if (area.is_zone && area.owner && std::none_of(all.begin(), all.end(), is_a_near_part))
    warn_of_half(node, area.from(table.home), table.home, table, c.warnings);
}

// Z1, Z3: `ground` without the flank zones; or with both of them on that half, where allowed.
Region zone_from(const Scenario& scenario, Edge edge, Patch ground, bool deploy_in_flanks) {
  std::vector<Patch> patches;
  for (const Flank flank : {Flank::left, Flank::right}) {
    if (scenario.deployment.flank_depth == 0) break;
    const Box zone = flank_zone(scenario, edge, flank);
    ground.minus.push_back({polygon_of(zone), {}});
    if (deploy_in_flanks)
      patches.push_back({polygon_of(shared(zone, scenario.table.half(edge))), {}});
  }
  patches.push_back(std::move(ground));
  return Region(std::move(patches));
}

// It is made for every edge, so that a shape goes to whoever takes that edge.
void add_usual_zone(Compilation& c, Side side, Length depth, When when) {
  const Table& table = c.table();
  if (c.scenario.bindings.rule_out(when)) return;
  Area area{"zone", true, role_of(side), std::move(when), {}};
  for (const Edge edge : table.edges()) {
    const std::optional<Patch>& shape = c.zone_shapes[static_cast<std::size_t>(edge)];
    const Box strip = table.strip(edge, std::min(depth, table.across(edge)));
    Region zone = zone_from(c.scenario, edge, shape.value_or(Patch{polygon_of(strip), {}}),
                            c.scenario.armies[side].deploy_in_flanks);
    if (shape && (zone.is_empty() || !overlaps(zone.bounds(), table.box()))) {
      c.root.at("deployment")
          .at("zones")
          .at(word(edge))
          .fail("this zone has no ground on the table and outside the flank zones");
    }
    area.regions[static_cast<std::size_t>(edge)] = std::move(zone);
  }
  c.scenario.areas.push_back(std::move(area));
}

// Z2. With steps, the defender's is deeper only if the scenario says by how much.
void add_usual_zones(Compilation& c) {
  const Table& table = c.table();
  const Node node = c.root.section("deployment");
  const Length depth = length_at(node, "depth", table.measure, table.inches(12));
  const Length deeper = length_at(node, "defender_depth", table.measure, table.inches(24));
  const bool has_defender = c.scenario.bindings.roles[kDefender] || c.may_bind(kDefender);
  const bool differ = c.preset ? c.preset->mission == Mission::attack_defend
                               : has_defender && node.find("defender_depth");
  if (!c.preset)
    c.warnings.unless(has_defender, node, {"defender_depth"}, "some side is the defender");
  c.has_usual_zones = true;
  for (const Side side : kSides) {
    const auto defender_is = [](Side whose) {
      return When{{kDefender, {}, std::uint64_t{1} << static_cast<unsigned>(whose)}};
    };
    add_usual_zone(c, side, depth, differ ? defender_is(enemy_of(side)) : When());
    if (differ) add_usual_zone(c, side, deeper, defender_is(side));
  }
  for (const Edge edge : table.edges()) {
    const std::optional<Patch>& shape = c.zone_shapes[static_cast<std::size_t>(edge)];
    if (!shape) continue;
    const Node written = node.at("zones").at(word(edge));
    const Region drawn({*shape});
    if (!node.find("flank_depth")) warn_of_clipping(written, drawn, c.scenario, c.warnings);
    warn_of_half(written, drawn, edge, table, c.warnings);
  }
}

}  // namespace

void read_areas(Compilation& c) {
  std::vector<std::pair<Node, std::size_t>> written;  // each with its first copy
  for (const Node& node : c.root.items_at("areas", kMostAreas)) {
    written.emplace_back(node, c.scenario.areas.size());
    read_area(c, node);
  }
  for (const auto& [node, index] : written) warn_of_far_zone(c, node, c.scenario.areas[index]);
  const Node deployment = c.root.section("deployment");
  for (const char* key : {"depth", "defender_depth"}) length_at(deployment, key, c.measure(), 0);
  const Node shapes = deployment.section("zones");
  shapes.only({"south", "north", "west", "east"});
  for (const Edge edge : kEdges) {
    const auto shape = shapes.find(word(edge));
    if (!shape) continue;
    read_played_edge(*shape, edge, c.table());
    c.zone_shapes[static_cast<std::size_t>(edge)] =
        read_patch(*shape, c.measure(), {}, c.corners_left);
  }
}

std::vector<std::size_t> areas_called(Compilation& c, std::string_view name) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < c.scenario.areas.size(); ++i) {
    if (lower_case(c.scenario.areas[i].name) == lower_case(name)) found.push_back(i);
  }
  if (!found.empty() || lower_case(name) != "zone") return found;
  add_usual_zones(c);
  return areas_called(c, name);
}

}  // namespace embattle
