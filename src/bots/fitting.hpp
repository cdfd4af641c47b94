// Fitting a unit of many models into ground where its block will not go.
#pragma once

#include <optional>

#include "chance/bot_rng.hpp"
#include "game/seat.hpp"

namespace embattle {

// It has many models, and they need not stand in ranks.
bool is_loose(const Seat& seat, Choice choice);
// For such a choice: puts one model somewhere legal, and each of the rest against an earlier one.
std::optional<Place> fit_loosely(const Seat& seat, Choice choice, BotRng& rng);

}  // namespace embattle
