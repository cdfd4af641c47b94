// What a host supposes of a scenario when it asks for the odds.
#pragma once

#include "json/node.hpp"
#include "odds/supposition.hpp"

namespace embattle {

// The keys "ways", "roles" and "options".
Supposition read_supposition(const Node& node, const Scenario& scenario, Side side);

}  // namespace embattle
