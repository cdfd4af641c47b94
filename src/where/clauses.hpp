// What every kind of clause provides. Each kind's four functions stand together in one file:
//
//   check      whether a base passes
//   bounds     boxes that hold every centre that does, for a base with a given reach
//   words      what it asks, to follow "it must be"
//   complaint  how a base failed it, to follow the base's name
#pragma once

#include "where/where.hpp"

namespace embattle::clauses {

struct Asking {
  const State& state;
  const Subject& subject;
  const char* rule;

  [[nodiscard]] const Table& table() const { return state.table(); }
  [[nodiscard]] Edge edge() const { return state.sides[subject.side].edge; }
};

#define EMBATTLE_CLAUSE(Kind)                                                            \
  Objection check(const Kind& clause, const Asking& asking, const Footprint& base);      \
  Bounds bounds(const Kind& clause, const Asking& asking, Point reach);                  \
  std::string words(const Kind& clause, const Scenario& scenario);                       \
  std::string complaint(const Kind& clause, const Asking& asking, const Footprint& base, \
                        const Refusal& refusal);

EMBATTLE_CLAUSE(Inside)
EMBATTLE_CLAUSE(Outside)
EMBATTLE_CLAUSE(Within)
EMBATTLE_CLAUSE(WhollyWithin)
EMBATTLE_CLAUSE(Beyond)
EMBATTLE_CLAUSE(UnseenBy)
EMBATTLE_CLAUSE(Screened)
EMBATTLE_CLAUSE(Tagged)
EMBATTLE_CLAUSE(InMode)
EMBATTLE_CLAUSE(OnTurn)
EMBATTLE_CLAUSE(AnyOf)
EMBATTLE_CLAUSE(InZone)
EMBATTLE_CLAUSE(OnOwnHalf)
EMBATTLE_CLAUSE(GuardInRange)
EMBATTLE_CLAUSE(AtEntry)
EMBATTLE_CLAUSE(NearItsBlind)

#undef EMBATTLE_CLAUSE

constexpr Bounds kAnywhere = {Box{{-kFarthest, -kFarthest}, {kFarthest, kFarthest}}, kNowhere};
constexpr Bounds kNoBounds = {kNowhere, kNowhere};

// Widens `bounds` to hold the box too.
inline void include(Bounds& bounds, Box box) {
  if (is_empty(box)) return;
  Box& slot = is_empty(bounds[0]) ? bounds[0] : bounds[1];
  slot = is_empty(slot) ? box : joined(slot, box);
}

}  // namespace embattle::clauses
