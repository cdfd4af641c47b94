// At once and in secret, each side says what it holds back (Z5) and notes a flank (Z8).
#include "rules/arrival.hpp"
#include "rules/reserve.hpp"
#include "rules/steps/steps.hpp"

namespace embattle {
namespace steps {
namespace {

void settle_reserve(State& state, Side side, const std::vector<GroupId>& reserve) {
  state.sides[side].reserves_settled = true;
  hold_back(state, reserve);
}

void show_reserve(const State& state, Side side, Sink sink) {
  std::vector<GroupId> held;
  for (const GroupId id : state.army(side).groups) {
    if (state.groups[id].progress != Progress::deployed) held.push_back(id);
  }
  sink.emit(kForAll, events::ReservesShown{side, std::move(held)});
}

}  // namespace

// A side with nothing to decide is not asked.
void begin(const Orders& step, State& state, Sink /*sink*/) {
  for (const Side side : kSides) {
    if (state.sides[side].reserves_settled || !takes_part(state, step.who, side)) continue;
    if (!state.army(side).may_hold_back) {
      state.sides[side].reserves_settled = true;
    } else if (!step.asks || !has_orders_to_give(state, side)) {
      settle_reserve(state, side, whole_reserve(state, side, {}));
    }
  }
}

void ask(const Orders& step, State& state, Sink sink) {
  for (const Side side : kSides) {
    if (!state.sides[side].reserves_settled && takes_part(state, step.who, side)) {
      state.due.decision[side] = Verb::orders;
    }
  }
  if (!step.reveal || state.due.any()) return;
  for (const Side side : kSides) {
    if (takes_part(state, step.who, side)) show_reserve(state, side, sink);
  }
}

}  // namespace steps

Objection check(const State& state, const Orders& action) {
  if (state.due.decision[action.side] != Verb::orders) return Refusal(Reason::not_your_turn, "Z5");
  if (action.flank && !state.army(action.side).reserves.flank) {
    return Refusal(Reason::no_flank, "Z8");
  }
  if (!action.reserves) return kLegal;
  return check_reserves(state, action.side, *action.reserves);
}

void apply(State& state, const Orders& action, Sink sink) {
  state.sides[action.side].flank_note = action.flank;
  std::vector<GroupId> reserve = whole_reserve(state, action.side, action.reserves);
  steps::settle_reserve(state, action.side, reserve);
  sink.emit(action.side, events::Orders{action.side, std::move(reserve), action.flank});
}

}  // namespace embattle
