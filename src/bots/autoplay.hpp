// Letting bots play a game on, as its umpire.
#pragma once

#include "bots/bot.hpp"
#include "bots/reinforcing.hpp"
#include "game/game.hpp"

namespace embattle {

// The bots finish the set-up, and then play `turns` more turns of arrivals. A side with no bot is
// left alone. It stops early where the game waits on such a side or on a real card or roll, or
// with a refusal where a unit has no room in set-up, or when it must come on at once.
//
// `take(action)` applies a legal action to `state`, along with any chance that follows.
template <typename Take>
Objection autoplay(const State& state, BySide<const Bot*> bots, Seed seed, int turns, Take take) {
  const BySide<BotRng> bot_seeds{{BotRng(seed, 0), BotRng(seed, 1)}};
  BySide<Reinforcing> arrivals;
  for (;;) {
    bool acted = false;
    for (const Side side : kSides) {
      while (bots[side] != nullptr && (state.in_battle() ? state.arrival_tasks.empty()
                                                         : decision_due(state, side).has_value())) {
        const Suggestion next =
            next_move(*bots[side], Seat(state, side), bot_seeds[side], arrivals[side]);
        if (next.no_room) return next.no_room;
        if (!next.action) break;
        take(*next.action);
        acted = true;
      }
    }
    if (acted) continue;
    if (turns-- <= 0) return kLegal;
    if (const Objection held_up = check_action(state, NextTurn{})) {
      return held_up->reason == Reason::entry_due && bots[held_up->side] != nullptr ? held_up
                                                                                    : kLegal;
    }
    take(NextTurn{});
    arrivals = {};
  }
}

// If it throws, the game is left as it was.
Objection autoplay(Game& game, BySide<const Bot*> bots, int turns);

}  // namespace embattle
