// Scenarios that load, but can hardly be what their authors meant.
#pragma once

#include "compile/warnings.hpp"
#include "json/node.hpp"
#include "model/scenario.hpp"

namespace embattle {

// Not for the dice of a table, whose bands must cover every total and so show what is meant.
void doubt_dice(const Node& dice, Warnings& warnings);
// For a zone that was drawn with no word of the flank zones.
void doubt_clipping(const Node& shape, const Patch& zone, const Scenario& scenario,
                    Warnings& warnings);
// `node` is the whole document, all of which has been read.
void doubt_layout(const Node& node, const Scenario& scenario, Warnings& warnings);

}  // namespace embattle
