#include "state/ground.hpp"

#include "state/squads.hpp"

#include "state/sight.hpp"

namespace embattle {

Objection check_on_table(const Table& table, const Bases& bases) {
  Length over = 0;
  for (const Footprint& base : bases) over = std::max(over, overhang(table.box(), base.bounds()));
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

Objection check_clear(const State& state, Side side, const Bases& bases, Piece except) {
  // A squad mostly stands well clear of the rest, which one search shows.
  bool is_crowded = bases.count == 1;
  if (!is_crowded) {
    state.occupancy.near(box_around(bases), [&](const Occupant& o) {
      const bool itself = o.side == side && o.piece == except;
      is_crowded = is_crowded || !itself;
    });
  }
  for (const Footprint& base : bases) {
    if (const Objection objection = check_terrain(state.ground(), base)) return objection;
    if (!is_crowded) continue;
    const Occupant* other = first_visible(state, side, base.bounds(), [&](const Occupant& o) {
      const bool itself = o.side == side && o.piece == except;
      return !itself && overlaps(base, footprint_of(state, o));
    });
    if (other != nullptr) return Refusal(Reason::overlap, "G2").naming(other->side, other->piece);
  }
  return kLegal;
}

bool hides_a_unit(const State& state, Side side, Point at) {
  const Length behind = state.scenario->deployment.behind;
  return is_screened(state.ground(), at, at + turned(0, behind, facing_the_enemy(state, side)));
}

void occupy(State& state, Side side, Piece piece) {
  const Pose& pose = state.pose_of(side, piece);
  const Squad* squad = state.squad(piece.unit);
  if (squad == nullptr) {
    state.occupancy.add(pose.at, reach_of(state.base_of(piece), pose.facing), side, piece);
    return;
  }
  int index = 0;
  for (const Model& model : squad->models)
    state.occupancy.add(model.at, reach_of(*model.base, pose.facing), side, piece, index++);
}

}  // namespace embattle
