#include "compile/read_unit.hpp"

#include "compile/read_geometry.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr int kMostCost = 1000;

void override_with(Traits& traits, const Node& node, Measure measure) {
  if (const auto key = node.find("class")) traits.unit_class = key->keyword<UnitClass>("class");
  if (const auto key = node.find("cost")) traits.cost = key->integer(0, kMostCost);
  if (const auto key = node.find("points")) traits.points = key->thousandths(0, 1000000);
  if (const auto key = node.find("move")) traits.move = read_length(*key, measure);
  if (const auto key = node.find("base")) traits.base = read_base(*key, measure);
}

// A type in other letter case is the same type, if there is just one such.
UnitTypes::const_iterator type_named(const Node& node, const UnitTypes& types) {
  const std::string name = node.name();
  if (const auto exact = types.find(name); exact != types.end()) return exact;
  const auto alike = [&](const auto& type) { return lower_case(type.first) == lower_case(name); };
  if (std::count_if(types.begin(), types.end(), alike) == 1) {
    return std::find_if(types.begin(), types.end(), alike);
  }
  std::vector<std::string> known;
  for (const auto& type : types) known.push_back(type.first);
  node.fail(unknown_name("type", name, known));
}

}  // namespace

// C6 gives the costs of the four built-in types.
UnitTypes read_unit_types(const Node& node, const Table& table) {
  const auto built_in = [&](UnitClass unit_class, int cost, int move, int frontage, int depth) {
    return Traits{unit_class, cost, std::nullopt, table.inches(move),
                  Base{BaseShape::rectangle, table.mils(frontage), table.mils(depth)}};
  };
  UnitTypes types = {{"battery", built_in(UnitClass::artillery, 6, 4, 2000, 2000)},
                     {"battalion", built_in(UnitClass::infantry, 4, 6, 4000, 1000)},
                     {"troop", built_in(UnitClass::cavalry, 3, 12, 2000, 1500)},
                     {"company", built_in(UnitClass::infantry, 2, 6, 2000, 1000)}};
  for (const auto& [name, type] : node.members(kMostUnits)) {
    type.only({"class", "cost", "points", "move", "base"});
    const std::string lower = lower_case(name);
    if (!node.find(lower) && types.count(lower) != 0) {  // a built-in type, in other letter case
      types[name] = types.extract(lower).mapped();
    }
    override_with(types[type.checked_name(name)], type, table.measure);
  }
  return types;
}

Unit read_unit(const Node& node, const UnitTypes& types, Side side, const Scenario& scenario) {
  const Measure measure = scenario.table.measure;
  Unit unit;
  unit.side = side;
  unit.name = node.at("name").name();
  const auto type = type_named(node.at("type"), types);
  unit.type = type->first;
  Traits traits = type->second;
  override_with(traits, node, measure);
  const auto required = [&](const auto& value, const char* key) {
    if (!value) {
      node.fail(in_quotes(unit.name) + " has no " + key + "; give one to it or to its type, " +
                in_quotes(unit.type));
    }
    return *value;
  };
  unit.unit_class = required(traits.unit_class, "class");
  unit.move = required(traits.move, "move");
  unit.base = required(traits.base, "base");
  unit.cost = scenario.by_cards() ? required(traits.cost, "cost") : traits.cost.value_or(0);
  if (!traits.points && traits.cost) traits.points = Points{1000} * *traits.cost;
  unit.points = scenario.armies[side].reserves.count_by == CountBy::points
                    ? required(traits.points, "points")
                    : traits.points.value_or(0);
  node.read("commander", unit.commander);
  node.read("static", unit.is_static);
  if (const auto at = node.find("at")) unit.at = read_point(*at, measure);
  if (const auto facing = node.find("facing")) unit.facing = read_facing(*facing);
  if (const auto meta = node.find("meta")) unit.meta = meta->written();
  return unit;
}

}  // namespace embattle
