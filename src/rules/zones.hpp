// Mission zones (Z1 to Z4, H5).
#pragma once

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// Z1: the two flank zones run along the edges that nobody plays from.
Box flank_zone(const Scenario& scenario, Edge edge, Flank flank);
// Z1, Z3: `ground` without the flank zones; or with both of them on that half, where allowed.
Region zone_from(const Scenario& scenario, Edge edge, Patch ground, bool deploy_in_flanks);

// Who places next.
void begin_zones(State& state);
bool pass_on_zones(State& state);  // says whether the turn has moved on
void use_turn(State& state, Choice choice);

Objection check_zones_choice(const State& state, Side side, Choice choice);
Objection check_zones_done(const State& state, Side side);
Objection check_zones_ground(const State& state, Side side, const Footprint& footprint);

}  // namespace embattle
