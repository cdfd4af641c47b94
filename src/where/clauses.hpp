// What every kind of clause provides. Each kind's four functions stand together in one file:
//
//   check      whether a base passes
//   bounds     boxes that hold every centre that does, for a base with a given reach
//   words      what it asks, to follow "it must be"
//   complaint  how a base failed it, to follow the base's name
#pragma once

#include "where/targets.hpp"
#include "where/where.hpp"

namespace embattle::clauses {

struct ClauseQuery {
  const State& state;
  const Subject& subject;
  const char* rule;
  const Bases* all = nullptr;  // for a check or a complaint, all the subject's bases

  [[nodiscard]] const Table& table() const { return state.table(); }
  [[nodiscard]] std::string name_of(const Shortfall& found) const {
    return embattle::name_of(state, *found.target, subject.side, found.met);
  }
  [[nodiscard]] Edge edge() const { return state.sides[subject.side].edge; }
};

#define EMBATTLE_CLAUSE(Kind)                                                                \
  Objection check(const Kind& clause, const ClauseQuery& query, const Footprint& base);      \
  Bounds bounds(const Kind& clause, const ClauseQuery& query, Reach reach);                  \
  std::string words(const Kind& clause, const Scenario& scenario);                           \
  std::string complaint(const Kind& clause, const ClauseQuery& query, const Footprint& base, \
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
EMBATTLE_CLAUSE(NearItsTransport)

#undef EMBATTLE_CLAUSE

// How many of a subject's bases must pass a clause. One that is judged `once` looks at no one base.
enum class Quorum : std::uint8_t { every, some, once };

template <typename Kind>
constexpr Quorum kQuorum = Quorum::every;
template <>
inline constexpr Quorum kQuorum<Within> = Quorum::some;
template <>
inline constexpr Quorum kQuorum<GuardInRange> = Quorum::some;
template <>
inline constexpr Quorum kQuorum<NearItsBlind> = Quorum::some;
template <>
inline constexpr Quorum kQuorum<NearItsTransport> = Quorum::some;
template <>
inline constexpr Quorum kQuorum<UnseenBy> = Quorum::once;
template <>
inline constexpr Quorum kQuorum<Tagged> = Quorum::once;
template <>
inline constexpr Quorum kQuorum<InMode> = Quorum::once;
template <>
inline constexpr Quorum kQuorum<OnTurn> = Quorum::once;
template <>
inline constexpr Quorum kQuorum<AnyOf> = Quorum::once;
template <>
inline constexpr Quorum kQuorum<AtEntry> = Quorum::once;

constexpr Bounds kAnywhere = {Box{{-kFarthest, -kFarthest}, {kFarthest, kFarthest}}, kNowhere};
constexpr Bounds kNoBounds = {kNowhere, kNowhere};

// Widens `bounds` to hold the box too.
inline void include(Bounds& bounds, Box box) {
  if (is_empty(box)) return;
  Box& slot = is_empty(bounds[0]) ? bounds[0] : bounds[1];
  slot = is_empty(slot) ? box : joined(slot, box);
}

// For a base that fails the clause. None if the side can see nothing that the target stands for.
std::optional<Shortfall> shortfall(const Inside& clause, const ClauseQuery& query,
                                   const Footprint& base);
std::optional<Shortfall> shortfall(const Outside& clause, const ClauseQuery& query,
                                   const Footprint& base);
std::optional<Shortfall> shortfall(const Within& clause, const ClauseQuery& query,
                                   const Footprint& base);
std::optional<Shortfall> shortfall(const WhollyWithin& clause, const ClauseQuery& query,
                                   const Footprint& base);
std::optional<Shortfall> shortfall(const Beyond& clause, const ClauseQuery& query,
                                   const Footprint& base);
std::optional<Shortfall> shortfall(const UnseenBy& clause, const ClauseQuery& query,
                                   const Footprint& base);
// How far a base reaches out of a zone.
Length reach_outside(const Footprint& base, const Region& region);

// What `check` would say of each model in turn, with one search of the table for them all.
Objection check_together(const Beyond& clause, const ClauseQuery& query, const Bases& bases);

}  // namespace embattle::clauses
