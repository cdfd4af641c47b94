#include <array>
#include <tuple>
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
  OK(emb_unit_where(game.get(), viewer, side, unit, &status, nullptr, nullptr, nullptr, nullptr,
                    nullptr));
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
  OK(emb_placement_place(game.get(), 0, EMB_MODE_OPEN, garrison, 5, 5, 180, nullptr, nullptr));
  for (const int32_t unit : pieces(game, 1, EMB_MODE_OPEN))
    OK(emb_placement_set_aside(game.get(), 1, unit, nullptr));

  emb_error* error = nullptr;
  CHECK(emb_placement_check(game.get(), 0, EMB_MODE_OPEN, 0, 36, 24.35, 180, &error) ==
        EMB_ERROR_RULE);
  CHECK(emb_error_reason(error) == std::string("wrong_half"));
  CHECK(emb_error_rule(error) == std::string("C10"));
  CHECK(emb_error_message(error) == std::string("Life Guard crosses the mid line by 0.4 in."));
  emb_error_free(error);

  OK(emb_placement_place(game.get(), 0, EMB_MODE_OPEN, 0, 36, 24.75, 180, nullptr, nullptr));
  CHECK(get<int32_t>(emb_placement_budget, game.get(), 0) ==
        9 - get<int32_t>(emb_unit_cost, scenario.get(), 0, 0));
  int32_t status = 0;
  int32_t mode = 0;
  std::array<double, 3> pose{};
  OK(emb_unit_where(game.get(), 1, 0, 0, &status, &mode, pose.data(), &pose[1], &pose[2], nullptr));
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
  OK(emb_placement_orders(game.get(), 1, nullptr, 0, EMB_ENTRY_LEFT, nullptr));
  const int32_t gun = unit_called(scenario, 0, "PaK 40");
  OK(emb_placement_place(game.get(), 0, EMB_MODE_DUG_IN, gun, 33, 34, 180, nullptr, nullptr));
  OK(emb_placement_place(game.get(), 0, EMB_MODE_BLIND, EMB_DUMMY, 50, 44, 180, nullptr, nullptr));
  OK(emb_placement_place(game.get(), 0, EMB_MODE_BLIND,
                         get<int32_t>(emb_unit_group, scenario.get(), 0, 0), 40, 44, 180, nullptr,
                         nullptr));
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
  constexpr int32_t kMiddleton = 7;  // after six towns and Portville
  const int32_t cavalry = group_called(scenario, 0, "Cavalry");
  const auto town = [&](int32_t viewer) {
    int32_t status = 0;
    int32_t place = 0;
    OK(emb_group_where(game.get(), viewer, 0, cavalry, &status, &place, nullptr, nullptr, nullptr));
    return std::string(status == EMB_NONE ? "unknown"
                                          : get<const char*>(emb_roads_name, roads, place));
  };
  const auto entry_x = [&](int32_t viewer) {
    int32_t known = 0;
    double x = -1;
    OK(emb_entry_where(game.get(), viewer, 0, kMiddleton, &known, &x, nullptr, nullptr));
    CHECK((known == 1) == (x >= 0));
    return x;
  };
  CHECK(town(0) == "Twithtown");
  CHECK(entry_x(0) == 36);
  CHECK(entry_x(1) == -1);
  std::array<double, 3> by_turn{};
  CHECK(emb_group_odds(game.get(), 1, 0, cavalry, 3, by_turn.data(), 3, nullptr, nullptr) ==
        EMB_ERROR_RULE);
  OK(emb_group_odds(game.get(), 0, 0, cavalry, 3, by_turn.data(), 3, nullptr, nullptr));
  CHECK(by_turn[0] == 0);
  CHECK(by_turn[1] == Approx(0.67 * 0.34));

  int32_t count = -1;
  OK(emb_game_roll_due(game.get(), &count, nullptr, nullptr, nullptr, nullptr, nullptr));
  CHECK(count == 0);
  OK(emb_reserves_next_turn(game.get(), nullptr));
  const char* dice = nullptr;
  int32_t purpose = 0;
  int32_t side = 1;
  const auto first = get<int32_t>(emb_game_roll_due, game.get(), &count, &dice, &purpose, &side);
  CHECK(get<int32_t>(emb_game_pending, game.get(), EMB_UMPIRE) == EMB_DO_ROLL);
  CHECK(std::array{count, purpose, side} == std::array{1, EMB_ROLL_ROAD, 0});
  CHECK(first == group_called(scenario, 0, "Sister Regiment"));
  CHECK(dice == std::string("d100"));
  CHECK(get<const char*>(emb_roads_dice, roads) == std::string("d100"));
  CHECK(get<size_t>(emb_roads_starts, roads, nullptr, size_t{0}) == 3);
  const int32_t roll = 100;
  for (int group = 0; group < 5; ++group) OK(emb_game_roll(game.get(), &roll, 1, nullptr));
  CHECK(town(0) == "Uppenout");
  CHECK(town(1) == "unknown");
  for (int group = 0; group < 5; ++group) OK(emb_game_roll(game.get(), &roll, 1, nullptr));
  CHECK(town(1) == "Middleton");
  CHECK(entry_x(1) == 36);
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

TEST_CASE("Typed calls give all that a host needs to draw blinds, and say when one is blocked") {
  const Scenario scenario = load(R"({"table": {"width": 60, "depth": 40},
    "deployment": {"order": "sides", "blind_base": {"oval": [3, 2]}},
    "terrain": [{"kind": "woods", "rect": [20, 30, 30, 40]}], "sides": [
    {"name": "A", "edge": "south", "defender": true, "conceal": ["blind"], "dummies": 1,
     "units": [{"name": "Foot", "type": "battalion"}, {"name": "Horse", "type": "troop"}],
     "groups": [{"name": "Foot", "reserve": true}], "reserves": {"flank": true}},
    {"name": "B", "conceal": ["hidden"], "units": [{"name": "Foot", "type": "company"}]}]})");
  double across = 0;
  int32_t shape = 0;
  CHECK(get<double>(emb_scenario_table, scenario.get(), &across) == 40);
  CHECK(across == 60);
  CHECK(get<double>(emb_unit_base, scenario.get(), 0, 0, &shape, &across) == 1);
  CHECK(std::pair{shape, across} == std::pair{EMB_BASE_RECTANGLE, 4.0});
  CHECK(get<double>(emb_blind_base, scenario.get(), &shape, &across) == 2);
  CHECK(std::pair{shape, across} == std::pair{EMB_BASE_OVAL, 3.0});

  const Game game = start(scenario, 0, EMB_CHANCE_MANUAL);
  const std::array<int32_t, 2> roll_off = {6, 1};
  OK(emb_game_roll(game.get(), roll_off.data(), roll_off.size(), nullptr));
  CHECK(emb_placement_orders(game.get(), 0, nullptr, 0, EMB_ENTRY_EDGE, nullptr) ==
        EMB_ERROR_ARGUMENT);
  OK(emb_placement_orders(game.get(), 0, nullptr, 0, EMB_ENTRY_RIGHT, nullptr));
  CHECK(text(emb_game_view, game.get(), 0).find(R"("flank":{"A":"right"})") != std::string::npos);
  const auto place = [&](int32_t side, int32_t mode, int32_t piece, double x, double y) {
    return get<int32_t>(emb_placement_place, game.get(), side, mode, piece, x, y, 0.0);
  };
  CHECK(place(0, EMB_MODE_BLIND, EMB_DUMMY, 20, 5) == 0);
  CHECK(place(0, EMB_MODE_BLIND, 1, 30, 5) == 0);
  CHECK(place(1, EMB_MODE_HIDDEN, 0, 25, 35) == 0);
  CHECK(get<int32_t>(emb_blind_count, game.get(), 0) == 2);
  CHECK(get<int32_t>(emb_blind_count, game.get(), 1) == 0);

  const auto blind = [&](int32_t viewer, int32_t number) {
    std::tuple<int32_t, int32_t, double> known;
    auto& [status, group, x] = known;
    OK(emb_blind_where(game.get(), viewer, 0, number, &status, &group, &x, nullptr, nullptr,
                       nullptr));
    return known;
  };
  CHECK(blind(0, 1) == std::tuple{EMB_UNIT_PLACED, EMB_DUMMY, 20.0});
  CHECK(blind(0, 2) == std::tuple{EMB_UNIT_PLACED, 1, 30.0});
  CHECK(blind(1, 1) == std::tuple{EMB_UNIT_PLACED, EMB_NONE, 20.0});
  CHECK(blind(1, 2) == std::tuple{EMB_UNIT_PLACED, EMB_NONE, 30.0});
  CHECK(blind(0, 3) == std::tuple{EMB_NONE, 0, 0.0});
  CHECK(get<int32_t>(emb_battle_move, game.get(), 0, EMB_NONE, 2, 25.0, 35.0, 0.0) == 1);
  CHECK(std::get<2>(blind(1, 2)) == 30);
  CHECK(get<int32_t>(emb_battle_move, game.get(), 0, EMB_NONE, 2, 25.0, 25.0, 0.0) == 0);
  CHECK(std::get<2>(blind(1, 2)) == 25);
}
