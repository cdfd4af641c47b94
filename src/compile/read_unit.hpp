// One unit of a list, and the types that units are of.
#pragma once

#include <map>

#include "json/node.hpp"
#include "model/scenario.hpp"

namespace embattle {

// What a type says, or a unit says over its type.
struct Traits {
  std::optional<UnitClass> unit_class;
  std::optional<int> cost;
  std::optional<Points> points;
  std::optional<Length> move;
  std::optional<Base> base;
};

using UnitTypes = std::map<std::string, Traits>;

UnitTypes read_unit_types(const Node& node, const Table& table);

// All but its group. The side's reserves must have been read.
Unit read_unit(const Node& node, const UnitTypes& types, Side side, const Scenario& scenario);

}  // namespace embattle
