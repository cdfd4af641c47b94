// One side takes an edge or a role, and the other side the other; or it sets an option.
#include "rules/appearance.hpp"
#include "rules/steps/steps.hpp"

namespace embattle {
namespace steps {
namespace {

bool is_settled(const Choose& step, const State& state) {
  if (step.option) return state.bindings.options[step.option].has_value();
  return state.bindings.roles[step.roles.first].has_value();
}

void settle(const Choose& step, State& state, int choice, bool asked, Sink sink) {
  if (step.option) {
    const auto by = asked ? state.bindings.roles[step.who] : std::nullopt;
    settle_option(state, {step.option, choice, by, std::nullopt}, sink);
    return;
  }
  const RolePair roles = choice == 0 ? step.roles : RolePair{step.roles.second, step.roles.first};
  const events::RolesGiven roles_given{roles, state.side_in(step.who)};
  sink.emit(kForAll, events::Roles{roles_given, asked});
  settle_roles(state, roles_given, sink);
}

int index_of(const std::string& choice, const State& state) {
  const std::vector<std::string>& choices = *state.due.choices;
  const auto found = std::find(choices.begin(), choices.end(), choice);
  return found == choices.end() ? -1 : static_cast<int>(found - choices.begin());
}

}  // namespace

void ask(const ChooseEdge& step, State& state, Sink sink) {
  if (state.edges_known) return;
  if (const std::optional<Edge>& fixed = state.scenario->first_sides_edge) {
    settle_edges(state, Side::first, *fixed, std::nullopt, sink);
  } else if (step.choice) {
    settle_edges(state, state.side_in(step.who), *step.choice, std::nullopt, sink);
  } else {
    state.due.decision[state.side_in(step.who)] = Verb::choose_edge;
    state.due.edges = &step.edges;
  }
}

void ask(const Choose& step, State& state, Sink sink) {
  if (is_settled(step, state)) return;
  if (step.choice) {
    settle(step, state, *step.choice, false, sink);
    return;
  }
  state.due.decision[state.side_in(step.who)] = Verb::choose;
  state.due.choices = &step.choices;
  state.due.option = step.option;
}

}  // namespace steps

Objection check(const State& state, const ChooseEdge& action) {
  if (state.due.decision[action.side] != Verb::choose_edge) {
    return Refusal(Reason::not_your_turn, state.scenario->turn_rules.edge);
  }
  if (!state.table().is_played_from(action.edge)) return Refusal(Reason::wrong_edge, "G1");
  const std::vector<Edge>& edges = *state.due.edges;
  if (std::count(edges.begin(), edges.end(), action.edge) > 0) return kLegal;
  return Refusal(Reason::wrong_edge, state.step().rule.c_str());
}

void apply(State& state, const ChooseEdge& action, Sink sink) {
  settle_edges(state, action.side, action.edge, action.side, sink);
}

Objection check(const State& state, const Choose& action) {
  if (state.due.decision[action.side] != Verb::choose) return Refusal(Reason::not_your_turn, "G5");
  if (steps::index_of(action.choice, state) >= 0) return kLegal;
  return Refusal(Reason::wrong_choice, state.step().rule.c_str());
}

void apply(State& state, const Choose& action, Sink sink) {
  ++state.sides[action.side].decisions;
  steps::settle(steps::under_way<steps::Choose>(state), state,
                steps::index_of(action.choice, state), true, sink);
}

}  // namespace embattle
