#include "rules/sequence.hpp"

#include "rules/appearance.hpp"
#include "rules/attaching.hpp"
#include "rules/steps/steps.hpp"
#include "rules/ways.hpp"

namespace embattle {
namespace {

template <typename Visit>
decltype(auto) with_step(const State& state, Visit visit) {
  return std::visit(visit, state.step().kind);
}

void begin_battle(State& state, Sink sink) {
  state.cursor = {{}, true, {}};
  hold_the_rest(state, sink);
  for (const Side side : kSides) {
    SideState& own = state.sides[side];
    own.dummies = 0;
    if (own.statics_left + own.actives_left == 0) continue;
    for (const UnitId id : state.army(side).units) {
      if (state.units[id].status != Status::unplaced) continue;
      take_out(state, id, Status::set_aside);
      sink.emit(side, events::SetAside{id});
    }
  }
  for (const Objective& objective : state.objectives) {
    if (objective.marker != nullptr) announce(state, objective, std::nullopt, sink);
  }
}

// Begins the next step whose `when` holds, or else the battle.
void advance(State& state, Sink sink) {
  const ById<StepId, Step>& steps = state.scenario->steps;
  StepId& next = state.cursor.step;
  ++next;
  while (steps.ids().has(next) && !state.bindings.hold(steps[next].when)) ++next;
  if (!steps.ids().has(next)) {
    begin_battle(state, sink.during({}));
    return;
  }
  with_step(state, [&](const auto& kind) {
    state.cursor.progress.emplace<typename std::decay_t<decltype(kind)>::Progress>();
    begin(kind, state, sink.during(next));
  });
}

}  // namespace

void run_steps(State& state, Sink sink) {
  state.due.clear();
  if (!state.cursor.step) advance(state, sink);
  while (!state.in_battle()) {
    with_step(state, [&](const auto& kind) { ask(kind, state, sink.during(state.cursor.step)); });
    if (state.due.any()) return;
    advance(state, sink);
  }
}

void give_card(State& state, Card card, Sink sink) {
  with_step(state, [&](const auto& kind) { take_card(kind, state, card, sink); });
}

void give_roll(State& state, const std::vector<int>& values, Sink sink) {
  with_step(state, [&](const auto& kind) { take_roll(kind, state, values, sink); });
}

const UnitSet& units_allowed_by_step(const State& state, Side side) {
  return with_step(state,
                   [&](const auto& kind) -> const UnitSet& { return allowed(kind, state, side); });
}

Objection check_choice_in_step(const State& state, Side side, Choice choice) {
  return with_step(state,
                   [&](const auto& kind) { return check_choice(kind, state, side, choice); });
}

std::optional<State> looking_ahead(const State& state, Side side, Choice choice) {
  const ById<StepId, Step>& steps = state.scenario->steps;
  for (StepId id = state.cursor.step; steps.ids().has(id); ++id) {
    Due terms;
    const auto takes_it = [&](const auto& kind) {
      return foresee(kind, state, side, choice, terms);
    };
    if (!state.bindings.hold(steps[id].when) || !std::visit(takes_it, steps[id].kind)) continue;
    terms.decision[side] = Verb::place;
    State ahead = state;
    ahead.cursor.step = id;
    ahead.due = terms;
    return ahead;
  }
  return std::nullopt;
}

void note_placing(State& state, Side side, Choice choice, bool seen) {
  with_step(state, [&](const auto& kind) { take_placing(kind, state, side, choice, seen); });
}

Objection check_done_in_step(const State& state, Side side) {
  return with_step(state, [&](const auto& kind) { return check_done(kind, state, side); });
}

void note_done(State& state, Side side, Sink sink) {
  with_step(state, [&](const auto& kind) { take_done(kind, state, side, sink); });
}

}  // namespace embattle
