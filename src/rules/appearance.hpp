// What the scenario puts on the table by itself, as soon as the edges, roles and options that it
// waits on are settled: terrain, markers (O6) and units with `at` (G4).
#pragma once

#include "state/state.hpp"

namespace embattle {

void lay_markers(State& state);
// All whose `when` now holds.
void bring_on_what_waited(State& state, Sink sink);

// Each settles one thing, and then brings on whatever was waiting for that.
void settle_edges(State& state, Side side, Edge edge, std::optional<Side> chosen_by, Sink sink);
void settle_roles(State& state, events::RolesGiven roles_given, Sink sink);
void settle_option(State& state, events::OptionSet setting, Sink sink);

// The status in which a unit that is in the game begins it.
Status first_status(const State& state, UnitId id);
void announce(const State& state, const Objective& objective, std::optional<Side> placed_by,
              Sink sink);

}  // namespace embattle
