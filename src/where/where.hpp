// Judging a position against a Where.
#pragma once

#include <array>
#include <string>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// What is being placed or moved.
struct Subject {
  Side side;
  Choice choice;
  UnitOrBlind self;  // if it is already on the table, where it is never its own target
  PieceCopy copy{};  // in place of the choice, for a piece that is being laid
};

// Between them these hold every legal centre. Either may be empty.
using Bounds = std::array<Box, 2>;

inline Box hull_of(const Bounds& bounds) {
  if (is_empty(bounds[0])) return bounds[1];
  return is_empty(bounds[1]) ? bounds[0] : joined(bounds[0], bounds[1]);
}

// Clauses look only at what the subject's side can see (H6). Every base must pass a clause,
// except that one is enough for those that ask for nearness.
Objection check(const State& state, const Where& where, const Subject& subject, const Bases& bases);
// How far a thing extends from its `at`: at least so far both ways, and at most so far either way.
struct Reach {
  Reach(Point both) : least(both), most(both) {}
  Reach(Box box, Point at);
  Reach(const Bases& bases);

  Point least{};
  Point most{};
};

// For a thing with this reach, which must also stay on the table. They are on whole steps.
Bounds bounds(const State& state, const Where& where, const Subject& subject, Reach reach);
// Leaves of `bounds` what is also within `other`, or a little more.
void narrow(Bounds& bounds, const Bounds& other);
// "wholly inside its own zone and more than 9 in from any enemy unit". Empty if it has no clauses.
std::string words(const Scenario& scenario, const Where& where);
// For a refusal that names a clause: "is 2.1 in too near the enemy's zone".
std::string complaint(const State& state, const Subject& subject, const Bases& bases,
                      const Refusal& refusal);

}  // namespace embattle
