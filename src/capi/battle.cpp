#include "capi/boundary.hpp"

using namespace embattle;
using namespace embattle::capi;

namespace {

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
    return take(need(game), to_move(need(game), side, unit, blind, x, y, facing), error, blocked);
  });
}

emb_status emb_battle_move_models(emb_game* game, int32_t side, int32_t unit, const double* points,
                                  size_t count, double facing, int32_t* blocked,
                                  emb_error** error) {
  return guarded(error, [&] {
    return take(need(game), to_move(need(game), side, unit, to_points(points, count), facing),
                error, blocked);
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

emb_status emb_game_roster(const emb_game* game, emb_scenario** roster, emb_error** error) {
  return guarded(error, [&] {
    emb_scenario*& output = need(roster, "roster");
    output = new emb_scenario{need(game).roster()};
  });
}
