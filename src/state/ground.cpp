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

Objection check_clear(const State& state, Side side, const Bases& bases, UnitOrBlind except) {
  const auto is_other = [&](const Occupant& o) { return o.side != side || !(o.piece == except); };
  const auto check_base = [&](const Footprint& base) -> Objection {
    if (const Objection objection = check_terrain(state.ground(), base)) return objection;
    const Occupant* other = first_visible(state, side, base.bounds(), [&](const Occupant& o) {
      return is_other(o) && overlaps(base, footprint_of(state, o));
    });
    if (other != nullptr) return Refusal(Reason::overlap, "G2").naming(other->side, other->piece);
    return kLegal;
  };
  if (bases.count > 1) {  // a squad mostly stands well clear of all else, which one search shows
    const Box box = box_around(bases);
    const Ground& ground = state.ground();
    bool is_crowded = std::any_of(
        ground.barriers.begin(), ground.barriers.end(),
        [&](std::size_t index) { return meets(ground.features[index].region.bounds(), box); });
    state.occupancy.near(box, [&](const Occupant& o) { is_crowded = is_crowded || is_other(o); });
    if (!is_crowded) return kLegal;
  }
  for (const Footprint& base : bases) {
    if (const Objection objection = check_base(base)) return objection;
  }
  return kLegal;
}

bool hides_a_unit(const State& state, Side side, Point at) {
  const Length behind = state.scenario->deployment.behind;
  return is_screened(state.ground(), at, at + turned(0, behind, facing_the_enemy(state, side)));
}

void occupy(State& state, Side side, UnitOrBlind piece) {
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
