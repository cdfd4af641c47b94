#include "capi/boundary.hpp"
#include "documents/read_action.hpp"
#include "documents/write.hpp"
#include "documents/write_scene.hpp"
#include "game/drag.hpp"
#include "game/preview.hpp"
#include "model/quantities.hpp"
#include "text/text.hpp"

using namespace embattle;
using namespace embattle::capi;

namespace {

void refuse_if(const Objection& refusal, const State& state, const ReadAction& read) {
  if (refusal)
    refuse(*refusal, explain(state, read, *refusal), obstacle_to(state, read.action, *refusal));
}

void check_who_drags(const State& state, const ReadAction& read) {
  if (read.player) refuse_if(check_player(state, *read.player, read.action), state, read);
}

const Place& previewed(const ReadAction& read) {
  const auto* place = std::get_if<Place>(&read.action);
  if (place == nullptr) throw InputError("do", R"(only a "place" can be previewed)");
  return *place;
}

// The actor must be one who may take it.
ReadAction read_own(const Game& game, int32_t actor, const char* json, size_t size) {
  const Viewer viewer = to_viewer(actor);
  const Document document = to_document(json, size);
  ReadAction read = read_action(document.root(), game.state(), viewer);
  if (!may_be_dragged(read.action))
    throw InputError("do", R"(expected "place", "lay", "move" or "place_objective")");
  if (!speaks_for(viewer, *side_of(read.action)))
    refuse_if(Refusal(Reason::wrong_actor, ""), game.state(), read);
  return read;
}

// Calls `use` with the drag, unless the action may be taken at no point.
template <typename Use>
void with_drag(const Game& game, const ReadAction& read, int32_t timing, Use use) {
  const auto* card = std::get_if<PlaceObjective>(&read.action);
  if (card != nullptr && !takes_a_point(card->site))
    throw InputError("site", "the site " + in_quotes(word(card->site)) + " takes no point");
  std::optional<Preview> preview;
  if (in_range(timing, EMB_NOW, EMB_PREVIEW, "timing") == EMB_PREVIEW)
    preview.emplace(game.state(), previewed(read));
  const State& state = preview ? preview->state() : game.state();
  refuse_if(preview ? preview->check_choice() : check_drag(state, read.action), state, read);
  check_who_drags(state, read);
  refuse_if(check_count_of_models(state, read.action), state, read);
  refuse_if(check_given_models(state, read.action), state, read);
  use(Drag(Seat(state, *side_of(read.action)), read.action));
}

void give_nearest(const Game& game, const ReadAction& read, int32_t timing, int32_t* found,
                  double* x, double* y) {
  need_all({found, x, y}, "found, near_x, near_y");
  with_drag(game, read, timing, [&](const Drag& drag) {
    const std::optional<Point> point = drag.nearest();
    put(found, point.has_value());
    if (!point) return;
    put(x, in_units(point->x));
    put(y, in_units(point->y));
  });
}

void give_outline(const Game& game, const ReadAction& read, int32_t timing, emb_text** json) {
  with_drag(game, read, timing,
            [&](const Drag& drag) { give(need(json, "json"), write_outline(drag.outline())); });
}

ReadAction typed(Action action) { return {std::move(action), {}, std::nullopt}; }

}  // namespace

emb_status emb_placement_nearest(const emb_game* game, int32_t side, int32_t mode, int32_t piece,
                                 double x, double y, double facing, int32_t timing, int32_t* found,
                                 double* near_x, double* near_y, emb_error** error) {
  return guarded(error, [&] {
    give_nearest(need(game), typed(to_place(need(game), side, mode, piece, x, y, facing)), timing,
                 found, near_x, near_y);
  });
}

emb_status emb_placement_outline(const emb_game* game, int32_t side, int32_t mode, int32_t piece,
                                 double facing, emb_text** json, emb_error** error) {
  return guarded(error, [&] {
    give_outline(need(game), typed(to_place(need(game), side, mode, piece, 0, 0, facing)), EMB_NOW,
                 json);
  });
}

emb_status emb_battle_move_check(const emb_game* game, int32_t side, int32_t unit, int32_t blind,
                                 double x, double y, double facing, emb_error** error) {
  return guarded(error, [&] {
    return check(need(game), to_move(need(game), side, unit, blind, x, y, facing), error);
  });
}

emb_status emb_battle_move_nearest(const emb_game* game, int32_t side, int32_t unit, int32_t blind,
                                   double x, double y, double facing, int32_t* found,
                                   double* near_x, double* near_y, emb_error** error) {
  return guarded(error, [&] {
    give_nearest(need(game), typed(to_move(need(game), side, unit, blind, x, y, facing)), EMB_NOW,
                 found, near_x, near_y);
  });
}

emb_status emb_battle_move_outline(const emb_game* game, int32_t side, int32_t unit, int32_t blind,
                                   double facing, emb_text** json, emb_error** error) {
  return guarded(error, [&] {
    give_outline(need(game), typed(to_move(need(game), side, unit, blind, 0, 0, facing)), EMB_NOW,
                 json);
  });
}

emb_status emb_game_nearest(const emb_game* game, int32_t actor, const char* action, size_t size,
                            int32_t timing, int32_t* found, double* near_x, double* near_y,
                            emb_error** error) {
  return guarded(error, [&] {
    give_nearest(need(game), read_own(need(game), actor, action, size), timing, found, near_x,
                 near_y);
  });
}

emb_status emb_game_outline(const emb_game* game, int32_t actor, const char* action, size_t size,
                            int32_t timing, emb_text** json, emb_error** error) {
  return guarded(error, [&] {
    give_outline(need(game), read_own(need(game), actor, action, size), timing, json);
  });
}

emb_status emb_game_footprint(const emb_game* game, int32_t actor, const char* action, size_t size,
                              emb_text** json, emb_error** error) {
  return guarded(error, [&] {
    emb_text*& output = need(json, "json");
    const State& state = need(game).state();
    const ReadAction read = read_own(need(game), actor, action, size);
    refuse_if(check_drag(state, read.action), state, read);
    check_who_drags(state, read);
    refuse_if(check_count_of_models(state, read.action), state, read);
    give(output, write_footprint(footprint_of(state, read.action)));
  });
}

emb_status emb_game_preview(const emb_game* game, int32_t actor, const char* action, size_t size,
                            emb_error** error) {
  return guarded(error, [&] {
    const ReadAction read = read_own(need(game), actor, action, size);
    const Preview preview(need(game).state(), previewed(read));
    refuse_if(preview.check(), preview.state(), read);
    check_who_drags(preview.state(), read);
  });
}
