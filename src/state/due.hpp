// What a game is waiting for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "state/event.hpp"

namespace embattle {

struct CardDue {
  Side side;
  DrawFor purpose;
  int turning;  // the number of the face-down objective being turned, or 0 for a draw
};

struct RollDue {
  RollFor purpose;
  std::optional<Side> side;  // none for a roll that is both sides'
  GroupId group;
  const Dice* dice;
  int count;
  std::uint64_t subject;  // whose luck it is
  std::uint64_t ordinal;  // of the first die, among those of its purpose and subject
  WayId way{};            // that it is rolled for, if any
  PieceCopy copy{};       // likewise
};

// What the step under way asks for. The pointers are into the scenario.
struct Due {
  BySide<std::optional<Verb>> decision;
  std::optional<CardDue> card;
  std::optional<RollDue> roll;

  // The terms of a decision, as far as it has them.
  bool optional = false;
  bool may_commit = false;  // the turn to a whole group, as the side pleases
  std::optional<int> left;  // of the step's count
  const Where* where = nullptr;
  const Modes* modes = nullptr;  // or else the side's own means of concealment
  const std::vector<Edge>* edges = nullptr;
  const std::vector<std::string>* choices = nullptr;
  const Limit* at_most = nullptr;
  OptionId option;

  [[nodiscard]] bool any() const {
    return decision[Side::first] || decision[Side::second] || card || roll;
  }
  // Cheaper than assigning a new one, and it is done after every action.
  void clear() {
    decision = {};
    card.reset();
    roll.reset();
    optional = false;
    may_commit = false;
    left.reset();
    where = nullptr;
    modes = nullptr;
  }
};

}  // namespace embattle
