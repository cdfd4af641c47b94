// An option is set by its dice, unless the scenario has fixed it.
#include "rules/appearance.hpp"
#include "rules/steps/steps.hpp"

namespace embattle::steps {

void ask(const RollOption& step, State& state, Sink /*sink*/) {
  if (state.bindings.options[step.option]) return;
  const Dice& dice = *state.scenario->options[step.option].dice;
  state.due.roll = RollDue{RollFor::option, std::nullopt, {}, &dice, 1, state.step().subject, 0};
  state.due.option = step.option;
}

void take_roll(const RollOption& step, State& state, const std::vector<int>& values, Sink sink) {
  const int value = state.scenario->options[step.option].rolls.result(values[0]);
  settle_option(state, {step.option, value, std::nullopt, values[0]}, sink);
}

}  // namespace embattle::steps
