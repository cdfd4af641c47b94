#include "rules/steps/turns.hpp"

#include <limits>

#include "rules/appearance.hpp"

namespace embattle::steps {
namespace {

constexpr int kNoLimit = std::numeric_limits<int>::max();

}  // namespace

// Shares round up.
int out_of(const Amount& amount, int had) {
  switch (amount.kind) {
    case Amount::Kind::number: return amount.number;
    case Amount::Kind::share: return (had * amount.number + amount.out_of - 1) / amount.out_of;
    case Amount::Kind::all_but: return std::max(had - amount.number, 0);
    case Amount::Kind::all:
    case Amount::Kind::dice: break;
  }
  return kNoLimit;
}

void begin_turns(const Turns& turns, TurnsProgress& progress, const State& state, BySide<int> had) {
  progress.acting = state.side_in(turns.who ? turns.who : turns.first);
  progress.counted = turns.count.kind != Amount::Kind::dice;
  for (const Side side : kSides) {
    progress.left[side] = out_of(turns.count, had[side]);
    progress.per_turn[side] = std::max(out_of(turns.per_turn, had[side]), 1);
  }
}

bool awaits_count(const Turns& turns, const TurnsProgress& progress, State& state) {
  if (progress.counted) return false;
  state.due.roll =
      RollDue{RollFor::count, std::nullopt, {}, &turns.count.dice, 1, state.step().subject, 0};
  return true;
}

void take_count(TurnsProgress& progress, int count, Sink sink) {
  progress.counted = true;
  progress.rolled = count;
  progress.left = {{count, count}};
  sink.emit(kForAll, events::Count{count});
}

void use_turn(const Turns& turns, TurnsProgress& progress, int units, bool seen) {
  progress.left[progress.acting] -= units;
  if (turns.shared_count) progress.left[enemy_of(progress.acting)] -= units;
  if (!seen) return;
  ++progress.taken;
  progress.last_seen[progress.acting] = ++progress.seen;
}

void offer_turn(const Turns& turns, const TurnsProgress& progress, State& state, Verb verb) {
  state.due.decision[progress.acting] = verb;
  state.due.optional = turns.optional;
  if (turns.count.kind != Amount::Kind::all) state.due.left = progress.left[progress.acting];
}

// The first role goes to the side whose last seen placing came earlier. Having none is earliest.
void end_turns(const Turns& turns, const TurnsProgress& progress, State& state, Sink sink) {
  if (!turns.finished) return;
  const Side first = state.side_in(turns.who ? turns.who : turns.first);
  const bool later = progress.last_seen[first] > progress.last_seen[enemy_of(first)];
  const events::RolesGiven roles_given{*turns.finished, later ? enemy_of(first) : first};
  sink.emit(kForAll, events::Roles{roles_given, false});
  settle_roles(state, roles_given, sink);
}

}  // namespace embattle::steps
