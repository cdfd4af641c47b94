#include "compile/read_terrain.hpp"

#include "compile/read_bindings.hpp"
#include "compile/read_geometry.hpp"
#include "compile/read_tags.hpp"
#include "geometry/arrangement.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostOwnKinds = 100;

bool is_in_format_1(const Feature& blank) {
  constexpr std::array kOld = {Terrain::hill,    Terrain::woods, Terrain::village,   Terrain::manor,
                               Terrain::wetland, Terrain::water, Terrain::impassable};
  return blank.look.name.empty() && std::find(kOld.begin(), kOld.end(), blank.kind) != kOld.end();
}

Feature blank_of(Terrain kind, std::string_view other_name) {
  constexpr std::array kFlat = {Terrain::wetland, Terrain::water, Terrain::road, Terrain::field,
                                Terrain::rough};
  Feature blank;
  blank.kind = kind;
  blank.look.name = other_name;
  blank.height = std::find(kFlat.begin(), kFlat.end(), kind) == kFlat.end() ? 1000 : 0;
  return blank;
}

std::vector<Feature> built_in_kinds() {
  std::vector<Feature> blanks;
  blanks.reserve(words_of(Terrain{}).size() + kOtherTerrainNames.size());
  for (std::size_t i = 0; i < words_of(Terrain{}).size(); ++i) {
    blanks.push_back(blank_of(static_cast<Terrain>(i), ""));
  }
  for (const auto& [name, kind] : kOtherTerrainNames) blanks.push_back(blank_of(kind, name));
  return blanks;
}

const Feature& kind_named(const Compilation& c, const Node& node, std::vector<std::string> known) {
  const auto found = c.terrain_kinds.find(lower_case(trimmed(node.text())));
  if (found != c.terrain_kinds.end()) {
    if (c.scenario.format < 2 && !is_in_format_1(found->second)) {
      node.fail("the kind " + in_quotes(found->first) +
                " needs format = 2 at the top of the scenario");
    }
    return found->second;
  }
  for (const Feature& blank : built_in_kinds()) {
    if (c.scenario.format >= 2 || is_in_format_1(blank)) known.push_back(kind_of(blank));
  }
  for (const auto& kind : c.terrain_kinds) {
    if (kind.second.look.is_own) known.push_back(kind.second.look.name);
  }
  node.fail(unknown_name("kind", node.text(), known));
}

Feature read_own_kind(Compilation& c, const std::string& name, const Node& node) {
  node.only({"like", "height", "colour"});
  const std::string lower = lower_case(trimmed(node.checked_name(name)));
  constexpr auto kTaken =
      words("unit", "blind", "commander", "static", "terrain", "objective", "token", "works");
  if (c.terrain_kinds.count(lower) > 0 ||
      std::find(kTaken.begin(), kTaken.end(), lower) != kTaken.end()) {
    node.fail(in_quotes(name) + " is built in; give your kind another name");
  }
  Feature blank = kind_named(c, node.at("like"), {});
  blank.look = {name, true, std::nullopt};
  if (const auto height = node.find("height")) blank.height = height->thousandths(0, 1000);
  if (const auto colour = node.find("colour")) {
    blank.look.colour = colour->blame([&] { return colour_named(colour->text()); });
  }
  answer_to(c, blank.tags, name);  // so a rule may name it, though none is on the table
  return blank;
}

}  // namespace

// The scenario's own are added last, so that each is like a built-in one.
void read_kinds(Compilation& c) {
  for (const Feature& blank : built_in_kinds()) c.terrain_kinds[kind_of(blank)] = blank;
  std::map<std::string, Feature> own;
  for (const auto& [name, node] : c.root.section("terrain_kinds").members(kMostOwnKinds)) {
    if (!own.emplace(lower_case(trimmed(name)), read_own_kind(c, name, node)).second) {
      node.fail("another kind has this name, and letter case is ignored");
    }
  }
  c.terrain_kinds.merge(own);
}

Feature read_feature(Compilation& c, const Node& node) {
  Feature feature;
  const auto keys = c.keys_for(node, {"name", "kind", "height", "meta"}, {"tags", "when"});
  feature.region = Region({read_patch(node, c.measure(), keys, c.corners_left)});
  if (feature.region.is_empty()) node.at("minus").fail("this leaves nothing of the region");
  if (const auto name = node.find("name")) feature.name = name->name();
  read_kind(c, node.at("kind"), feature);
  if (const auto height = node.find("height")) feature.height = height->thousandths(0, 1000);
  if (!overlaps(feature.region.bounds(), c.table().box()))
    node.fail("this lies wholly off the table");
  feature.when = read_when(c, node, c.early_readings);
  read_tags(c, node, feature.tags);
  answer_to(c, feature.tags, feature.name);
  return feature;
}

void read_kind(Compilation& c, const Node& node, Feature& feature,
               const std::vector<std::string>& others) {
  const Feature& blank = kind_named(c, node, others);
  feature.kind = blank.kind;
  feature.look = blank.look;
  feature.height = blank.height;
  if (!has(feature.tags, kTerrainTag)) feature.tags.push_back(kTerrainTag);
  answer_to(c, feature.tags, blank.look.name);
  answer_to(c, feature.tags, word(blank.kind));
  for (const auto& [name, kind] : kOtherTerrainNames) {
    if (kind == blank.kind) answer_to(c, feature.tags, name);
  }
}

void refuse_a_tangle(const std::vector<Feature>& features, const std::string& path) {
  std::vector<Curve> borders;
  for (const Feature& feature : features) {
    for (const Region::Border& border : feature.region.boundary()) borders.push_back(border.curve);
  }
  if (cross_more_than(std::move(borders), kMostCorners))
    throw InputError(path, "the outlines of the features may cross 20,000 times in all");
}

void read_terrain(Compilation& c) {
  read_kinds(c);
  Scenario& scenario = c.scenario;
  for (const Node& item : c.root.items_at("terrain", kMostFeatures)) {
    const Feature& feature = scenario.terrain.emplace_back(read_feature(c, item));
    if (scenario.bindings.hold(feature.when)) scenario.ground.add(feature);
  }
  refuse_a_tangle(scenario.terrain, "terrain");
}

}  // namespace embattle
