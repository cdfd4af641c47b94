// G2: where a base may lie.
#pragma once

#include <vector>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

Objection check_terrain(const Ground& ground, const Footprint& footprint);
// The amount is the farthest that any base is off it.
Objection check_on_table(const Table& table, const Bases& bases);
// H6: it looks only at what `side` can see. `except` is the piece being moved, if any.
Objection check_clear(const State& state, Side side, const Bases& bases, UnitOrBlind except = {});

// The greatest gap at which a base still touches an edge.
inline Length touching_gap(const Table& table) { return table.mils(10); }
inline bool touches(const Table& table, Edge edge, const Footprint& footprint) {
  return table.from_edge(edge, footprint.bounds()) <= touching_gap(table);
}

inline bool is_visible_to(const State& state, Side side, const Occupant& occupant) {
  return occupant.side == side || occupant.piece.is_blind() ||
         state.units[occupant.piece.unit].seen;
}
inline Footprint footprint_of(const State& state, const Occupant& occupant) {
  const Pose& pose = state.pose_of(occupant.side, occupant.piece);
  const Squad* squad = state.squad(occupant.piece.unit);
  if (squad == nullptr) return {state.base_of(occupant.piece), pose};
  const Model& model = squad->models[static_cast<std::size_t>(occupant.model)];
  return {*model.base, {model.at, pose.facing}};
}

// Of the pieces near `box` that `side` can see and that pass `test`, the first in scenario order.
// So the piece that a refusal names never depends on where unseen ones are.
template <typename Test>
const Occupant* first_visible(const State& state, Side side, Box box, Test test) {
  const auto order = [](const Occupant& o) {
    return std::array<int, 3>{static_cast<int>(o.side), o.piece.blind, o.piece.unit.index};
  };
  const Occupant* first = nullptr;
  state.occupancy.near(box, [&](const Occupant& occupant) {
    if (first != nullptr && order(*first) <= order(occupant)) return;
    if (is_visible_to(state, side, occupant) && test(occupant)) first = &occupant;
  });
  return first;
}

// H2: a unit of this side with its centre here is in or behind terrain.
bool hides_a_unit(const State& state, Side side, Point at);

// Records that a piece now stands where its pose says.
void occupy(State& state, Side side, UnitOrBlind piece);

}  // namespace embattle
