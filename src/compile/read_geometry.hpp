// Lengths, points, bases and regions as documents write them.
#pragma once

#include "geometry/region.hpp"
#include "json/node.hpp"
#include "model/table.hpp"

namespace embattle {

// A number in the table's unit, or text with its own, such as "32mm". It may be negative.
Length read_coordinate(const Node& node, Measure measure);
// The same, from `least` to 1,000 units.
Length read_length(const Node& node, Measure measure, Length least = 0);
// The length at `key`, or else `usual`.
Length length_at(const Node& node, std::string_view key, Measure measure, Length usual);
Point read_point(const Node& node, Measure measure);
Facing read_facing(const Node& node);
Base read_base(const Node& node, Measure measure);

// `keys` are those that may stand beside the region's own. `corners_left` is a budget that all the
// regions of a document share.
Patch read_patch(const Node& node, Measure measure, std::vector<std::string> keys,
                 int& corners_left);

}  // namespace embattle
