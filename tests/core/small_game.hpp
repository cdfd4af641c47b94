// A table 48 by 36, on which Red and Blue each have one unit to place and a Post that stands there.
#pragma once

#include <cmath>
#include <string>

#include "catch.hpp"
#include "compile/read_scenario.hpp"
#include "rules/kernel.hpp"
#include "state/validate.hpp"

namespace small_game {

using namespace embattle;

constexpr Side kRed = Side::first;
constexpr Side kBlue = Side::second;

inline Point at(double x, double y) { return {std::llround(x * kUnit), std::llround(y * kUnit)}; }

inline Scenario scenario_with(const std::string& keys) {
  const std::string text = R"({"format": 2, "table": {"width": 48, "depth": 36}, "sides": [
    {"name": "Red", "units": [{"name": "Foot", "base": [2, 1]},
                              {"name": "Post", "base": [2, 2], "at": [6, 20]}]},
    {"name": "Blue", "units": [{"name": "Foot", "base": [2, 1]},
                               {"name": "Post", "base": {"diameter": 2}, "at": [40, 26]}]}],)";
  const Json tree = parse_json(text + keys + "}", kDocumentLimits);
  return read_scenario({tree, ""});
}

inline State started(const Scenario& scenario) {
  State state;
  start(state, scenario, false, {});
  return state;
}

inline Place placing(const State& state, Side side, Point point) {
  return {side, Choice::of(*state.army(side).units.begin()), point, std::nullopt};
}

inline void play(State& state, const Action& action) {
  REQUIRE_FALSE(check_action(state, action));
  apply_action(state, action, {});
  validate(state);
}

}  // namespace small_game
