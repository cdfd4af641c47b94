// What one viewer knows. Documents, maps and bots read a game through this and nothing else, so a
// secret that is not offered here cannot reach them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/viewer.hpp"
#include "state/state.hpp"

namespace embattle {

struct KnownUnit {
  UnitId id;
  const Unit* unit;
  const std::string* group;
  Status status;
  Mode mode;
  Pose pose;
  int blind;           // the one it is in, or 0
  bool seen;           // by its enemy
  const Squad* squad;  // null for a unit of one model
  const Unit* leader;  // that has joined it
  const Unit* host;    // that it has joined, or that carries it

  [[nodiscard]] bool commands() const {
    return unit->commander || (leader != nullptr && leader->commander);
  }
  // Its base, or the rectangle that its models would fill as a block.
  [[nodiscard]] const Base& extent() const { return squad != nullptr ? squad->extent : unit->base; }
  [[nodiscard]] bool is_placed() const { return status == Status::placed; }
  [[nodiscard]] bool has_own_base() const { return is_placed() && mode != Mode::blind; }
};

struct KnownBlind {
  Side side;
  int number;
  Pose pose;
  bool own;            // the viewer knows what is in it
  GroupId id;          // if so, and it is no dummy
  const Group* group;  // likewise
};

struct KnownWorks {
  Side side;
  WorksKind kind;
  Pose pose;
  Base base;
  const Unit* digger;
  bool seen;  // by its enemy
};

struct KnownPiece {
  Side side;
  PieceCopy copy;  // numbered as the viewer knows it
  std::string name;
  const Layable* piece;
  Pose pose;
  bool hidden;  // from its enemy, still
};

struct KnownEntry {
  Side side;
  int place;
  const std::string* name;
  Point at;
};

// A reserve of the viewer's, or an enemy's leading stand.
struct KnownGroup {
  GroupId id;
  const Group* group;
  bool own;
  Progress progress;
  const std::string* town;  // while on the roads
  std::string_view entry;   // an entry town, a rolled tag or an approach; empty until known
  int place;                // the town's number, or -1
  std::optional<Approach> approach;
  std::optional<Point> stand;
  std::optional<int> ready;
  const Way* way = nullptr;           // for its owner
  const std::string* note = nullptr;  // likewise
};

struct KnownArea {
  const std::string* name;
  bool is_zone;
  std::optional<Side> owner;
  const Region* region;
  int number;  // its place among the scenario's areas, from 1
};

// The ground to which one of a side's players is kept.
struct KnownSector {
  Side side;
  const Player* player;
  Region region;
};

struct KnownObjective {
  int number;
  Site site;
  Point at;
  std::optional<Side> defender;
  std::optional<Side> holder;
  bool face_up;
  std::optional<Card> card;
  std::optional<int> value;
  std::string name;  // of a marker or a laid piece
  const Unit* carrier;
  const Base* base;  // of a laid piece
};

class View {
 public:
  View(const State& state, Viewer viewer) : state_(&state), viewer_(viewer) {}

  [[nodiscard]] Viewer viewer() const { return viewer_; }
  [[nodiscard]] bool speaks_for(Side side) const { return embattle::speaks_for(viewer_, side); }

  // The mission, which both sides know.
  [[nodiscard]] const std::string& title() const { return state_->scenario->name; }
  [[nodiscard]] const std::string& name_of(Side side) const { return state_->army(side).name; }
  [[nodiscard]] Colour colour_of(Side side) const { return state_->army(side).colour; }
  [[nodiscard]] const Table& table() const { return state_->table(); }
  [[nodiscard]] const std::vector<Feature>& terrain() const { return state_->ground().features; }
  // For each of those, its place among the scenario's features, from 1; or 0 if it was laid.
  [[nodiscard]] std::vector<int> terrain_numbers() const;
  [[nodiscard]] const Deployment& deployment() const { return state_->scenario->deployment; }
  [[nodiscard]] Length card_length() const { return state_->scenario->objectives.card_length; }
  // The first of the side's zones. Null if it has none, or before the edges are known.
  [[nodiscard]] const Region* zone(Side side) const;
  // Those that are on the table so far, zones among them.
  [[nodiscard]] std::vector<KnownArea> areas() const;
  // Those of the sides that the viewer speaks for, once the edges are known.
  [[nodiscard]] std::vector<KnownSector> sectors() const;
  // The documents of format 1 may gain no keys, so they say nothing of steps, roles, options or
  // tags.
  [[nodiscard]] bool shows_procedure() const { return state_->scenario->format >= 2; }
  // Each that is settled, by name, with its side or its value.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> roles() const;
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> options() const;
  // Null unless the viewer speaks for that side.
  [[nodiscard]] const Army* army(Side side) const {
    return speaks_for(side) ? &state_->army(side) : nullptr;
  }

  // The side's units as the scenario writes them, if the lists are open.
  [[nodiscard]] std::optional<std::vector<const Unit*>> list_of(Side side) const;
  [[nodiscard]] const std::string& name_of(GroupId id) const { return state_->group(id).name; }
  [[nodiscard]] const std::string& name_of(Tag tag) const { return state_->scenario->tags[tag]; }

  [[nodiscard]] bool in_battle() const { return state_->in_battle(); }
  [[nodiscard]] int turn() const { return state_->turn; }
  [[nodiscard]] std::optional<Edge> edge(Side side) const;
  [[nodiscard]] std::optional<Length> mid_line() const;
  [[nodiscard]] int cards_remaining() const { return state_->deck.remaining(); }
  [[nodiscard]] int score(Side side) const;
  [[nodiscard]] std::optional<Flank> flank_note(Side side) const;

  // An enemy unit is known only once it has been seen. Any id may be asked for.
  [[nodiscard]] std::optional<KnownUnit> unit(UnitId id) const;
  [[nodiscard]] std::vector<KnownUnit> units() const;
  // Its written tags, and for its owner those that it has rolled.
  [[nodiscard]] std::vector<std::string> tags_of(const KnownUnit& known) const;
  // C12. No answer unless the unit and its commander are on the table, and known to the viewer.
  [[nodiscard]] std::optional<bool> sees_commander(const KnownUnit& unit) const;
  // The unit must have many models, on the table.
  [[nodiscard]] bool is_coherent(const KnownUnit& unit) const;
  // The enemy knows only of what orders have revealed.
  [[nodiscard]] std::vector<const Unit*> cargo_of(const KnownUnit& transport) const;
  // In an order that says nothing of when they were laid.
  [[nodiscard]] std::vector<KnownPiece> pieces() const;
  // Its written tags, and those rolled for it that the viewer knows.
  [[nodiscard]] std::vector<std::string> tags_of(const KnownPiece& piece) const;
  [[nodiscard]] std::vector<KnownBlind> blinds() const;
  [[nodiscard]] std::vector<KnownWorks> works() const;
  [[nodiscard]] std::optional<KnownGroup> group(GroupId id) const;
  [[nodiscard]] std::vector<KnownGroup> groups() const;
  // The viewer's own entry towns, and any that an enemy has reached.
  [[nodiscard]] std::vector<KnownEntry> entries() const;
  [[nodiscard]] std::vector<KnownObjective> objectives() const;
  [[nodiscard]] KnownObjective known(const Objective& objective) const;

 protected:
  [[nodiscard]] const State& state() const { return *state_; }

 private:
  const State* state_;
  Viewer viewer_;
};

}  // namespace embattle
