#include <set>
#include <string>

#include "bots/legal_sample.hpp"
#include "bots/reinforcing.hpp"
#include "capi/boundary.hpp"
#include "game/imagine.hpp"

using namespace embattle;
using namespace embattle::capi;

// Its game has the real state, but neither the seed nor the log, and is asked only as that side.
struct emb_seat {
  emb_game table;
  Side side;
  BotRng bot_seed;

  [[nodiscard]] int32_t viewer() const { return static_cast<int32_t>(side); }
  [[nodiscard]] Seat seat() const { return {table.game.state(), side}; }
  [[nodiscard]] BotRng bot_seed_for(const uint64_t* seed) const {
    return seed != nullptr ? BotRng({*seed, 0}, viewer()) : bot_seed;
  }
};

namespace {

template <typename Call>
emb_status at_seat(const emb_seat* seat, emb_error** error, Call call) {
  return guarded(error, [&] {
    const emb_seat& own = need(seat, "seat");
    return call(&own.table, own.viewer());
  });
}

}  // namespace

emb_status emb_seat_new(const emb_game* game, int32_t side, uint64_t seed, uint64_t run,
                        emb_seat** seat, emb_error** error) {
  return guarded(error, [&] {
    emb_seat*& output = need(seat, "seat");
    const Game& real = need(game);
    output = new emb_seat{
        {Game::from(real.scenario(), real.state(), {})}, to_side(side), BotRng({seed, run}, side)};
  });
}

void emb_seat_free(emb_seat* seat) { delete seat; }

emb_status emb_seat_side(const emb_seat* seat, int32_t* side, uint64_t* seed, emb_error** error) {
  return guarded(error, [&] {
    put(side, need(seat, "seat").viewer());
    put(seed,
        seat->bot_seed.at(~seat->seat().progress()).next());  // apart from what `suggest` draws
  });
}

emb_status emb_seat_view(const emb_seat* seat, emb_text** json, emb_error** error) {
  return at_seat(seat, error, [&](const emb_game* game, int32_t side) {
    return emb_game_view(game, side, json, error);
  });
}

emb_status emb_seat_scene(const emb_seat* seat, emb_text** json, emb_error** error) {
  return at_seat(seat, error, [&](const emb_game* game, int32_t side) {
    return emb_game_scene(game, side, json, error);
  });
}

emb_status emb_seat_svg(const emb_seat* seat, emb_text** svg, emb_error** error) {
  return at_seat(seat, error, [&](const emb_game* game, int32_t side) {
    return emb_game_svg(game, side, svg, error);
  });
}

emb_status emb_seat_prompts(const emb_seat* seat, emb_text** json, emb_error** error) {
  return at_seat(seat, error, [&](const emb_game* game, int32_t side) {
    return emb_game_prompts(game, side, json, error);
  });
}

emb_status emb_seat_check(const emb_seat* seat, const char* action, size_t size,
                          emb_error** error) {
  return at_seat(seat, error, [&](const emb_game* game, int32_t side) {
    return emb_game_check(game, side, action, size, error);
  });
}

emb_status emb_seat_outline(const emb_seat* seat, const char* action, size_t size, emb_text** json,
                            emb_error** error) {
  return at_seat(seat, error, [&](const emb_game* game, int32_t side) {
    return emb_game_outline(game, side, action, size, EMB_NOW, json, error);
  });
}

emb_status emb_seat_nearest(const emb_seat* seat, const char* action, size_t size, int32_t* found,
                            double* near_x, double* near_y, emb_error** error) {
  return at_seat(seat, error, [&](const emb_game* game, int32_t side) {
    return emb_game_nearest(game, side, action, size, EMB_NOW, found, near_x, near_y, error);
  });
}

emb_status emb_seat_suggest(const emb_seat* seat, const char* bot, const uint64_t* seed,
                            emb_text** action, emb_error** error) {
  return guarded(error, [&] {
    emb_text*& output = need(action, "action");
    const emb_seat& own = need(seat, "seat");
    const Suggestion next = suggest(to_bot(bot), own.seat(), own.bot_seed_for(seed));
    refuse_if_stuck(own.table.game, next.no_room);
    give(output, next.action ? write_advice(own.table.game, *next.action) : "null");
  });
}

emb_status emb_seat_sample(const emb_seat* seat, int32_t count, const uint64_t* seed,
                           emb_text** actions, emb_error** error) {
  return guarded(error, [&] {
    emb_text*& output = need(actions, "actions");
    const emb_seat& own = need(seat, "seat");
    const auto wanted = static_cast<std::size_t>(in_range(count, 1, 10000, "count"));
    std::set<std::string> written;
    std::string list;
    refuse_if_stuck(
        own.table.game,
        sample_legal_actions(own.seat(), wanted, own.bot_seed_for(seed), [&](const Action& action) {
          const auto [text, is_new] = written.insert(write_advice(own.table.game, action));
          if (is_new) list += (list.empty() ? "" : ",") + *text;
          return is_new;
        }));
    give(output, "[" + list + "]");
  });
}

emb_status emb_seat_imagine(const emb_seat* seat, uint64_t seed, emb_game** game,
                            emb_error** error) {
  return guarded(error, [&] {
    emb_game*& output = need(game, "game");
    output = new emb_game{ImaginedGames(need(seat, "seat").seat()).game(seed)};
  });
}

emb_status emb_game_march(emb_game* game, int32_t side, int32_t* moves, emb_error** error) {
  return guarded(error, [&] {
    Game& played = need(game);
    const Seat seat(played.state(), to_side(side));
    int made = 0;
    played.attempt([&] {
      Reinforcing arrivals;
      for (; seat.in_battle(); ++made) {
        const std::optional<Move> move = arrivals.march(seat);
        if (!move) break;
        played.take(*move);
      }
    });
    put(moves, made);
  });
}
