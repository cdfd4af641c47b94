#include "documents/read_supposition.hpp"

#include "model/names.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

std::size_t index_named(const Node& node, const char* kind, const std::string& name,
                        const std::vector<std::string>& names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (lower_case(names[i]) == lower_case(name)) return i;
  }
  node.fail(unknown_name(kind, name, names));
}

template <typename T>
void suppose(std::optional<T>& binding, T value, const Node& node) {
  if (binding && binding != value) node.fail("this is already settled otherwise");
  binding = value;
}

}  // namespace

Supposition read_supposition(const Node& node, const Scenario& scenario, Side side) {
  node.only({"ways", "roles", "options"});
  Supposition supposed{scenario.bindings, std::nullopt};
  for (const auto& [name, value] : node.section("roles").members(kMostUnits)) {
    const RoleId role{static_cast<int>(index_named(value, "role", name, scenario.roles.values))};
    const Side holder =
        value.blame([&, &written = value] { return side_named(scenario, written.text()); });
    suppose(supposed.bindings.roles[role], holder, value);
    if (const RoleId other = counterpart_of(role))
      suppose(supposed.bindings.roles[other], enemy_of(holder), value);
  }
  std::vector<std::string> options;
  options.reserve(scenario.options.values.size());
  for (const Option& option : scenario.options.values) options.push_back(option.name);
  for (const auto& [name, value] : node.section("options").members(kMostUnits)) {
    const OptionId id{static_cast<int>(index_named(value, "option", name, options))};
    suppose(supposed.bindings.options[id],
            static_cast<int>(value.index_among("value", scenario.options[id].values)), value);
  }
  if (!node.find("ways")) return supposed;
  auto& ways = supposed.ways.emplace();
  for (const auto& [name, value] : node.at("ways").members(kMostUnits)) {
    const GroupId group = find_group(scenario, side, name);
    if (!group) value.fail(no_such_group(scenario, side, name));
    const WayId way = find_way(scenario, side, value.text());
    if (way && scenario.ways[way].is_usual) value.fail(R"(name this group in "reserves" instead)");
    std::vector<std::string> names;
    names.reserve(scenario.ways.values.size());
    for (const Way& each : scenario.ways.values) names.push_back(each.name);
    if (!way) value.fail(unknown_name("way", value.text(), names));
    ways.emplace_back(group, way);
  }
  return supposed;
}

}  // namespace embattle
