#include "compile/read_terrain.hpp"

#include "compile/read_bindings.hpp"
#include "compile/read_geometry.hpp"
#include "compile/read_tags.hpp"
#include "geometry/arrangement.hpp"

namespace embattle {
namespace {

Feature read_feature(Compilation& c, const Node& node) {
  Feature feature;
  const auto keys = c.keys_for(node, {"name", "kind", "height", "meta"}, {"tags", "when"});
  feature.region = Region({read_patch(node, c.measure(), keys, c.corners_left)});
  if (feature.region.is_empty()) node.at("minus").fail("this leaves nothing of the region");
  if (const auto name = node.find("name")) feature.name = name->name();
  feature.kind = node.at("kind").keyword<Terrain>("kind");
  const bool flat = feature.kind == Terrain::wetland || feature.kind == Terrain::water;
  feature.height = flat ? 0 : 1000;
  if (const auto height = node.find("height")) feature.height = height->thousandths(0, 1000);
  if (!overlaps(feature.region.bounds(), c.table().box()))
    node.fail("this lies wholly off the table");
  feature.when = read_when(c, node, c.early_readings);
  read_tags(c, node, feature.tags);
  feature.tags.push_back(kTerrainTag);
  answer_to(c, feature.tags, feature.name);
  answer_to(c, feature.tags, word(feature.kind));
  return feature;
}

}  // namespace

void read_terrain(Compilation& c) {
  Scenario& scenario = c.scenario;
  std::vector<Curve> borders;
  for (const Node& item : c.root.items_at("terrain", 1000)) {
    const Feature& feature = scenario.terrain.emplace_back(read_feature(c, item));
    if (scenario.bindings.hold(feature.when)) scenario.ground.add(feature);
    for (const Region::Border& border : feature.region.boundary()) borders.push_back(border.curve);
  }
  if (cross_more_than(std::move(borders), kMostCorners)) {
    c.root.at("terrain").fail("the outlines of the features may cross 20,000 times in all");
  }
}

}  // namespace embattle
