#include "game/action_footprint.hpp"

#include "game/scene.hpp"
#include "state/pieces.hpp"

namespace embattle {
namespace {

ActionFootprint of_one_part(const Pose& pose, std::variant<Base, Region> shape) {
  return {pose, false, {{pose.at, std::move(shape)}}};
}

ActionFootprint of_stance(const State& state, UnitOrBlind piece, const Stance& stance) {
  if (stance.models.empty()) return of_one_part(stance.pose, state.base_of(piece));
  const bool is_loose = stance.models.size() > 1 && state.unit(piece.unit).formation.files == 0;
  ActionFootprint footprint{stance.pose, is_loose, {}};
  footprint.parts.reserve(stance.models.size());
  for (const Model& model : state.squads[piece.unit].models)
    footprint.parts.push_back({stance.models[footprint.parts.size()], *model.base});
  return footprint;
}

}  // namespace

ActionFootprint footprint_of(const State& state, const Action& action) {
  if (const auto* place = std::get_if<Place>(&action))
    return of_stance(state, piece_of(place->choice), stance_of(state, *place));
  if (const auto* move = std::get_if<Move>(&action))
    return of_stance(state, move->piece, stance_of(state, *move));
  if (const auto* card = std::get_if<PlaceObjective>(&action)) {
    return of_one_part({point_of(state, *card), 0},
                       base_of_card(state.scenario->objectives.card_length));
  }
  const Lay& lay = std::get<Lay>(action);
  const Layable& piece = layable_of(state, lay.copy);
  const Pose pose{lay.at, facing_of(state, lay)};
  if (piece.kind == PieceKind::terrain) return of_one_part(pose, region_of(piece, pose));
  return of_one_part(pose, piece.base);
}

}  // namespace embattle
