// Road tables, and a side's rules for its reserves.
#pragma once

#include <functional>

#include "compile/warnings.hpp"
#include "json/node.hpp"
#include "model/reserves.hpp"
#include "model/table.hpp"

namespace embattle {

// The node's `dice`, or else a d6.
Dice dice_at(const Node& node);
// From bands to whatever `result_of` makes of their values.
DiceTable read_dice_table(const Node& node, const Dice& dice,
                          const std::function<int(const Node&)>& result_of);

Roads read_roads(const Node& node, Measure measure);
Reserves read_reserves(const Node& node, const Table& table, Warnings& warnings);
Schedule read_schedule(const Node& node, const Reserves& reserves);

}  // namespace embattle
