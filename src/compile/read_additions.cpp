#include "compile/read_additions.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "compile/compilation.hpp"
#include "compile/read_squads.hpp"
#include "compile/read_tags.hpp"
#include "compile/read_terrain.hpp"
#include "compile/read_unit.hpp"
#include "compile/unit_defaults.hpp"
#include "json/json.hpp"
#include "json/syntax.hpp"
#include "model/names.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

// A save holds it three levels down, and may be one deeper than any other document.
constexpr DocumentLimits kAdditionLimits = {1, 100000, kDocumentLimits.depth - 2};

Json tree_of_addition(const Node& node) {
  return node.blame([&] { return parse_json(node.written(), kAdditionLimits); });
}

// As much of a scenario's compiling as a unit or a feature reads.
class AdditionCompiler {
 public:
  explicit AdditionCompiler(const Scenario& scenario)
      : document_(scenario.definitions.empty() ? "{}" : scenario.definitions),
        c_(document_.root()) {
    c_.scenario.format = scenario.format;
    c_.scenario.table = scenario.table;
    c_.scenario.tags = scenario.tags;
    for (const Tag tag : scenario.tags.ids()) c_.tags[lower_case(scenario.tags[tag])] = tag;
    for (const Side side : kSides) c_.scenario.armies[side].holding = scenario.armies[side].holding;
  }

  Compilation& compilation() { return c_; }

 private:
  Document document_;
  Compilation c_;
};

void refuse_if_no_room_in_army(const Node& node, const Scenario& scenario, const Unit& unit) {
  const Army& army = scenario.armies[unit.side];
  if (find_unit(scenario, unit.side, unit.name))
    node.at("name").fail(army.name + " already has a unit called " + in_quotes(unit.name));
  const auto models_of = [](const Unit& one) {
    return std::max(static_cast<int>(one.models.size()), 1);
  };
  int models = models_of(unit);
  for (const UnitId id : army.units) models += models_of(scenario.units[id]);
  if (models > kMostModelsOfSide) node.fail("a side may have 2,000 models at most");
  if (unit.meta.size() > 65536) node.at("meta").fail("this may be 64 KiB at most");
}

int read_new_units_player(const Node& node, const Scenario& scenario, Side side, GroupId group) {
  const Army& army = scenario.armies[side];
  std::vector<std::string> names;
  names.reserve(army.players.size());
  for (const Player& player : army.players) names.push_back(player.name);
  const int of_group = group ? scenario.units[scenario.groups[group].units.front()].player : 0;
  const auto given = node.find("player");
  if (!given && !group && names.size() > 1)
    node.fail(R"(say which "player" has this unit: )" + listed(names, "or"));
  if (!given) return of_group;
  if (names.empty()) given->fail(army.name + " has no players");
  const auto player = static_cast<int>(given->index_among("player", names));
  if (group && player != of_group)
    given->fail("the group " + in_quotes(scenario.groups[group].name) + " is another player's");
  return player;
}

void check_new_units_start(const Node& node, const Unit& unit) {
  for (const char* key : {"facing", "mode"}) {
    if (node.find(key) && !unit.at)
      node.at(key).fail(R"(this needs "at"; without that the unit goes into reserve)");
  }
  if (unit.mode == Mode::dug_in) node.at("mode").fail(R"(a unit is added "open" or "hidden")");
}

}  // namespace

std::string definitions_in(const Node& scenario) {
  Json kept = Json::object();
  for (const char* key : {"unit_types", "unit_defaults", "terrain_kinds"}) {
    if (const auto node = scenario.find(key)) kept.add(key, Json::Written{node->written()});
  }
  return kept.dump();
}

NewUnit read_new_unit(const Node& node, const State& state, Side side) {
  const Scenario& scenario = *state.scenario;
  AdditionCompiler compiler(scenario);
  Compilation& c = compiler.compilation();
  c.only(node,
         {"name", "type", "static", "group", "at", "facing", "mode", "class", "cost", "points",
          "move", "base", "meta"},
         {"tags", "immobile", "models", "files", "coherency", "player"});
  Json tree = tree_of_addition(node);
  tree.add("commander", false);  // whatever the scenario's defaults say
  const UnitTypes types = read_unit_types(c);
  const Node completed = with_unit_defaults(c, {Node(tree, node.path())}, types, side).front();

  NewUnit new_unit{read_unit(c, completed, types, side), {}, {}, node.written()};
  Unit& unit = new_unit.unit;
  unit.added = true;
  check_new_units_start(node, unit);
  refuse_if_no_room_in_army(node, scenario, unit);
  const auto group = node.find("group");
  new_unit.group = group ? group->name() : unit.name;
  answer_to(c, unit.tags, new_unit.group);
  unit.player =
      read_new_units_player(node, scenario, side, find_group(scenario, side, new_unit.group));
  const std::vector<std::string>& tags = c.scenario.tags.values;
  new_unit.new_tags.assign(tags.begin() + scenario.tags.ids().count, tags.end());
  return new_unit;
}

AddFeature read_added_feature(const Node& node, const State& state) {
  const std::vector<Feature>& others = state.ground().features;
  if (others.size() >= kMostFeatures) node.fail("a table may have 1,000 features at most");
  if (const auto when = node.find("when"))
    when->fail("a feature that is added is there at once, so leave this out");
  const Json tree = tree_of_addition(node);
  AdditionCompiler compiler(*state.scenario);
  Compilation& c = compiler.compilation();
  for (const Feature& other : others)
    c.corners_left -= static_cast<int>(other.region.boundary().size());
  read_kinds(c);
  Feature feature = read_feature(c, Node(tree, node.path()));
  std::vector<Feature> all = others;
  all.push_back(feature);
  refuse_a_tangle(all, node.path());

  // No rule can name a tag that the scenario does not have.
  const auto is_new = [&](Tag tag) { return !state.scenario->tags.ids().has(tag); };
  feature.tags.erase(std::remove_if(feature.tags.begin(), feature.tags.end(), is_new),
                     feature.tags.end());
  feature.added =
      1 + static_cast<int>(std::count_if(others.begin(), others.end(),
                                         [](const Feature& other) { return other.added > 0; }));
  return {std::make_shared<const Feature>(std::move(feature)), node.written()};
}

}  // namespace embattle
