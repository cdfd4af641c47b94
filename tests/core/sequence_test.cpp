// The rules as a state machine: what is due, whether an action is legal, and applying it.
#include "catch.hpp"
#include "small_game.hpp"
#include "state/validate.hpp"

using namespace embattle;
using namespace small_game;

namespace {

constexpr const char* kMission = R"(
  "options": {"time": {"values": ["day", "night"]}},
  "steps": [
    {"do": "roll_off", "name": "dice", "winner": "high", "loser": "low"},
    {"do": "choose", "name": "hour", "who": "high", "option": "time"},
    {"do": "place", "name": "creep", "who": "low", "when": {"time": "night"}, "where": {}},
    {"do": "place", "name": "march", "first": "high", "where": {}}])";

// Red loses the roll-off, and Blue chooses.
void open_with(State& state, const char* time) {
  REQUIRE(roll_due(state));
  play(state, GiveRoll{{2, 5}});
  REQUIRE(state.step().label == "hour");
  play(state, Choose{kBlue, time});
}

}  // namespace

TEST_CASE("Steps run in order, and then the battle begins") {
  const Scenario scenario = scenario_with(kMission);
  State state = started(scenario);
  CHECK(state.step().label == "dice");
  open_with(state, "night");
  CHECK(state.step().label == "creep");
  CHECK(decision_due(state, kRed) == Verb::place);
  CHECK_FALSE(decision_due(state, kBlue));
  play(state, placing(state, kRed, at(10, 10)));
  CHECK(state.step().label == "march");
  play(state, placing(state, kBlue, at(30, 30)));
  CHECK(state.in_battle());
  CHECK_FALSE(state.due.any());
}

TEST_CASE("A step whose condition fails is skipped") {
  const Scenario scenario = scenario_with(kMission);
  State state = started(scenario);
  open_with(state, "day");
  CHECK(state.step().label == "march");
  CHECK(check_action(state, placing(state, kRed, at(10, 10)))->reason == Reason::not_your_turn);
}

TEST_CASE("A copy of a state plays on by itself") {
  const Scenario scenario = scenario_with(kMission);
  State state = started(scenario);
  open_with(state, "day");
  State copy = state;
  play(copy, placing(copy, kBlue, at(30, 30)));
  CHECK(decision_due(copy, kRed) == Verb::place);
  CHECK(decision_due(state, kBlue) == Verb::place);
  play(state, placing(state, kBlue, at(10, 10)));
  CHECK(check_action(copy, placing(copy, kRed, at(30, 30)))->reason == Reason::overlap);
  CHECK_FALSE(check_action(state, placing(state, kRed, at(30, 30))));
}

TEST_CASE("The validator catches a cache that has been spoilt") {
  const Scenario scenario = scenario_with(kMission);
  State state = started(scenario);
  open_with(state, "day");
  const Place place = placing(state, kBlue, at(30, 30));
  play(state, place);
  SECTION("a count") { ++state.sides[kRed].actives_left; }
  SECTION("the set that awaits placing") { state.sides[kBlue].awaiting.set(0, true); }
  SECTION("a base that is not filed") { state.occupancy.remove(kBlue, {place.choice.unit}); }
  SECTION("a base that has slid") { state.units[place.choice.unit].pose.at = at(31, 30); }
  SECTION("what is due") { state.due.clear(); }
  CHECK_THROWS_AS(validate(state), std::logic_error);
}
