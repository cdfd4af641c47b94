// Reads a scenario's JSON from a line of its input. Then, for each count that follows, deals and
// plays out that many imagined set-ups from the first decision, and prints their mean score.
#include <iostream>
#include <limits>
#include <string>

#include "bots/planner.hpp"
#include "bots/tactician/roll_outs.hpp"
#include "compile/read_scenario.hpp"
#include "game/seeded_chance.hpp"

using namespace embattle;

int main() {  // NOLINT(bugprone-exception-escape)
  std::string json;
  std::getline(std::cin, json);
  const Scenario scenario = read_scenario(Document(json).root());
  State state;
  start(state, scenario, false, {});
  while (const auto outcome = outcome_due(state, {1, 0})) apply_action(state, *outcome, {});
  const Seat seat(state, decision_due(state, Side::first) ? Side::first : Side::second);
  const Action first = suggest(kPlanner, seat, BotRng({1, 0}, 0)).action.value();
  const TacticianSettings settings;
  for (std::uint64_t count = 0; std::cin >> count;) {
    RollOuts roll_outs(seat, settings, std::numeric_limits<int>::max());
    double sum = 0;
    for (std::uint64_t run = 0; run < count; ++run) {
      roll_outs.deal({1, run});
      sum += roll_outs.play(first).value();
    }
    std::cout << sum / static_cast<double>(count) << '\n' << std::flush;
  }
}
