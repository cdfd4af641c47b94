#include "rules/ground.hpp"

namespace embattle {

Verdict check_on_table(const Table& table, const Footprint& footprint) {
  const Length over = overhang(table.box(), footprint.bounds());
  if (over > 0) return Refusal(Reason::off_table, "G2", over);
  return kLegal;
}

Verdict check_terrain(const Scenario& scenario, const Footprint& footprint) {
  for (const Feature& feature : scenario.terrain) {
    if (bars_bases(feature.kind) && feature.region.overlaps(footprint)) {
      return Refusal(Reason::bad_ground, "G2").naming(feature);
    }
  }
  return kLegal;
}

Verdict check_clear(const State& state, Side side, const Footprint& footprint, Piece except) {
  if (const Verdict refusal = check_terrain(*state.scenario, footprint)) return refusal;
  const Occupant* other = first_visible(state, side, footprint.bounds(), [&](const Occupant& o) {
    const bool itself = o.side == side && o.piece == except;
    return !itself && overlaps(footprint, footprint_of(state, o));
  });
  if (other != nullptr) return Refusal(Reason::overlap, "G2").naming(other->side, other->piece);
  return kLegal;
}

void occupy(State& state, Side side, Piece piece) {
  state.occupancy.add(
      {Footprint(state.base_of(piece), state.pose_of(side, piece)).bounds(), side, piece});
}

}  // namespace embattle
