// What has happened. Each event is marked, as it happens, with who may know of it.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "state/action.hpp"

namespace embattle {

enum class DrawFor : std::uint8_t { edge, placement, objective, roll_off };
constexpr auto words_of(DrawFor /*tag*/) {
  return words("edge", "placement", "objective", "roll_off");
}

enum class RollFor : std::uint8_t { roll_off, road, arrival, pool, entry, option, tag, count };
constexpr auto words_of(RollFor /*tag*/) {
  return words("roll_off", "road", "arrival", "pool", "entry", "option", "tag", "count");
}

enum class Cause : std::uint8_t { fired, moved, spotted, blocked };
constexpr auto words_of(Cause /*tag*/) { return words("fired", "moved", "spotted", "blocked"); }

enum class WorksKind : std::uint8_t { trench, revetment };
constexpr auto words_of(WorksKind /*tag*/) { return words("trench", "revetment"); }

namespace events {

// A unit in a public event, which the enemy hears of only if he had seen it at the time.
struct Mention {
  UnitId unit;
  bool seen;
};

// The first of the roles has gone to this side, and the second to the other.
struct RolesGiven {
  RolePair roles;
  Side side;
};

struct Draw {
  Side side;
  DrawFor purpose;
  std::optional<Card> card;
  bool face_up;
  std::optional<RolesGiven> won;  // if this card decides a roll-off
};
struct Reshuffle {
  int cards;
};
struct Turn {
  int turn;
};
struct Done {
  Side side;
};
struct Edges {
  BySide<Edge> edges;
  std::optional<Side> chosen_by;
};
struct Round {
  int round;
  Side first;
  BySide<std::optional<int>> budget;  // none for a side that drew no card
};
struct Place {
  Side side;
  UnitOrBlind piece;
  Pose pose;
  Mode mode;
  std::optional<GroupId> contents;  // of a blind, for its owner alone; no id for a dummy
  // NOLINTNEXTLINE(readability-redundant-member-init): so that it may be left out
  std::vector<Point> models{};
};
struct Objective {
  int number;
  std::optional<Side> side;
  std::optional<Side> defender;
  Site site;
  Point at;
  bool face_up;
  UnitId unit;
  int marker;  // its place among the scenario's, or -1
};
struct Road {
  GroupId group;
  WayId way;
  int turn;
  int origin;
  int roll;
  int to;
};
struct Arrive {
  GroupId group;
  WayId way;
  int turn;
  int entry;  // a place on the way's roads, or else a result of its entry table or an Approach
  int ready;
};
struct Capture {
  int objective;
  Side by;
  std::optional<Card> card;
  int value;
  int restore;
  int losses;
  std::vector<Mention> restore_units;
  std::vector<Mention> loss_units;
};
struct RollOff {
  BySide<int> rolls;
  BySide<int> added;
  std::optional<RolesGiven> won;
};
struct Reveal {
  Side side;
  UnitOrBlind piece;
  Pose pose;
  Cause cause;
  std::optional<WorksKind> work;
  // NOLINTNEXTLINE(readability-redundant-member-init): so that it may be left out
  std::vector<Point> models{};
};
struct Blocked {
  Side side;
  UnitOrBlind piece;
  bool seen;
  std::vector<UnitId> by;
};
struct Move {
  Side side;
  UnitOrBlind piece;
  Point origin;
  Pose pose;
  // NOLINTNEXTLINE(readability-redundant-member-init): so that it may be left out
  std::vector<Point> models{};
};
struct FlankShown {
  Side side;
  Flank flank;
};
struct Orders {
  Side side;
  std::vector<GroupId> reserves;
  std::optional<Flank> flank;
  Assignments assignments;
};
struct Roll {
  Side side;
  WayId way;
  GroupId group;  // none for a pool
  RollFor purpose;
  int turn;
  std::vector<int> values;
  int released;  // how many groups it makes ready
};
struct Call {
  GroupId group;
  int turn;
  int ready;
};
struct Lost {
  GroupId group;
  int turn;
};
struct SetAside {
  UnitId unit;
};
struct Remove {
  Side side;
  UnitOrBlind piece;
};
struct Roles {
  RolesGiven roles_given;
  bool chosen;  // by that side; or else they follow from the step
};
struct OptionSet {
  OptionId option;
  int value;
  std::optional<Side> chosen_by;
  std::optional<int> roll;
};
struct Count {
  int count;
};
struct Tagged {
  GroupId group;
  int roll;
  Tag tag;  // none, if the roll gives none
};
struct ReservesShown {
  Side side;
  std::vector<GroupId> groups;
  Assignments assignments;  // with no notes
};
struct Held {
  GroupId group;
  WayId way;
};
struct NoteShown {
  GroupId group;
  Tag note;
};
struct ModelsRemoved {
  UnitId unit;
  std::vector<int> models;
};
struct PieceTagged {
  std::optional<Side> side;  // of a hidden piece
  PieceCopy copy;
  int roll;
  Tag tag;
};
// Something has happened to a laid piece.
struct PieceEvent {
  enum class What : std::uint8_t { laid, revealed, removed };
  What what;
  Side side;
  PieceCopy copy;
  int known_as;  // its number to the enemy, who must not learn how many are hidden
  Pose pose;
  bool hidden;
  int objective;  // its number, if it is one
};
// The umpire has added a unit, or returned one to reserve.
struct UnitAdded {
  bool is_new;
  UnitId unit;
  GroupId group;
  // These are for its owner alone, and only if it is in reserve.
  WayId way;
  std::optional<int> ready;
};
struct FeatureAdded {
  std::shared_ptr<const Feature> feature;
};

}  // namespace events

// Nobody in particular: the event is for all.
using Owner = std::optional<Side>;
constexpr Owner kForAll = std::nullopt;

struct Event {
  Owner only_for;  // and for the umpire
  StepId step;     // none before the first, or in battle
  std::variant<events::Draw, events::Reshuffle, events::Turn, events::Done, events::Edges,
               events::Round, events::Place, events::Objective, events::Road, events::Arrive,
               events::Capture, events::RollOff, events::Reveal, events::Blocked, events::Move,
               events::FlankShown, events::Orders, events::Roll, events::Call, events::Lost,
               events::SetAside, events::Remove, events::Roles, events::OptionSet, events::Count,
               events::Tagged, events::ReservesShown, events::Held, events::NoteShown,
               events::ModelsRemoved, events::PieceTagged, events::PieceEvent, events::UnitAdded,
               events::FeatureAdded>
      body;
};

// Where `apply` sends events. One made with no list drops them.
class Sink {
 public:
  Sink() = default;
  explicit Sink(std::vector<Event>& list) : list_(&list) {}

  [[nodiscard]] Sink during(StepId step) const {
    Sink sink = *this;
    sink.step_ = step;
    return sink;
  }

  template <typename Body>
  void emit(Owner only_for, Body body) const {
    if (listens()) list_->push_back({only_for, step_, std::move(body)});
  }
  [[nodiscard]] bool listens() const { return list_ != nullptr; }

 private:
  std::vector<Event>* list_ = nullptr;
  StepId step_;
};

}  // namespace embattle
