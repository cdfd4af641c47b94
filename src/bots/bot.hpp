// The players that the library brings. A bot gets a Seat, and so only what its side knows.
#pragma once

#include <optional>
#include <vector>

#include "bots/choices.hpp"
#include "bots/tactician/settings.hpp"

namespace embattle {

class Reinforcing;

// What one bot does differently. When to act, and what to do when there is no room, are the same
// for all.
struct Bot {
  const char* name;
  // For any decision but placing. Where it has no plan it gives nothing, and the answer is random.
  std::optional<Action> (*decide)(const Seat&, BotRng&);
  // One of the choices at a legal position. It may give up: a thorough search follows.
  std::optional<Place> (*place)(const Seat&, Choices&, BotRng&);
  // With these, it searches for something better than each action that it thinks of in set-up.
  std::optional<TacticianSettings> search = std::nullopt;
};

// Settings follow a colon, as in "tactician:effort=200". Throws InputError, with the nearest name.
Bot bot_named(std::string_view name);

struct Suggestion {
  std::optional<Action> action;
  Objection no_room;  // in set-up, in place of an action
};

// Depends only on the seat and its seed. It is empty if nothing waits on the side, or if only
// reserves do and they have no room.
Suggestion suggest(const Bot& bot, const Seat& seat, const BotRng& bot_seed);

// The same, but each group that has come on marches forward before the next one enters.
Suggestion next_move(const Bot& bot, const Seat& seat, const BotRng& bot_seed,
                     Reinforcing& arrivals);

}  // namespace embattle
