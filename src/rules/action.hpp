// Everything that can be done to a game. Cards and rolls are actions too, wherever they come from.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "model/scenario.hpp"

namespace embattle {

enum class Mode : std::uint8_t { open, hidden, dug_in, blind };
constexpr auto words_of(Mode /*tag*/) { return words("open", "hidden", "dug_in", "blind"); }

enum class Site : std::uint8_t { village, hill, line, depot, battery, guard, open, fixed };
constexpr auto words_of(Site /*tag*/) {
  return words("village", "hill", "line", "depot", "battery", "guard", "open", "fixed");
}

// Something that stands on the table: a unit, or a blind by its number within its side.
struct Piece {
  UnitId unit;
  int blind = 0;  // from 1; 0 for a unit, and negative for a name that no blind has

  [[nodiscard]] bool is_blind() const { return blind != 0; }
  friend bool operator==(Piece a, Piece b) { return a.unit == b.unit && a.blind == b.blind; }
};

// What a side puts down: a unit in some mode, or a blind holding a group or nothing.
struct Choice {
  Mode mode = Mode::open;
  UnitId unit;
  GroupId group;
  bool dummy = false;

  static Choice of(UnitId unit, Mode mode = Mode::open) { return {mode, unit, {}, false}; }
  static Choice blind(GroupId group) { return {Mode::blind, {}, group, false}; }
  static Choice dummy_blind() { return {Mode::blind, {}, {}, true}; }
};

struct ChooseEdge {
  Side side;
  Edge edge;
};
struct Orders {
  Side side;
  std::optional<std::vector<GroupId>> reserves;
  std::optional<Flank> flank;
};
struct Place {
  Side side;
  Choice choice;
  Point at;
  std::optional<Facing> facing;
};
struct Done {
  Side side;
};
struct PlaceObjective {
  Side side;
  Site site;
  Point at;     // village, hill, line and open
  UnitId unit;  // battery
};
struct Release {
  Side side;
  GroupId group;
};
struct Move {
  Side side;
  Piece piece;
  Point to;
  std::optional<Facing> facing;
};
struct Fire {
  Side side;
  Piece piece;
};
struct NextTurn {};
struct Spot {
  Side side;
  Piece piece;
};
struct Remove {
  Side side;
  Piece piece;
};
struct Capture {
  Side by;
  int objective;
};
struct Call {
  Side side;
  GroupId group;
  int delay;
};
struct SetAside {
  Side side;
  UnitId unit;
};
struct GiveCard {
  Card card;
};
struct GiveRoll {
  std::vector<int> values;
};

using Action = std::variant<ChooseEdge, Orders, Place, Done, PlaceObjective, Release, Move, Fire,
                            NextTurn, Spot, Remove, Capture, Call, SetAside, GiveCard, GiveRoll>;

// In the order of Action's alternatives. Those before next_turn are a side's; the rest the
// umpire's.
enum class Verb : std::uint8_t {
  choose_edge,
  orders,
  place,
  done,
  place_objective,
  release,
  move,
  fire,
  next_turn,
  spot,
  remove,
  capture,
  call,
  set_aside,
  card,
  roll,
};
constexpr auto words_of(Verb /*tag*/) {
  return words("choose_edge", "orders", "place", "done", "place_objective", "release", "move",
               "fire", "next_turn", "spot", "remove", "capture", "call", "set_aside", "card",
               "roll");
}

inline Verb verb_of(const Action& action) { return static_cast<Verb>(action.index()); }
constexpr bool is_the_umpires(Verb verb) { return verb >= Verb::next_turn; }
constexpr bool takes_a_point(Site site) { return site <= Site::line || site == Site::open; }

// The side whose unit, group or decision is meant, for the actions that have one.
std::optional<Side> side_of(const Action& action);

}  // namespace embattle
