// A handful of the legal answers to a prompt, for a bot that weighs candidates.
#pragma once

#include <functional>

#include "bots/bot.hpp"

namespace embattle {

// Offers random legal actions until `keep` has said of `count` that they are new, or few more can
// be. `done` is among them wherever it is legal, if more than one is wanted. It gives a refusal
// where a unit has no room in set-up.
Objection sample_legal_actions(const Seat& seat, std::size_t count, const BotRng& bot_seed,
                               const std::function<bool(const Action&)>& keep);

}  // namespace embattle
