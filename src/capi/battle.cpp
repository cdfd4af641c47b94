#include "capi/boundary.hpp"
#include "model/quantities.hpp"
#include "state/squads.hpp"

using namespace embattle;
using namespace embattle::capi;

namespace {

Piece to_piece(const Game& game, int32_t side, int32_t unit, int32_t blind) {
  if ((unit == EMB_NONE) == (blind == EMB_NONE))
    bad_argument("just one of unit and blind must be EMB_NONE");
  if (blind != EMB_NONE) return {{}, blind > 0 ? blind : -1};
  return {game.state().army(to_side(side)).units.nth(unit)};
}

template <typename Report>
emb_status tell(emb_game* game, int32_t side, int32_t unit, int32_t blind, emb_error** error) {
  return guarded(error, [&] {
    return take(need(game), Report{to_side(side), to_piece(need(game), side, unit, blind)}, error);
  });
}

}  // namespace

emb_status emb_battle_move(emb_game* game, int32_t side, int32_t unit, int32_t blind, double x,
                           double y, double facing, int32_t* blocked, emb_error** error) {
  return guarded(error, [&] {
    const Move move{to_side(side),
                    to_piece(need(game), side, unit, blind),
                    {to_length(x), to_length(y)},
                    to_facing(facing)};
    return take(need(game), move, error, blocked);
  });
}

emb_status emb_battle_move_models(emb_game* game, int32_t side, int32_t unit, const double* points,
                                  size_t count, double facing, int32_t* blocked,
                                  emb_error** error) {
  return guarded(error, [&] {
    const std::vector<Point> models = to_points(points, count);
    const Move move{to_side(side), to_piece(need(game), side, unit, EMB_NONE), middle_of(models),
                    to_facing(facing), models};
    return take(need(game), move, error, blocked);
  });
}

emb_status emb_battle_fire(emb_game* game, int32_t side, int32_t unit, int32_t blind,
                           emb_error** error) {
  return tell<Fire>(game, side, unit, blind, error);
}

emb_status emb_battle_spot(emb_game* game, int32_t side, int32_t unit, int32_t blind,
                           emb_error** error) {
  return tell<Spot>(game, side, unit, blind, error);
}

emb_status emb_battle_remove(emb_game* game, int32_t side, int32_t unit, int32_t blind,
                             emb_error** error) {
  return tell<Remove>(game, side, unit, blind, error);
}
