// Which groups may, or must, come on by which of the scenario's ways.
#pragma once

#include <optional>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// Of both, in thousandths. A leader and cargo count with their host.
struct Load {
  Points units = 0;
  Points points = 0;
};

// The way exists, and is for that side.
bool is_open_to(const State& state, const Way& way, Side side);
// Whether orders could give the group to the way, its limits apart.
Objection check_way(const State& state, Side side, GroupId group, WayId way);
// What the side has given in orders to that way; or, with no id, to all of them.
Load given_to(const State& state, Side side, WayId way);
// A share is of the army less the groups that must come on by some way.
std::optional<Points> most_allowed(const State& state, Side side, const Limit& limit, CountBy by);
Objection check_limit(const State& state, Side side, WayId way, const Limit& limit,
                      const char* rule);

// Each gives a group to the first such way by name.
void hold_those_that_must(State& state, Sink sink);
void hold_the_rest(State& state, Sink sink);

}  // namespace embattle
