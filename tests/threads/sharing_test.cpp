#include <embattle/embattle.hpp>
#include <thread>
#include <vector>

#include "handles.hpp"

namespace {

// Catch2's assertions serve one thread, so a failure here is left to show in the text.
std::string work(const emb_scenario* scenario, const emb_roads* roads, uint64_t seed) {
  std::string all;
  emb_text* output = nullptr;
  const auto add = [&](emb_status status) {
    all += status == EMB_OK ? emb_text_data(output) : "FAILED";
    emb_text_free(std::exchange(output, nullptr));
  };
  emb_game* game = nullptr;
  add(emb_game_new(scenario, seed, 0, EMB_CHANCE_SEEDED, &game, nullptr));
  add(emb_game_autoplay(game, "planner", "random", 3, nullptr));
  add(emb_game_undo(game, EMB_UMPIRE, nullptr));
  add(emb_game_svg(game, 0, &output, nullptr));
  add(emb_game_scene(game, 0, &output, nullptr));
  add(emb_game_view(game, 1, &output, nullptr));
  add(emb_scenario_odds(scenario, 0, nullptr, 0, 5, &output, nullptr));
  const std::size_t save = all.size();
  add(emb_game_save(game, &output, nullptr));
  emb_game_free(std::exchange(game, nullptr));
  add(emb_game_restore(&all[save], all.size() - save, &game, nullptr));
  emb_game_free(game);
  add(emb_roads_json(roads, &output, nullptr));
  int64_t moves = 0;
  add(emb_roads_quantile(roads, 0, 0.99, &moves, nullptr));
  return all + std::to_string(moves);
}

// Drags side 0's first unit, by every call that can, at each moment of a game.
std::string drag_about(const emb_scenario* scenario, uint64_t seed) {
  std::string all;
  emb_error* error = nullptr;
  emb_text* rings = nullptr;
  int32_t found = 0;
  double x = 0, y = 0;
  const auto add = [&](emb_status status) {
    all += status == EMB_OK ? "OK" : emb_error_obstacle(error, EMB_OBSTACLE_ID);
    all += std::to_string(x) + std::to_string(y) + std::to_string(emb_error_amount(error));
    all += emb_text_data(rings);
    emb_error_free(std::exchange(error, nullptr));
    emb_text_free(std::exchange(rings, nullptr));
  };
  emb_game* game = nullptr;
  const char* name = "";
  emb_game_new(scenario, seed, 0, EMB_CHANCE_SEEDED, &game, nullptr);
  emb_unit_name(scenario, 0, 0, &name, nullptr);
  const std::string place =
      R"({"do": "place", "at": [1, 1], "unit": ")" + std::string(name) + "\"}";
  for (const char* bot : {static_cast<const char*>(nullptr), "random"}) {
    emb_game_autoplay(game, bot, "random", 0, nullptr);
    add(emb_placement_nearest(game, 0, EMB_MODE_OPEN, 0, 1, 1, 0, EMB_NOW, &found, &x, &y, &error));
    add(emb_game_nearest(game, 0, place.data(), place.size(), EMB_PREVIEW, &found, &x, &y, &error));
    add(emb_game_outline(game, 0, place.data(), place.size(), EMB_PREVIEW, &rings, &error));
    add(emb_game_preview(game, 0, place.data(), place.size(), &error));
    add(emb_battle_move_check(game, 0, 0, EMB_NONE, 0, 0, 0, &error));
    add(emb_battle_move_nearest(game, 0, 0, EMB_NONE, 0, 0, 0, &found, &x, &y, &error));
    add(emb_battle_move_outline(game, 0, 0, EMB_NONE, 0, &rings, &error));
  }
  emb_game_free(game);
  return all;
}

}  // namespace

TEST_CASE("Threads that share a scenario and a road table get what they would alone") {
  const Scenario scenario = load(bundled_json(GENERATE(from_range(kBundled))));
  auto* roads = get<emb_roads*>(emb_scenario_roads, load(bundled_json("portville")).get(), 0);
  std::array<std::string, 4> results;
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (std::size_t seed = 0; seed < results.size(); ++seed)
    threads.emplace_back([&, seed] { results[seed] = work(scenario.get(), roads, seed); });
  for (std::thread& thread : threads) thread.join();
  for (std::size_t seed = 0; seed < results.size(); ++seed) {
    CHECK(results[seed] == work(scenario.get(), roads, seed));
    CHECK(results[seed].find("FAILED") == std::string::npos);
  }
  emb_roads_free(roads);
}

TEST_CASE("Threads that share a seat get what they would alone") {
  const Game game = start(load(bundled_json(GENERATE(from_range(kBundled)))));
  OK(emb_game_autoplay(game.get(), "random", "random", 1, nullptr));
  auto* seat = get<emb_seat*>(emb_seat_new, game.get(), 1, uint64_t{1}, uint64_t{0});
  const auto imagine = [seat](uint64_t seed) {
    emb_game* imagined = nullptr;
    emb_text* view = nullptr;
    emb_seat_imagine(seat, seed, &imagined, nullptr);
    emb_game_autoplay(imagined, "random", "random", 1, nullptr);
    emb_game_view(imagined, EMB_UMPIRE, &view, nullptr);
    std::string told = emb_text_data(view);
    emb_text_free(view);
    emb_game_free(imagined);
    return told;
  };
  std::array<std::string, 4> results;
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (std::size_t seed = 0; seed < results.size(); ++seed)
    threads.emplace_back([&, seed] { results[seed] = imagine(seed); });
  for (std::thread& thread : threads) thread.join();
  for (std::size_t seed = 0; seed < results.size(); ++seed) {
    CHECK(results[seed] == imagine(seed));
    CHECK_FALSE(results[seed].empty());
  }
  emb_seat_free(seat);
}

TEST_CASE("Threads that change clones of one changed game get what they would alone") {
  const Game game = start(load(bundled_json("skirmish")));
  const std::string first = R"({"name": "Imp", "type": "troop"})";
  OK(emb_game_autoplay(game.get(), "random", "random", 0, nullptr));
  OK(as_umpire(game.get(), adding(game.get(), first)));
  const emb::Scenario skirmish = emb::call(emb_game_scenario, game.get());
  const std::string back = for_side(
      game.get(), 1,
      R"("do": "return_to_reserve", "unit": ")" + emb::call(emb_unit_name, skirmish, 1, 0) + '"');
  const auto change = [&](emb_game* own, std::size_t number) {
    std::string all;
    emb_text* output = nullptr;
    const auto add = [&](emb_status status) {
      all += status == EMB_OK ? emb_text_data(output) : "FAILED";
      emb_text_free(std::exchange(output, nullptr));
    };
    const std::string unit = R"({"type": "troop", "name": "Imp )" + std::to_string(number) + "\"}";
    add(as_umpire(own, R"({"do": "add_unit", "side": "Blue", "profile": )" + unit + "}"));
    add(as_umpire(own,
                  R"({"do": "add_feature", "feature": {"kind": "hill", "circle": [20, 20, 2]}})"));
    add(emb_battle_remove(own, 1, 0, EMB_NONE, nullptr));
    add(as_umpire(own, back));
    emb_scenario* roster = nullptr;
    add(emb_game_roster(own, &roster, nullptr));
    emb_scenario_free(roster);
    add(emb_game_story(own, 0, 0, &output, nullptr));
    add(emb_game_view_after(own, 0, number, &output, nullptr));
    add(emb_game_scene_after(own, 0, number, &output, nullptr));
    add(emb_game_svg_after(own, 0, number, &output, nullptr));
    add(emb_game_replay(own, 1, &output, nullptr));
    emb_game_free(own);
    return all;
  };
  const auto clone = [&] { return get<emb_game*>(emb_game_clone, game.get()); };
  std::array<std::string, 4> results;
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (std::size_t i = 0; i < results.size(); ++i)
    threads.emplace_back([&, i, own = clone()] { results[i] = change(own, i); });
  for (std::thread& thread : threads) thread.join();
  for (std::size_t i = 0; i < results.size(); ++i) {
    CHECK(results[i] == change(clone(), i));
    CHECK(results[i].find("FAILED") == std::string::npos);
  }
}

TEST_CASE("Threads that snap, and share a seat to do so, get what they would alone") {
  const Scenario scenario = load(R"({"format": 2, "table": {"width": 30, "depth": 20},
    "steps": [{"do": "place", "first": "A", "where": {"inside": "own half"}}],
    "sides": [{"name": "A", "edge": "south", "units": [{"name": "Foot", "base": "3in"}]},
              {"name": "B", "units": [{"name": "Horse", "base": [2, 1], "count": 4}]}]})");
  auto* seat = get<emb_seat*>(emb_seat_new, start(scenario).get(), 0, uint64_t{1}, uint64_t{0});
  const auto snap = [&](uint64_t seed) {
    const std::string action = R"({"do": "place", "unit": "Foot", "at": [9, 19]})";
    int32_t found = 0;
    double x = 0, y = 0;
    emb_seat_nearest(seat, action.data(), action.size(), &found, &x, &y, nullptr);
    return std::pair(y, drag_about(scenario.get(), seed));
  };
  std::array<std::pair<double, std::string>, 4> results;
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (std::size_t seed = 0; seed < results.size(); ++seed)
    threads.emplace_back([&, seed] { results[seed] = snap(seed); });
  for (std::thread& thread : threads) thread.join();
  for (std::size_t seed = 0; seed < results.size(); ++seed) {
    CHECK(results[seed] == snap(seed));
    CHECK(results[seed].first == 8.5);
    CHECK(results[seed].second.find("[[[") != std::string::npos);
  }
  emb_seat_free(seat);
}
