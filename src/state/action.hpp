// Everything that can be done to a game. Cards and rolls are actions too, wherever they come from.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "model/scenario.hpp"

namespace embattle {

enum class Site : std::uint8_t { village, hill, line, depot, battery, guard, open, fixed };
constexpr auto words_of(Site /*tag*/) {
  return words("village", "hill", "line", "depot", "battery", "guard", "open", "fixed");
}

// Something that stands on the table: a unit, or a blind by its number within its side.
struct UnitOrBlind {
  UnitId unit;
  int blind = 0;  // from 1; 0 for a unit, and negative for a name that no blind has

  [[nodiscard]] bool is_blind() const { return blind != 0; }
  friend bool operator==(UnitOrBlind a, UnitOrBlind b) {
    return a.unit == b.unit && a.blind == b.blind;
  }
};

inline std::string blind_name(int number) { return "Blind " + std::to_string(number); }
inline std::string name_of(const Scenario& scenario, UnitOrBlind piece) {
  return piece.is_blind() ? blind_name(piece.blind) : scenario.units[piece.unit].name;
}

// What a side puts down: a unit in some mode, or a blind holding a group or nothing.
struct Choice {
  Mode mode = Mode::open;
  UnitId unit;
  GroupId group;
  bool dummy = false;
  bool whole = false;  // it commits the turn to the rest of its group

  static Choice of(UnitId unit, Mode mode = Mode::open) { return {mode, unit, {}, false}; }
  static Choice blind(GroupId group) { return {Mode::blind, {}, group, false}; }
  static Choice dummy_blind() { return {Mode::blind, {}, {}, true}; }
};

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
  choose,
  lay,
  add_unit,
  add_feature,
  return_to_reserve,
};
constexpr auto words_of(Verb /*tag*/) {
  return words("choose_edge", "orders", "place", "done", "place_objective", "release", "move",
               "fire", "next_turn", "spot", "remove", "capture", "call", "set_aside", "card",
               "roll", "choose", "lay", "add_unit", "add_feature", "return_to_reserve");
}

// The others are a side's, though the umpire may take those too.
constexpr bool is_the_umpires(Verb verb) {
  switch (verb) {
    case Verb::choose_edge:
    case Verb::choose:
    case Verb::lay:
    case Verb::orders:
    case Verb::place:
    case Verb::done:
    case Verb::place_objective:
    case Verb::release:
    case Verb::move:
    case Verb::fire: return false;
    case Verb::next_turn:
    case Verb::spot:
    case Verb::remove:
    case Verb::capture:
    case Verb::call:
    case Verb::set_aside:
    case Verb::add_unit:
    case Verb::add_feature:
    case Verb::return_to_reserve:
    case Verb::card:
    case Verb::roll: break;
  }
  return true;
}

// These alter what the scenario wrote.
constexpr bool is_a_change(Verb verb) {
  return verb == Verb::add_unit || verb == Verb::add_feature || verb == Verb::return_to_reserve;
}

// What orders say beyond Z5 and Z8.
struct Assignments {
  std::vector<std::pair<UnitId, UnitId>> joins;    // a leader, and its host
  std::vector<std::pair<UnitId, UnitId>> embarks;  // cargo, and its transport
  std::vector<std::pair<GroupId, WayId>> ways;
  std::vector<std::pair<GroupId, Tag>> notes;

  [[nodiscard]] std::size_t size() const {
    return joins.size() + embarks.size() + ways.size() + notes.size();
  }
  [[nodiscard]] bool any() const { return size() > 0; }
};

// One copy of a piece that the players lay.
struct PieceCopy {
  LayableId piece;
  int number = 0;  // from 1; or 0, in an action, for the next
};

inline std::string name_of(const Scenario& scenario, PieceCopy copy) {
  const std::string& name = scenario.layables[copy.piece].name;
  return copy.number == 0 ? name : name + " " + std::to_string(copy.number);
}

struct ChooseEdge {
  static constexpr Verb kVerb = Verb::choose_edge;
  Side side;
  Edge edge;
};
struct Choose {
  static constexpr Verb kVerb = Verb::choose;
  Side side;
  std::string choice;  // a role, or an option's value
};
struct Orders {
  static constexpr Verb kVerb = Verb::orders;
  Side side;
  std::optional<std::vector<GroupId>> reserves;
  std::optional<Flank> flank;
  Assignments assignments{};
};
struct Place {
  static constexpr Verb kVerb = Verb::place;
  Side side;
  Choice choice;
  Point at;
  std::optional<Facing> facing;
  // NOLINTNEXTLINE(readability-redundant-member-init): so that it may be left out
  std::vector<Point> models{};  // if none, they stand as a block
};
struct Lay {
  static constexpr Verb kVerb = Verb::lay;
  Side side;
  PieceCopy copy;
  Point at;
  std::optional<Facing> facing;
};
struct Done {
  static constexpr Verb kVerb = Verb::done;
  Side side;
  bool by_umpire = false;
};
struct PlaceObjective {
  static constexpr Verb kVerb = Verb::place_objective;
  Side side;
  Site site;
  Point at;                               // village, hill, line and open
  UnitId unit;                            // battery
  std::optional<Side> of = std::nullopt;  // guard: whose, if not the defender's
};
struct Release {
  static constexpr Verb kVerb = Verb::release;
  Side side;
  GroupId group;
};
struct Move {
  static constexpr Verb kVerb = Verb::move;
  Side side;
  UnitOrBlind piece;
  Point to;
  std::optional<Facing> facing;
  // NOLINTNEXTLINE(readability-redundant-member-init): so that it may be left out
  std::vector<Point> models{};  // if none, they keep their places among one another
};
struct Fire {
  static constexpr Verb kVerb = Verb::fire;
  Side side;
  UnitOrBlind piece;
};
struct NextTurn {
  static constexpr Verb kVerb = Verb::next_turn;
};
struct Spot {
  static constexpr Verb kVerb = Verb::spot;
  Side side;
  UnitOrBlind piece;
};
struct Remove {
  static constexpr Verb kVerb = Verb::remove;
  Side side;
  UnitOrBlind piece;
};
struct RemoveModels {
  static constexpr Verb kVerb = Verb::remove;
  Side side;
  UnitId unit;
  std::vector<int> models;  // by their places among those that are left, ascending; at least one
};
struct SpotLaid {
  static constexpr Verb kVerb = Verb::spot;
  std::optional<Side> owner;  // needed only where both sides have a copy of that name
  PieceCopy copy;
};
struct RemoveLaid {
  static constexpr Verb kVerb = Verb::remove;
  std::optional<Side> owner;
  PieceCopy copy;
};
struct Capture {
  static constexpr Verb kVerb = Verb::capture;
  Side by;
  int objective;
};
struct Call {
  static constexpr Verb kVerb = Verb::call;
  Side side;
  GroupId group;
  int delay;
};
struct SetAside {
  static constexpr Verb kVerb = Verb::set_aside;
  Side side;
  UnitId unit;
};
// How a unit that goes into reserve in the battle is to come on.
struct ArrivalTerms {
  WayId way;
  std::optional<int> delay;  // in turns; or else as its way has it
};
// A unit that the scenario does not have.
struct NewUnit {
  Unit unit;  // with no group yet. If it has no `at`, it goes into reserve
  std::string group;
  std::vector<std::string> new_tags;  // which its tags suppose to follow the scenario's
  std::string written;                // as JSON
};
struct AddUnit {
  static constexpr Verb kVerb = Verb::add_unit;
  Side side;
  std::shared_ptr<const NewUnit> new_unit;
  ArrivalTerms arrival;  // read only if it starts a group in reserve
};
struct AddFeature {
  static constexpr Verb kVerb = Verb::add_feature;
  std::shared_ptr<const Feature> feature;
  std::string written;  // as JSON
};
struct ReturnToReserve {
  static constexpr Verb kVerb = Verb::return_to_reserve;
  Side side;
  UnitId unit;
  ArrivalTerms arrival;
};
struct GiveCard {
  static constexpr Verb kVerb = Verb::card;
  Card card;
};
struct GiveRoll {
  static constexpr Verb kVerb = Verb::roll;
  std::vector<int> values;
};

using Action =
    std::variant<ChooseEdge, Orders, Place, Done, PlaceObjective, Release, Move, Fire, NextTurn,
                 Spot, Remove, Capture, Call, SetAside, GiveCard, GiveRoll, Choose, Lay,
                 RemoveModels, SpotLaid, RemoveLaid, AddUnit, AddFeature, ReturnToReserve>;

inline Verb verb_of(const Action& action) {
  return std::visit([](const auto& body) { return body.kVerb; }, action);
}
constexpr bool takes_a_point(Site site) {
  return site == Site::village || site == Site::hill || site == Site::line || site == Site::open;
}

// The side whose unit, group or decision is meant, for the actions that have one.
std::optional<Side> side_of(const Action& action);

}  // namespace embattle
