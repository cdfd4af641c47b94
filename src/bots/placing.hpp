// Finding somewhere for a unit when a bot's own tries have failed.
#pragma once

#include "bots/bot.hpp"

namespace embattle {

// From facing the enemy, in the order in which they are tried.
constexpr std::array<Facing, 12> kTurnsAside = {0,   900,  450, 3150, 150, 3450,
                                                300, 3300, 600, 3000, 750, 2850};

// Where one of them has no room, neither has the other.
bool need_the_same_room(const Seat& seat, Choice a, Choice b);
// The first of each such kind.
std::vector<Choice> with_distinct_needs(const Seat& seat, const std::vector<Choice>& choices);
// Thorough, and slow where there is none.
std::optional<Place> search_for_room(const Seat& seat, std::vector<Choice> choices, BotRng& rng);

// The bot's pick; failing that, anything that a thorough search finds, turned aside if need be.
std::optional<Place> place_any(const Bot& bot, const Seat& seat, Choices& choices, BotRng& rng);

Refusal no_room_for(const Seat& seat, UnitId unit);

}  // namespace embattle
