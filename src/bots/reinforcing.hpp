// How every bot brings on its reserves: one group at a time, each then clearing the edge.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bots/bot.hpp"

namespace embattle {

// One side's arrivals in one turn. It remembers what had no room, so as not to search again.
class Reinforcing {
 public:
  // The next base of a group that has begun to enter, or whose blind has been lifted; or else the
  // first of a ready group. Where possible it is put so that the rest of the group fits too.
  std::optional<Place> next_base(const Bot& bot, const Seat& seat, BotRng& rng);
  // The same, but what has come on marches forward (Z7) before the next group enters.
  std::optional<Action> next_action(const Bot& bot, const Seat& seat, BotRng& rng);
  // A move for the foremost piece that came on this turn and has not yet moved.
  std::optional<Move> march(const Seat& seat);

 private:
  enum class Room : std::uint8_t {
    ample,
    cramped,  // the whole group will not fit at once
    scarce,   // only a thorough search could find more, unless some of it marches off
    none
  };

  Room& room_for(const Seat& seat, GroupId group);
  std::optional<Place> quickly(const Bot& bot, const Seat& seat, GroupId group, BotRng& rng);
  std::optional<Place> thoroughly(const Seat& seat, GroupId group, BotRng& rng);
  std::optional<Place> continue_group(const Bot& bot, const Seat& seat, BotRng& rng);

  std::vector<Room> rooms_;       // by the group's place in its army
  std::vector<bool> halted_;      // the army's units, and then its blinds
  std::vector<Choice> shut_out_;  // first bases that had no room
};

}  // namespace embattle
