#include "state/ground.hpp"

#include "state/sight.hpp"

namespace embattle {

Objection check_on_table(const Table& table, const Footprint& footprint) {
  const Length over = overhang(table.box(), footprint.bounds());
  if (over > 0) return Refusal(Reason::off_table, "G2", over);
  return kLegal;
}

Objection check_terrain(const Ground& ground, const Footprint& footprint) {
  const Box bounds = footprint.bounds();
  for (const std::size_t index : ground.barriers) {
    const Feature& feature = ground.features[index];
    if (meets(feature.region.bounds(), bounds) && feature.region.overlaps(footprint)) {
      return Refusal(Reason::bad_ground, "G2").naming(feature);
    }
  }
  return kLegal;
}

Objection check_clear(const State& state, Side side, const Footprint& footprint, Piece except) {
  if (const Objection refusal = check_terrain(state.ground(), footprint)) return refusal;
  const Occupant* other = first_visible(state, side, footprint.bounds(), [&](const Occupant& o) {
    const bool itself = o.side == side && o.piece == except;
    return !itself && overlaps(footprint, footprint_of(state, o));
  });
  if (other != nullptr) return Refusal(Reason::overlap, "G2").naming(other->side, other->piece);
  return kLegal;
}

bool hides_a_unit(const State& state, Side side, Point at) {
  const Length behind = state.scenario->deployment.behind;
  return is_screened(state.ground(), at, at + turned(0, behind, facing_the_enemy(state, side)));
}

void occupy(State& state, Side side, Piece piece) {
  const Pose& pose = state.pose_of(side, piece);
  state.occupancy.add(pose.at, reach_of(state.base_of(piece), pose.facing), side, piece);
}

}  // namespace embattle
