#include "bots/autoplay.hpp"
#include "capi/boundary.hpp"
#include "documents/read_action.hpp"
#include "documents/save.hpp"
#include "documents/write.hpp"
#include "documents/write_scene.hpp"
#include "game/undo.hpp"
#include "game/wording.hpp"
#include "svg/map.hpp"

using namespace embattle;
using namespace embattle::capi;

namespace {

int32_t constant_of(Verb verb) {
  switch (verb) {
    case Verb::choose_edge: return EMB_DO_CHOOSE_EDGE;
    case Verb::orders: return EMB_DO_ORDERS;
    case Verb::place: return EMB_DO_PLACE;
    case Verb::done: return EMB_DO_DONE;
    case Verb::place_objective: return EMB_DO_PLACE_OBJECTIVE;
    case Verb::release: return EMB_DO_RELEASE;
    case Verb::card: return EMB_DO_CARD;
    case Verb::roll: return EMB_DO_ROLL;
    case Verb::choose: return EMB_DO_CHOOSE;
    case Verb::move: return EMB_DO_MOVE;
    case Verb::lay: return EMB_DO_LAY;
    case Verb::fire:
    case Verb::next_turn:
    case Verb::spot:
    case Verb::remove:
    case Verb::capture:
    case Verb::call:
    case Verb::add_unit:
    case Verb::add_feature:
    case Verb::return_to_reserve:
    case Verb::set_aside: break;  // never asked for
  }
  return EMB_NONE;
}

int32_t constant_of(RollFor purpose) {
  switch (purpose) {
    case RollFor::roll_off: return EMB_ROLL_OFF;
    case RollFor::road: return EMB_ROLL_ROAD;
    case RollFor::arrival: return EMB_ROLL_ARRIVAL;
    case RollFor::pool: return EMB_ROLL_POOL;
    case RollFor::option: return EMB_ROLL_OPTION;
    case RollFor::tag: return EMB_ROLL_TAG;
    case RollFor::count: return EMB_ROLL_COUNT;
    case RollFor::entry: break;
  }
  return EMB_ROLL_ENTRY;
}

// The scenario's own, since a roster may not last as long as its game.
const Dice& lasting_dice(const Game& game, const RollDue& due) {
  if (!game.state().roster) return *due.dice;
  const Way& way = game.scenario()->ways[due.way];
  if (due.purpose == RollFor::road) return way.roads->dice;
  return due.purpose == RollFor::entry && way.entry_table ? way.entry_table->dice : way.dice;
}

Action legal_action(const Game& game, Viewer actor, const char* json, size_t size) {
  const Document document = to_document(json, size);
  ReadAction read = read_action(document.root(), game.state(), actor);
  if (const Objection refusal = embattle::check(game, actor, read)) {
    refuse(*refusal, explain(game.state(), read, *refusal),
           obstacle_to(game.state(), read.action, *refusal));
  }
  return std::move(read.action);
}

}  // namespace

emb_status emb_game_new(const emb_scenario* scenario, uint64_t seed, uint64_t run, int32_t chance,
                        emb_game** game, emb_error** error) {
  return guarded(error, [&] {
    emb_game*& output = need(game, "game");
    output = new emb_game{
        {need(scenario, "scenario").scenario, {seed, run}, constant<Chance>(chance, "chance")}};
  });
}

void emb_game_free(emb_game* game) { delete game; }

emb_status emb_game_clone(const emb_game* game, emb_game** copy, emb_error** error) {
  return guarded(error, [&] {
    emb_game*& output = need(copy, "copy");
    output = new emb_game{need(game)};
  });
}

emb_status emb_game_save(const emb_game* game, emb_text** json, emb_error** error) {
  return guarded(error, [&] { give(need(json, "json"), write_save(need(game))); });
}

emb_status emb_game_restore(const char* json, size_t size, emb_game** game, emb_error** error) {
  return guarded(error, [&] {
    emb_game*& output = need(game, "game");
    const Document document = to_document(json, size, kSaveLimits);
    output = new emb_game{read_save(document.root())};
  });
}

emb_status emb_game_scenario(const emb_game* game, emb_scenario** scenario, emb_error** error) {
  return guarded(error, [&] {
    emb_scenario*& output = need(scenario, "scenario");
    output = new emb_scenario{need(game).scenario()};
  });
}

emb_status emb_game_seed(const emb_game* game, uint64_t* seed, uint64_t* run, int32_t* chance,
                         emb_error** error) {
  return guarded(error, [&] {
    put(seed, need(game).seed().value);
    put(run, need(game).seed().run);
    put(chance, need(game).chance());
  });
}

emb_status emb_game_undo(emb_game* game, int32_t actor, emb_error** error) {
  return guarded(error, [&] {
    if (const Objection refusal = undo(need(game), to_viewer(actor))) {
      refuse(*refusal, explain(need(game).state(), Side::first, *refusal));
    }
  });
}

emb_status emb_game_turn(const emb_game* game, int32_t* turn, emb_error** error) {
  return guarded(error, [&] {
    const State& state = need(game).state();
    need(turn, "turn") = state.in_battle() ? state.turn : EMB_NONE;
  });
}

emb_status emb_game_pending(const emb_game* game, int32_t actor, int32_t* decision,
                            emb_error** error) {
  return guarded(error, [&] {
    const State& state = need(game).state();
    int32_t due = EMB_NONE;
    const auto side = side_of(to_viewer(actor));
    if (const auto verb = side ? decision_due(state, *side) : std::nullopt)
      due = constant_of(*verb);
    if (actor == EMB_UMPIRE && card_due(state)) due = EMB_DO_CARD;
    if (actor == EMB_UMPIRE && roll_due(state)) due = EMB_DO_ROLL;
    need(decision, "decision") = due;
  });
}

emb_status emb_game_card(emb_game* game, int32_t card, emb_error** error) {
  return guarded(error, [&] { return take(need(game), GiveCard{to_card(card)}, error); });
}

emb_status emb_game_roll_due(const emb_game* game, int32_t* count, const char** dice,
                             int32_t* purpose, int32_t* side, int32_t* group, emb_error** error) {
  return guarded(error, [&] {
    const State& state = need(game).state();
    const auto due = roll_due(state);
    need(count, "count") = due ? due->count : 0;
    if (!due) return;
    put(dice, lasting_dice(need(game), *due).name().c_str());
    put(purpose, constant_of(due->purpose));
    put(side, or_none(due->side));
    put(group, due->group ? due->group.index - state.army(*due->side).groups.first : EMB_NONE);
  });
}

emb_status emb_game_roll(emb_game* game, const int32_t* totals, size_t count, emb_error** error) {
  return guarded(error, [&] {
    if (count > kLastTurn) bad_argument("no roll has that many totals");
    const int32_t* first = &need(totals, "totals");
    return take(need(game), GiveRoll{{first, first + count}}, error);
  });
}

emb_status emb_game_prompts(const emb_game* game, int32_t viewer, emb_text** json,
                            emb_error** error) {
  return guarded(error, [&] {
    give(need(json, "json"), write_prompts(need(game).state(), to_viewer(viewer)));
  });
}

emb_status emb_game_check(const emb_game* game, int32_t actor, const char* action, size_t size,
                          emb_error** error) {
  return guarded(error, [&] { legal_action(need(game), to_viewer(actor), action, size); });
}

emb_status emb_game_apply(emb_game* game, int32_t actor, const char* action, size_t size,
                          emb_text** events, emb_error** error) {
  return guarded(error, [&] {
    Game& played = need(game);
    const Action legal = legal_action(played, to_viewer(actor), action, size);
    const std::size_t first = played.events().size();
    played.attempt([&] {
      played.take(legal);
      if (events != nullptr) give(*events, write_events(played, to_viewer(actor), first, 0));
    });
  });
}

emb_status emb_game_view(const emb_game* game, int32_t viewer, emb_text** json, emb_error** error) {
  return guarded(error, [&] {
    give(need(json, "json"), write_view({need(game).state(), to_viewer(viewer)}));
  });
}

emb_status emb_game_events(const emb_game* game, int32_t viewer, size_t skip, emb_text** json,
                           emb_error** error) {
  return guarded(error, [&] {
    give(need(json, "json"), write_events(need(game), to_viewer(viewer), 0, skip));
  });
}

emb_status emb_game_scene(const emb_game* game, int32_t viewer, emb_text** json,
                          emb_error** error) {
  return guarded(error, [&] {
    give(need(json, "json"), write_scene(scene_of({need(game).state(), to_viewer(viewer)})));
  });
}

emb_status emb_game_svg(const emb_game* game, int32_t viewer, emb_text** svg, emb_error** error) {
  return guarded(error, [&] {
    give(need(svg, "svg"), svg::draw_map({need(game).state(), to_viewer(viewer)}));
  });
}

emb_status emb_game_suggest(const emb_game* game, int32_t side, const char* bot, uint64_t seed,
                            emb_text** action, emb_error** error) {
  return guarded(error, [&] {
    const auto next = suggestion(need(game), to_side(side), bot, seed);
    give(need(action, "action"), next ? write_advice(need(game), *next) : "null");
  });
}

emb_status emb_game_autoplay(emb_game* game, const char* bot0, const char* bot1, int32_t turns,
                             emb_error** error) {
  return guarded(error, [&] {
    BySide<Bot> named;
    const auto bot = [&](Side side, const char* name) {
      return name != nullptr ? &(named[side] = to_bot(name)) : nullptr;
    };
    const Objection no_room =
        autoplay(need(game), {{bot(Side::first, bot0), bot(Side::second, bot1)}},
                 in_range(turns, 0, kLastTurn, "turns"));
    refuse_if_stuck(need(game), no_room);
  });
}
