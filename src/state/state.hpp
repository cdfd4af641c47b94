// Where a game stands: plain values that can be copied, with the scenario they belong to.
#pragma once

#include <optional>
#include <vector>

#include "chance/deck.hpp"
#include "state/event.hpp"
#include "state/occupancy.hpp"

namespace embattle {

// Raised whenever a correction changes what a log leads to. A game keeps the revision that it began
// under, and the corrected rule must ask for it.
constexpr int kRulesRevision = 1;

// G5, in order. A game that uses cards for placing goes round from round_draw to round.
enum class Step : std::uint8_t {
  edge_draw,
  roll_off,
  edge_choice,
  orders,
  round_draw,
  statics,
  round,
  zones,
  objective_draw,
  objective_place,
  battle,
};

enum class Status : std::uint8_t { unplaced, placed, reserve, ready, removed, lost, set_aside };
constexpr auto words_of(Status /*tag*/) {
  return words("unplaced", "placed", "reserve", "ready", "removed", "lost", "set_aside");
}

struct UnitState {
  Status status = Status::unplaced;
  Mode mode = Mode::open;
  bool seen = false;      // by the enemy
  bool immobile = false;  // O2: a card lies under this battery
  int blind = 0;          // the one it is in, or was in until that was lifted
  int entered_on = -1;    // the turn it came on from reserve, until it moves
  Pose pose;
};

// A reserve group goes through these in order.
enum class Progress : std::uint8_t { deployed, waiting, coming, ready, entered, lost };

struct GroupState {
  Progress progress = Progress::deployed;
  int place = -1;  // on the roads
  int moves = 0;   // along them
  std::optional<int> ready_turn;
  std::optional<Way> way;  // R8, once settled; after entering, the way that it took
  Point entered_at{};      // Z6
};

enum class BlindStatus : std::uint8_t { standing, lifted, removed };

struct Blind {
  GroupId group;  // none for a dummy
  Pose pose;
  BlindStatus status = BlindStatus::standing;
  int entered_on = -1;
};

struct Works {
  UnitId unit;
  Work kind;
  Pose pose;
  bool seen;
};

struct SideState {
  Edge edge = Edge::south;
  bool orders_due = false;
  std::optional<Flank> flank_note;
  bool flank_shown = false;

  UnitSet awaiting;  // unplaced or ready
  int statics_left = 0;
  int actives_left = 0;
  int dummies = 0;
  int placements = 0;  // how many times it has placed something
  Defences defences;   // what is left of them
  std::vector<Blind> blinds;

  bool draws = false;  // this round
  std::optional<Card> card;
  int budget = 0;
  int carried = 0;  // banked points, or a debt if negative
  bool placed_this_round = false;
  bool round_over = false;

  int releases = 0;  // R6
};

struct Objective {
  int number = 0;
  Site site = Site::fixed;
  Point at{};
  std::optional<Side> defender;
  std::optional<Side> holder;
  std::optional<Card> card;  // none for a marker, or for a real card that nobody has seen
  bool face_up = true;
  UnitId carrier;
  CardSet could_be;  // what the deck held when it was drawn
};

// One item of the dicing for reserves that a turn starts with.
struct Errand {
  enum class Kind : std::uint8_t { road, roll, reroll, pool, entry, due, lapse };
  Kind kind;
  Side side;
  GroupId group;
};

struct State {
  const Scenario* scenario = nullptr;
  int revision = kRulesRevision;
  bool real_cards = false;  // a face-down card is not asked for until it is turned

  Step step = Step::edge_draw;
  Side acting = Side::first;  // who chooses or places, in set-up
  Side leader = Side::first;  // who does so first, in this round or mission
  int round = 0;
  int roll_offs = 0;
  int turn = 0;
  bool mid_line_measured = false;

  Deck deck;
  BySide<SideState> sides;
  ById<UnitId, UnitState> units;
  ById<GroupId, GroupState> groups;
  Occupancy occupancy;
  std::vector<Works> works;

  std::vector<Objective> objectives;
  Objective in_hand;                   // O1: the next card, drawn or about to be
  std::optional<Capture> capture_due;  // waits for a real card to be turned
  std::vector<Errand> errands;         // the next is last

  [[nodiscard]] const Table& table() const { return scenario->table; }
  [[nodiscard]] const Army& army(Side side) const { return scenario->armies[side]; }
  [[nodiscard]] const Unit& unit(UnitId id) const { return scenario->units[id]; }
  [[nodiscard]] const Group& group(GroupId id) const { return scenario->groups[id]; }
  [[nodiscard]] bool edges_known() const { return step > Step::edge_choice; }
  [[nodiscard]] bool in_battle() const { return step == Step::battle; }

  // Null if the side has placed no blind of that number.
  [[nodiscard]] const Blind* blind(Side side, int number) const {
    const std::vector<Blind>& blinds = sides[side].blinds;
    const auto index = static_cast<std::size_t>(number) - 1;
    return index < blinds.size() ? &blinds[index] : nullptr;
  }
  Blind& blind_at(Side side, int number) {
    return sides[side].blinds[static_cast<std::size_t>(number) - 1];
  }
  [[nodiscard]] const Base& base_of(Piece piece) const {
    return piece.is_blind() ? scenario->deployment.blind_base : unit(piece.unit).base;
  }
  [[nodiscard]] const Base& base_of(Choice choice) const {
    return choice.mode == Mode::blind ? scenario->deployment.blind_base : unit(choice.unit).base;
  }
  [[nodiscard]] const Pose& pose_of(Side side, Piece piece) const {
    return piece.is_blind() ? sides[side].blinds[static_cast<std::size_t>(piece.blind) - 1].pose
                            : units[piece.unit].pose;
  }
  // A placed unit's own base, or its blind's.
  [[nodiscard]] const Base& base_under(UnitId id) const {
    return units[id].mode == Mode::blind ? scenario->deployment.blind_base : unit(id).base;
  }
  [[nodiscard]] Footprint footprint_of(UnitId id) const { return {base_under(id), units[id].pose}; }
};

}  // namespace embattle
