// Road tables, and a side's rules for its reserves.
#pragma once

#include "compile/warnings.hpp"
#include "json/node.hpp"
#include "model/reserves.hpp"
#include "model/table.hpp"

namespace embattle {

Roads read_roads(const Node& node, Measure measure);
Reserves read_reserves(const Node& node, const Table& table, Warnings& warnings);
Schedule read_schedule(const Node& node, const Reserves& reserves);

}  // namespace embattle
