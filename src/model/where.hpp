// The one test of position: clauses, and the targets that they measure against. Each clause's
// check, bounds and words are in src/where.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "chance/band.hpp"
#include "geometry/region.hpp"
#include "model/bindings.hpp"
#include "model/selector.hpp"
#include "model/table.hpp"

namespace embattle {

enum class Mode : std::uint8_t { open, hidden, dug_in, blind };
constexpr auto words_of(Mode /*tag*/) { return words("open", "hidden", "dug_in", "blind"); }
constexpr std::array<Mode, 4> kModes = {Mode::open, Mode::hidden, Mode::dug_in, Mode::blind};
constexpr std::string_view in_words(Mode mode) {
  return words("in the open", "hidden", "dug in", "in a blind")[static_cast<std::size_t>(mode)];
}
constexpr bool is_seen(Mode mode) { return mode == Mode::open || mode == Mode::blind; }

// A named region. One that has an owner turns with him.
struct Area {
  std::string name;
  bool is_zone = false;
  RoleId owner;
  When when;
  std::array<Region, 4> regions;  // by the owner's edge; with no owner, only the first

  [[nodiscard]] const Region& from(Edge edge) const {
    return regions[static_cast<std::size_t>(edge)];
  }
};

enum class Whose : std::uint8_t { both, own, enemy };

struct Target {
  enum class Kind : std::uint8_t {
    area,
    things,
    centre,
    mid_line,
    all_edges,
    named_edge,
    half,
    edge,
    left_edge,
    right_edge,
    group,
  };
  Kind kind = Kind::things;
  Whose whose = Whose::both;
  Edge edge = Edge::south;         // of a named edge
  std::vector<std::size_t> areas;  // those of one name
  SelectorItem item;               // of things
  std::string words;               // "the enemy's zone", "any objective"
};

struct Clause;

// Clauses that must all hold.
struct Where {
  std::vector<Clause> clauses;
  std::string rule;  // what a refusal cites, unless the clause has a number of its own
  bool tells_units_apart = false;  // two with the same base may fare differently under it
};

constexpr int kMostClauses = 64;

namespace clauses {

struct Inside {
  std::vector<Target> targets;
};
struct Outside {
  std::vector<Target> targets;
};
struct Within {
  Target target;
  Length range = 0;
  bool touching = false;  // it was written so
};
struct WhollyWithin {
  Target target;
  Length range = 0;
};
struct Beyond {
  Target target;
  Length range = 0;
};
struct UnseenBy {
  Target target;
};
struct Screened {
  bool wanted = true;
};
struct Tagged {
  Selector selector;
};
struct InMode {
  std::vector<Mode> modes;
};
struct OnTurn {
  Band turns;
};
struct AnyOf {
  std::vector<Where> branches;
};

// The three sources' own rules, which refuse under their own numbers.
struct InZone {};        // Z2, Z3
struct OnOwnHalf {};     // C10
struct GuardInRange {};  // C9
struct AtEntry {};       // Z6, Z8, R2, R8
struct NearItsTransport {};
struct NearItsBlind {};  // H1

}  // namespace clauses

struct Clause {
  std::variant<clauses::OnOwnHalf, clauses::GuardInRange, clauses::InZone, clauses::AtEntry,
               clauses::NearItsBlind, clauses::NearItsTransport, clauses::Inside, clauses::Outside,
               clauses::Within, clauses::WhollyWithin, clauses::Beyond, clauses::UnseenBy,
               clauses::Screened, clauses::Tagged, clauses::InMode, clauses::OnTurn, clauses::AnyOf>
      kind;
};

}  // namespace embattle
