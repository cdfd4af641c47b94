#include "compile/doubts.hpp"

#include "compile/read_geometry.hpp"
#include "rules/zones.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

std::string text(Edge edge) { return std::string(word(edge)); }

void doubt_zones(const Node& node, const Scenario& scenario, Warnings& warnings) {
  const Table& table = scenario.table;
  const Node shapes = node.section("zones");
  for (const Edge edge : table.edges()) {
    const auto shape = shapes.find(word(edge));
    const Region& zone = scenario.armies[Side::first].zone(edge);
    const Region& other = scenario.armies[Side::second].zone(edge);
    const Box own_half = table.half(edge);
    if (shape && !(overlaps(zone.bounds(), own_half) && overlaps(other.bounds(), own_half))) {
      warnings.add(*shape, "this zone lies wholly on the " + text(opposite(edge)) +
                               " half; the origin is the table's south-west corner");
    }
  }
  for (const Edge edge : table.edges()) {
    if (scenario.first_sides_edge.value_or(edge) != edge) continue;
    if (share_ground(scenario.armies[Side::first].zone(edge),
                     scenario.armies[Side::second].zone(opposite(edge)), table.box())) {
      warnings.add(node.find("zones") ? shapes : node,
                   "the two sides' zones overlap, so both may deploy on the same ground");
      return;
    }
  }
}

void doubt_markers(const Node& node, const Scenario& scenario, Warnings& warnings) {
  const std::vector<Marker>& markers = scenario.objectives.markers;
  const std::vector<Node> items = node.items_at("markers", kMostMarkers);
  for (std::size_t i = 0; i < markers.size(); ++i) {
    for (const std::size_t index : scenario.barriers) {
      const Feature& feature = scenario.terrain[index];
      if (!feature.region.contains(markers[i].at)) continue;
      warnings.add(items[i].at("at"),
                   "this marker lies in " + name_of(feature) + ", where no base may stand");
      break;
    }
  }
}

// One warning a side says it. On the mid line a unit is as near one edge as the other.
void doubt_starts(const Node& side, const Scenario& scenario, Warnings& warnings) {
  const Table& table = scenario.table;
  for (const Node& unit : side.items_at("units", kMostUnits)) {
    const auto at = unit.find("at");
    if (!at ||
        table.from_edge(table.first_edge, read_point(*at, table.measure)) == table.mid_line())
      continue;
    warnings.add(*at,
                 "the edges are chosen in play, so this may be on the enemy's ground; "
                 R"(give a side its "edge")");
    return;
  }
}

}  // namespace

void doubt_dice(const Node& dice, Warnings& warnings) {
  const auto digits = digits_perhaps_meant(dice.text());
  if (!digits) return;
  const std::string name = Dice(dice.text()).name();
  warnings.add(dice, name + " is one die of " + name.substr(1) + " sides; write " +
                         in_quotes(*digits) + " for a die to each digit, or " +
                         in_quotes("1" + name) + " to keep it");
}

void doubt_clipping(const Node& shape, const Patch& zone, const Scenario& scenario,
                    Warnings& warnings) {
  if (scenario.by_cards()) return;
  const Table& table = scenario.table;
  const Box bounds = Region({zone}).bounds();
  for (const Flank flank : {Flank::left, Flank::right}) {
    if (!overlaps(bounds, flank_zone(scenario, table.first_edge, flank))) continue;
    warnings.add(shape, "the flank zones, " + table.in_words(scenario.deployment.flank_depth) +
                            " deep by default, cut into this zone; set flank_depth, to 0 for none");
    return;
  }
}

void doubt_layout(const Node& node, const Scenario& scenario, Warnings& warnings) {
  if (!scenario.by_cards()) doubt_zones(node.section("deployment"), scenario, warnings);
  doubt_markers(node.section("objectives"), scenario, warnings);
  if (scenario.first_sides_edge) return;
  for (const Node& side : node.at("sides").items(2, 2)) doubt_starts(side, scenario, warnings);
}

}  // namespace embattle
