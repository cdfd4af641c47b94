// The flank zones (Z1).
#pragma once

#include "model/scenario.hpp"

namespace embattle {

// They run along the edges that nobody plays from.
inline Box flank_zone(const Scenario& scenario, Edge edge, Flank flank) {
  return scenario.table.strip(flank_of(edge, flank), scenario.deployment.flank_depth);
}

// How far a base reaches into one, the left first; 0 if it is in neither.
inline Length into_flank_zone(const Scenario& scenario, Edge edge, const Footprint& base) {
  for (const Flank flank : {Flank::left, Flank::right}) {
    const Length into = scenario.deployment.flank_depth -
                        scenario.table.from_edge(flank_of(edge, flank), base.bounds());
    if (into > 0) return into;
  }
  return 0;
}

}  // namespace embattle
