#include "state/ground.hpp"

namespace embattle {

Objection check_on_table(const Table& table, const Footprint& footprint) {
  const Length over = overhang(table.box(), footprint.bounds());
  if (over > 0) return Refusal(Reason::off_table, "G2", over);
  return kLegal;
}

Objection check_terrain(const Scenario& scenario, const Footprint& footprint) {
  const Box bounds = footprint.bounds();
  for (const std::size_t index : scenario.barriers) {
    const Feature& feature = scenario.terrain[index];
    if (meets(feature.region.bounds(), bounds) && feature.region.overlaps(footprint)) {
      return Refusal(Reason::bad_ground, "G2").naming(feature);
    }
  }
  return kLegal;
}

Objection check_clear(const State& state, Side side, const Footprint& footprint, Piece except) {
  if (const Objection refusal = check_terrain(*state.scenario, footprint)) return refusal;
  const Occupant* other = first_visible(state, side, footprint.bounds(), [&](const Occupant& o) {
    const bool itself = o.side == side && o.piece == except;
    return !itself && overlaps(footprint, footprint_of(state, o));
  });
  if (other != nullptr) return Refusal(Reason::overlap, "G2").naming(other->side, other->piece);
  return kLegal;
}

void occupy(State& state, Side side, Piece piece) {
  const Pose& pose = state.pose_of(side, piece);
  state.occupancy.add(pose.at, reach_of(state.base_of(piece), pose.facing), side, piece);
}

}  // namespace embattle
