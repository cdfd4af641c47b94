#include <array>
#include <vector>

#include "handles.hpp"

namespace {

std::vector<int32_t> pieces(const Game& game, int32_t side, int32_t mode) {
  std::vector<int32_t> found(100);
  found.resize(
      get<size_t>(emb_placement_pieces, game.get(), side, mode, found.data(), found.size()));
  return found;
}

int32_t status_of(const Game& game, int32_t viewer, int32_t side, int32_t unit) {
  int32_t status = 0;
  OK(emb_placement_where(game.get(), viewer, side, unit, &status, nullptr, nullptr, nullptr,
                         nullptr, nullptr));
  return status;
}

}  // namespace

TEST_CASE("Typed calls play a card round with real cards") {
  const Scenario scenario = load(bundled_json("crossroads"));
  const Game game = start(scenario, 0, EMB_CHANCE_MANUAL);
  CHECK(get<int32_t>(emb_game_pending, game.get(), EMB_UMPIRE) == EMB_DO_CARD);
  CHECK(emb_game_card(game.get(), card("KS"), nullptr) == EMB_ERROR_RULE);  // gone in mustering
  for (const char* name : {"2S", "3S"}) OK(emb_game_card(game.get(), card(name), nullptr));
  CHECK(get<int32_t>(emb_game_pending, game.get(), 0) == EMB_DO_CHOOSE_EDGE);
  OK(emb_placement_choose_edge(game.get(), 0, EMB_EDGE_NORTH, nullptr));
  CHECK(get<double>(emb_placement_edge, game.get(), 0, nullptr) == 180);
  for (const char* name : {"5C", "9H"}) OK(emb_game_card(game.get(), card(name), nullptr));

  const int32_t garrison = unit_called(scenario, 0, "Garrison");
  CHECK(pieces(game, 0, EMB_MODE_OPEN) == std::vector<int32_t>{garrison});
  OK(emb_placement_place(game.get(), 0, EMB_MODE_OPEN, garrison, 5, 5, 180, nullptr));
  for (const int32_t unit : pieces(game, 1, EMB_MODE_OPEN))
    OK(emb_placement_set_aside(game.get(), 1, unit, nullptr));

  emb_error* error = nullptr;
  CHECK(emb_placement_check(game.get(), 0, EMB_MODE_OPEN, 0, 36, 24.35, 180, &error) ==
        EMB_ERROR_RULE);
  CHECK(emb_error_reason(error) == std::string("wrong_half"));
  CHECK(emb_error_rule(error) == std::string("C10"));
  CHECK(emb_error_message(error) == std::string("Life Guard crosses the mid line by 0.4 in."));
  emb_error_free(error);

  OK(emb_placement_place(game.get(), 0, EMB_MODE_OPEN, 0, 36, 24.75, 180, nullptr));
  CHECK(get<int32_t>(emb_placement_budget, game.get(), 0) ==
        9 - get<int32_t>(emb_unit_cost, scenario.get(), 0, 0));
  int32_t status = 0;
  int32_t mode = 0;
  std::array<double, 3> pose{};
  OK(emb_placement_where(game.get(), 1, 0, 0, &status, &mode, pose.data(), &pose[1], &pose[2],
                         nullptr));
  CHECK(pose == std::array<double, 3>{36, 24.75, 180});
  OK(emb_placement_done(game.get(), 0, nullptr));
  CHECK(get<int32_t>(emb_game_pending, game.get(), 1) == EMB_DO_PLACE);
}

TEST_CASE("A face-down card is the umpire's secret until it is captured") {
  const Game game = start(load(bundled_json("crossroads")));
  OK(emb_game_autoplay(game.get(), "random", "random", 0, nullptr));
  REQUIRE(get<int32_t>(emb_objective_count, game.get()) == 5);
  const auto value = [&](int32_t viewer) {
    return get<int32_t>(emb_objective_where, game.get(), viewer, 4, nullptr, nullptr, nullptr,
                        nullptr, nullptr, nullptr);
  };
  for (const int32_t viewer : {0, 1, EMB_PUBLIC}) CHECK(value(viewer) == EMB_NONE);
  const int32_t worth = value(EMB_UMPIRE);
  int32_t restore = 0;
  const auto losses = get<int32_t>(emb_objective_capture, game.get(), 1, 4, &restore);
  CHECK(restore == (worth + 1) / 2);
  CHECK(losses == worth / 2);
  CHECK(value(EMB_PUBLIC) == worth);
  CHECK(get<int32_t>(emb_objective_score, game.get(), 1) == worth);
}

TEST_CASE("Capturing a jack restores 6 and costs 5") {
  int32_t restore = 0;
  CHECK(get<int32_t>(emb_objective_split, 11, &restore) == 5);
  CHECK(restore == 6);
}

TEST_CASE("Typed calls tell the enemy of an unseen unit just what they tell of no unit") {
  const Scenario scenario = load(bundled_json("bocage"));
  const Game game = start(scenario);
  const std::array<int32_t, 3> held = {group_called(scenario, 0, "2nd Company"),
                                       group_called(scenario, 0, "Panzers"),
                                       group_called(scenario, 0, "Howitzers")};
  OK(emb_placement_orders(game.get(), 0, held.data(), held.size(), EMB_NONE, nullptr));
  OK(emb_placement_orders(game.get(), 1, nullptr, 0, EMB_FLANK_LEFT, nullptr));
  const int32_t gun = unit_called(scenario, 0, "PaK 40");
  OK(emb_placement_place(game.get(), 0, EMB_MODE_DUG_IN, gun, 33, 34, 180, nullptr));
  OK(emb_placement_place(game.get(), 0, EMB_MODE_BLIND, EMB_DUMMY, 50, 44, 180, nullptr));
  OK(emb_placement_place(game.get(), 0, EMB_MODE_BLIND,
                         get<int32_t>(emb_unit_group, scenario.get(), 0, 0), 40, 44, 180, nullptr));
  OK(emb_game_autoplay(game.get(), "random", "random", 0, nullptr));

  const auto near_church = [&](int32_t viewer) {
    std::vector<int32_t> units(20);
    units.resize(
        get<size_t>(emb_objective_in_range, game.get(), viewer, 0, 1, units.data(), units.size()));
    return std::count(units.begin(), units.end(), gun);
  };
  CHECK(status_of(game, 0, 0, gun) == EMB_UNIT_PLACED);
  CHECK(status_of(game, 1, 0, gun) == EMB_NONE);
  CHECK(status_of(game, 1, 0, 9999) == EMB_NONE);
  CHECK(near_church(0) == 1);
  CHECK(near_church(1) == 0);
  OK(emb_battle_fire(game.get(), 0, gun, EMB_NONE, nullptr));
  CHECK(status_of(game, 1, 0, gun) == EMB_UNIT_PLACED);
  OK(emb_battle_remove(game.get(), 0, gun, EMB_NONE, nullptr));
  CHECK(status_of(game, 1, 0, gun) == EMB_UNIT_REMOVED);
  OK(emb_battle_spot(game.get(), 0, EMB_NONE, 2, nullptr));
  CHECK(pieces(game, 0, EMB_MODE_OPEN) == std::vector<int32_t>{0, 1, 2, 3});
}

TEST_CASE("Typed calls follow a group along the roads with real dice") {
  const Scenario scenario = load(bundled_json("portville"));
  const Game game = start(scenario, 0, EMB_CHANCE_MANUAL);
  auto* roads = get<emb_roads*>(emb_scenario_roads, scenario.get(), 0);
  const int32_t cavalry = group_called(scenario, 0, "Cavalry");
  const auto town = [&](int32_t viewer) {
    int32_t status = 0;
    int32_t place = 0;
    OK(emb_reserves_where(game.get(), viewer, 0, cavalry, &status, &place, nullptr, nullptr,
                          nullptr));
    return std::string(status == EMB_NONE ? "unknown"
                                          : get<const char*>(emb_roads_name, roads, place));
  };
  CHECK(town(0) == "Twithtown");
  OK(emb_reserves_next_turn(game.get(), nullptr));
  const int32_t roll = 100;
  for (int group = 0; group < 5; ++group) OK(emb_game_roll(game.get(), &roll, 1, nullptr));
  CHECK(town(0) == "Uppenout");
  CHECK(town(1) == "unknown");
  for (int group = 0; group < 5; ++group) OK(emb_game_roll(game.get(), &roll, 1, nullptr));
  CHECK(town(1) == "Middleton");
  emb_roads_free(roads);
}

TEST_CASE("Typed calls release a pooled group and call for another") {
  const Game game = start(load(R"({"table": {"width": 72, "depth": 48}, "sides": [
    {"name": "A", "edge": "south", "units": [{"name": "Foot", "type": "company", "count": 2}],
     "reserves": {"on_table": 0, "arrival": "pool", "needs": "1+"}},
    {"name": "B", "units": [{"name": "Foot", "type": "company"}],
     "reserves": {"on_table": 0, "arrival": "call"}}]})"));
  OK(emb_reserves_call(game.get(), 1, 0, 1, nullptr));
  OK(emb_reserves_next_turn(game.get(), nullptr));
  CHECK(get<int32_t>(emb_game_pending, game.get(), 0) == EMB_DO_RELEASE);
  CHECK(emb_reserves_next_turn(game.get(), nullptr) == EMB_ERROR_RULE);
  OK(emb_reserves_release(game.get(), 0, 1, nullptr));
  CHECK(pieces(game, 0, EMB_MODE_OPEN) == std::vector<int32_t>{1});
  CHECK(pieces(game, 1, EMB_MODE_OPEN) == std::vector<int32_t>{0});
}
