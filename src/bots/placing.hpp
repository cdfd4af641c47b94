// Finding somewhere for a unit when a bot's own tries have failed.
#pragma once

#include "bots/bot.hpp"

namespace embattle {

// The bot's pick; failing that, anything that a thorough search finds, turned aside if need be.
std::optional<Place> place_any(const Bot& bot, const Seat& seat, Choices& choices, Whim& whim);

Refusal no_room_for(const Seat& seat, UnitId unit);

}  // namespace embattle
