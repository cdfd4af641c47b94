// Scenarios that load, but can hardly be what their authors meant.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

// Not for the dice of a table, whose bands must cover every total and so show what is meant.
void warn_of_dice(const Node& dice, Warnings& warnings);
// For a zone that was drawn with no word of the flank zones.
void warn_of_clipping(const Node& shape, const Region& zone, const Scenario& scenario,
                      Warnings& warnings);
// For a zone that was drawn for this edge.
void warn_of_half(const Node& shape, const Region& zone, Edge edge, const Table& table,
                  Warnings& warnings);
// Once everything has been read.
void warn_of_the_whole(Compilation& c);

// Whether the item asks for a tag that features have, and no unit or marker could.
bool only_terrain_matches(const Compilation& c, const SelectorItem& item);
// For an item that can only be meant for units.
void warn_unless_of_units(Compilation& c, const Node& node, const SelectorItem& item);
// As `read_selector`, with that warning.
Selector read_unit_selector(Compilation& c, const Node& node);

}  // namespace embattle
