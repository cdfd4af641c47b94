// Where a game stands: plain values that can be copied, with the scenario they belong to.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "chance/deck.hpp"
#include "state/due.hpp"
#include "state/occupancy.hpp"

namespace embattle {

// Raised whenever a correction changes what a log leads to. A game keeps the revision that it began
// under, and the corrected rule must ask for it.
constexpr int kRulesRevision = 1;

// A joined leader is part of its host, and cargo is inside its transport. An absent unit is one
// whose `when` does not hold, and no viewer is told of it.
enum class Status : std::uint8_t {
  unplaced,
  placed,
  reserve,
  ready,
  removed,
  lost,
  set_aside,
  joined,
  embarked,
  absent
};
constexpr auto words_of(Status /*tag*/) {
  return words("unplaced", "placed", "reserve", "ready", "removed", "lost", "set_aside", "joined",
               "embarked", "absent");
}
constexpr bool is_attached(Status status) {
  return status == Status::joined || status == Status::embarked;
}
constexpr bool awaits_placing(Status status) {
  return status == Status::unplaced || status == Status::ready;
}

struct UnitState {
  Status status = Status::unplaced;
  Mode mode = Mode::open;
  bool seen = false;      // by the enemy
  bool immobile = false;  // O2: a card lies under this battery
  int blind = 0;          // the one it is in, or was in until that was lifted
  int entered_on = -1;    // the turn it came on from reserve, until it moves
  UnitId host;            // that it has joined, or that carries it
  UnitId leader;          // that has joined it
  bool declared = false;  // the enemy knows that it is cargo
  bool held = false;      // it is, or was, with its group on a way
  bool was_seen = false;  // by the enemy, before it was returned to reserve
  UnitId declared_with;   // the host or transport that revealed orders gave it
  StepId shown_in;        // the last step in which the enemy watched it placed or moved
  Pose pose;
};

struct Model {
  const Base* base;
  Point at;
  bool is_leaders;  // it came with the unit that joined
};

// The models that are left of a unit of more than one.
struct Squad {
  std::vector<Model> models;
  Base extent;                        // the rectangle that they fill as a block
  const ModelBlock* block = nullptr;  // the unit's own, until its models change
};

// A reserve group goes through these in order.
enum class Progress : std::uint8_t { deployed, waiting, coming, ready, entered, lost };

struct GroupState {
  Progress progress = Progress::deployed;
  WayId way;           // none while it is deployed
  WayId declared_way;  // the one that revealed orders gave it
  Tag note;
  bool note_shown = false;
  int rolled_entry = -1;
  int place = -1;  // on the roads
  int moves = 0;   // along them, and one more for each return to reserve
  std::optional<int> ready_turn;
  std::optional<Approach> approach;  // R8, once settled; after entering, the one that it took
  Point entered_at{};                // Z6
};

enum class BlindStatus : std::uint8_t { standing, lifted, removed };

struct Blind {
  GroupId group;  // none for a dummy
  Pose pose;
  BlindStatus status = BlindStatus::standing;
  int entered_on = -1;
  bool may_move = false;  // in the step under way
  StepId shown_in{};      // the last step in which it was placed or moved
};

struct Works {
  UnitId unit;
  WorksKind kind;
  Base base;
  Pose pose;
  bool seen;
};

struct Laid {
  PieceCopy copy;
  Side side;
  int known_as;  // its number to the enemy, once he has seen it; else 0
  Pose pose;
  bool removed;
  StepId laid_in{};
};

// A tag that a roll gave to a copy of a piece: both sides' copy, or if hidden one side's.
struct PieceTag {
  PieceCopy copy;
  std::optional<Side> side;
  Tag tag;
};

struct SideState {
  Edge edge = Edge::south;
  bool reserves_settled = false;  // Z5
  std::optional<Flank> flank_note;
  bool flank_shown = false;

  UnitSet awaiting;  // unplaced or ready
  UnitSet selected;  // by the step under way
  UnitSet allowed;   // those of them that may go down now
  int statics_left = 0;
  int actives_left = 0;
  int dummies = 0;
  int decisions = 0;  // how many times it has placed, chosen or made a step's move
  Defences defences;  // what is left of them
  std::vector<Blind> blinds;

  std::optional<Card> card;   // in hand
  std::optional<int> budget;  // in a card round
  int carried = 0;            // banked points, or a debt if negative

  std::size_t starts_dealt = 0;  // R2
  std::vector<WayId> releases;   // R6: one for each group that a pool has yet to be told to release
};

struct Objective {
  int number = 0;
  Site site = Site::fixed;
  Point at{};
  std::optional<Side> defender;
  std::optional<Side> holder;
  std::optional<Card> card;  // none for a marker, or for a real card that nobody has seen
  bool face_up = true;
  const Marker* marker = nullptr;
  int laid = -1;  // its place among the pieces laid, if it is one
  UnitId carrier;
  CardSet could_be;  // what the deck held when it was drawn
};

// One item of the dicing for reserves that a turn starts with.
struct ArrivalTask {
  enum class Kind : std::uint8_t { road, roll, reroll, pool, entry, due, lapse };
  Kind kind;
  Side side;
  WayId way;
  GroupId group;
};

// A tag that a roll gave to a group. It is its owner's secret.
struct GivenTag {
  GroupId group;
  Tag tag;

  friend bool operator<(GivenTag a, GivenTag b) {
    return std::pair(a.group.index, a.tag.index) < std::pair(b.group.index, b.tag.index);
  }
};

// Only rules/sequence.cpp moves it on.
struct Cursor {
  StepId step;  // none before the first, or in battle
  bool in_battle = false;
  steps::All::Progress progress;
};

struct State {
  const Scenario* scenario = nullptr;
  std::shared_ptr<const Scenario> roster;  // owns that, once the armies have changed
  int revision = kRulesRevision;
  bool real_cards = false;  // a face-down card is not asked for until it is turned

  Cursor cursor;
  Due due;  // in set-up
  Bindings bindings;
  bool edges_known = false;
  bool mid_line_measured = false;
  std::optional<Side> placed_first;  // who had the first turn at placing
  int turn = 0;

  std::shared_ptr<const Ground> changed_ground;  // once it is not the scenario's
  Deck deck;
  BySide<SideState> sides;
  ById<UnitId, UnitState> units;
  ById<GroupId, GroupState> groups;
  std::vector<GivenTag> given_tags;  // in order
  Occupancy occupancy;
  std::vector<Works> works;
  ById<UnitId, Squad> squads;  // empty if the scenario has none
  std::vector<Laid> laid;
  std::vector<PieceTag> piece_tags;

  std::vector<Objective> objectives;       // by number
  Objective in_hand;                       // O1: the next card, drawn or about to be
  std::optional<Capture> capture_due;      // waits for a real card to be turned
  std::vector<ArrivalTask> arrival_tasks;  // the next is last

  [[nodiscard]] const Table& table() const { return scenario->table; }
  [[nodiscard]] const Ground& ground() const {
    return changed_ground ? *changed_ground : scenario->ground;
  }
  [[nodiscard]] const Army& army(Side side) const { return scenario->armies[side]; }
  [[nodiscard]] const Unit& unit(UnitId id) const { return scenario->units[id]; }
  [[nodiscard]] const Group& group(GroupId id) const { return scenario->groups[id]; }
  [[nodiscard]] bool in_battle() const { return cursor.in_battle; }
  // There must be one under way.
  [[nodiscard]] const Step& step() const { return scenario->steps[cursor.step]; }
  // Loading has made sure that a role is bound before a step reads it.
  [[nodiscard]] Side side_in(RoleId role) const { return *bindings.roles[role]; }
  // Its place in its side's list, as a UnitSet has it.
  [[nodiscard]] int place_of(UnitId id) const { return id.index - army(unit(id).side).units.first; }
  [[nodiscard]] WayId way_id_of(GroupId id) const {
    return groups[id].way ? groups[id].way : army(group(id).side).usual_way;
  }
  [[nodiscard]] const Way& way_of(GroupId id) const { return scenario->ways[way_id_of(id)]; }
  // Null for a unit of one model.
  [[nodiscard]] const Squad* squad(UnitId id) const {
    return scenario->has_squads && id && !squads[id].models.empty() ? &squads[id] : nullptr;
  }
  // It is in the game, and acts for itself.
  [[nodiscard]] bool is_present(UnitId id) const {
    return units[id].status != Status::absent && !is_attached(units[id].status);
  }
  [[nodiscard]] bool is_present(GroupId id) const {
    const std::vector<UnitId>& members = group(id).units;
    return std::any_of(members.begin(), members.end(),
                       [&](UnitId member) { return is_present(member); });
  }

  // Null if the side has placed no blind of that number.
  [[nodiscard]] const Blind* blind(Side side, int number) const {
    const std::vector<Blind>& blinds = sides[side].blinds;
    const auto index = static_cast<std::size_t>(number) - 1;
    return index < blinds.size() ? &blinds[index] : nullptr;
  }
  Blind& blind_at(Side side, int number) {
    return sides[side].blinds[static_cast<std::size_t>(number) - 1];
  }
  // Of a unit of many models, these give the rectangle that it fills as a block.
  [[nodiscard]] const Base& base_of(UnitId id) const {
    const Squad* models = squad(id);
    return models != nullptr ? models->extent : unit(id).base;
  }
  [[nodiscard]] const Base& base_of(UnitOrBlind piece) const {
    return piece.is_blind() ? scenario->deployment.blind_base : base_of(piece.unit);
  }
  [[nodiscard]] const Base& base_of(Choice choice) const {
    return choice.mode == Mode::blind ? scenario->deployment.blind_base : base_of(choice.unit);
  }
  [[nodiscard]] const Pose& pose_of(Side side, UnitOrBlind piece) const {
    return piece.is_blind() ? sides[side].blinds[static_cast<std::size_t>(piece.blind) - 1].pose
                            : units[piece.unit].pose;
  }
};

// Markers have the first numbers, whether or not they are on the table.
inline int last_objective_number(const State& state) {
  const auto markers = static_cast<int>(state.scenario->objectives.markers.size());
  return state.objectives.empty() ? markers : std::max(markers, state.objectives.back().number);
}

inline Facing facing_the_enemy(const State& state, Side side) {
  return facing_from(state.sides[side].edge);
}

// Calls `visit(base, pose)` for a placed unit's base, each of its models' or its blind's.
template <typename Visit>
void for_each_base(const State& state, UnitId id, Visit visit) {
  const UnitState& unit = state.units[id];
  const Squad* squad = state.squad(id);
  if (unit.mode == Mode::blind) {
    visit(state.scenario->deployment.blind_base, unit.pose);
  } else if (squad == nullptr) {
    visit(state.unit(id).base, unit.pose);
  } else {
    for (const Model& model : squad->models) visit(*model.base, Pose{model.at, unit.pose.facing});
  }
}

template <typename Test>
bool any_base(const State& state, UnitId id, Test test) {
  bool found = false;
  for_each_base(state, id, [&](const Base& base, const Pose& pose) {
    found = found || test(Footprint(base, pose));
  });
  return found;
}

// The units that a choice would put down.
template <typename Visit>
void for_each_unit(const State& state, Choice choice, Visit visit) {
  if (choice.unit) visit(choice.unit);
  if (!choice.group) return;
  for (const UnitId id : state.group(choice.group).units) {
    if (awaits_placing(state.units[id].status)) visit(id);
  }
}
inline GroupId group_of(const State& state, Choice choice) {
  return choice.unit ? state.unit(choice.unit).group : choice.group;
}

// Every change of status goes through here, which keeps the side's counts right.
inline void set_status(State& state, UnitId unit, Status status) {
  SideState& side = state.sides[state.unit(unit).side];
  int& left = state.unit(unit).is_static ? side.statics_left : side.actives_left;
  left += (awaits_placing(status) ? 1 : 0) - (awaits_placing(state.units[unit].status) ? 1 : 0);
  state.units[unit].status = status;
  side.awaiting.set(state.place_of(unit), awaits_placing(status));
}

}  // namespace embattle
