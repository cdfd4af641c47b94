#include "model/names.hpp"

#include "text/input_error.hpp"
#include "text/spelling.hpp"

namespace embattle {
namespace {

template <typename I, typename T>
I find_among(const ById<I, T>& items, IdRange<I> ids, std::string_view name) {
  for (const I id : ids) {
    if (items[id].name == name) return id;
  }
  return {};
}

template <typename I, typename T>
std::vector<std::string> names_among(const ById<I, T>& items, IdRange<I> ids) {
  std::vector<std::string> names;
  for (const I id : ids) names.push_back(items[id].name);
  return names;
}

}  // namespace

Side side_named(const Scenario& scenario, std::string_view name) {
  for (const Side side : kSides) {
    if (scenario.armies[side].name == name) return side;
  }
  throw InputError(unknown_name(
      "side", name, {scenario.armies[Side::first].name, scenario.armies[Side::second].name}));
}

UnitId find_unit(const Scenario& scenario, Side side, std::string_view name) {
  return find_among(scenario.units, scenario.armies[side].units, name);
}

GroupId find_group(const Scenario& scenario, Side side, std::string_view name) {
  return find_among(scenario.groups, scenario.armies[side].groups, name);
}

std::string no_such_unit(const Scenario& scenario, Side side, std::string_view name) {
  return unknown_name("unit", name, names_among(scenario.units, scenario.armies[side].units));
}

std::string no_such_group(const Scenario& scenario, Side side, std::string_view name) {
  return unknown_name("group", name, names_among(scenario.groups, scenario.armies[side].groups));
}

}  // namespace embattle
