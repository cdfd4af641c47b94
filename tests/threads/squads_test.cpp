#include <embattle/embattle.hpp>
#include <future>
#include <vector>

#include "handles.hpp"

namespace {

constexpr std::string_view kTwoSquads = R"({"format": 2, "table": {"width": 30, "depth": 20},
  "steps": [{"do": "place", "first": "A", "where": {"inside": "own half"}}],
  "sides": [{"name": "A", "edge": "south", "units": [{"name": "Foot", "base": "1in", "models": 2}]},
            {"name": "B", "units": [{"name": "Horse", "base": [2, 1], "models": 3}]}]})";

std::string read_out(const emb::Scenario& scenario) {
  return emb::call(emb_scenario_name, scenario) + emb::call(emb_side_colour, scenario, 1) +
         emb::call(emb_scenario_as_steps, scenario) + emb::call(emb_scenario_assumed, scenario) +
         emb::call(emb_scenario_explain, scenario, 0) +
         emb::call(emb_scenario_odds_supposing, scenario, 0, nullptr, "{}", 3);
}

std::string read_out(const emb::Seat& seat) {
  const std::string action = emb::call(emb_seat_suggest, seat, "planner", nullptr);
  emb::call(emb_seat_check, seat, action);
  std::string all = action + std::to_string(std::get<1>(emb::call(emb_seat_side, seat)));
  for (const auto document : {emb_seat_view, emb_seat_prompts, emb_seat_scene, emb_seat_svg})
    all += emb::call(document, seat);
  return all + emb::call(emb_seat_sample, seat, 3, nullptr) +
         emb::call(emb_seat_outline, seat, R"({"do": "place", "unit": "Foot", "at": [0, 0]})");
}

std::string play_squads(const emb::Scenario& scenario, double x) {
  const emb::Game game = emb::call(emb_game_new, scenario, 1, 0, EMB_CHANCE_SEEDED);
  std::string all =
      emb::call(emb_game_footprint, game, 0, R"({"do": "place", "unit": "Foot", "at": [5, 5]})");
  const std::vector<double> line = {x, 2, x + 1.5, 2};
  emb::call(emb_placement_check_models, game, 0, EMB_MODE_OPEN, 0, line, 0);
  emb::call(emb_placement_place_models, game, 0, EMB_MODE_OPEN, 0, line, 0);
  emb::call(emb_game_autoplay, game, "planner", "tactician:effort=20", 0);
  emb::call(emb_battle_move_models, game, 0, 0, std::vector<double>{x, 4, x + 2, 4}, 0);
  emb::call(emb_game_march, game, 0);
  const emb::Study study = emb::call(emb_study_new, scenario, "random", "random", 1, 0);
  const std::vector<int32_t> figures = {EMB_FIGURE_OBJECTIVE_CONTROL};
  for (const double value : emb::call(emb_study_add_game, study, game, figures))
    all += std::to_string(value);
  for (const double value : emb::call(emb_unit_models, game, 1, 0, 0)) all += std::to_string(value);
  return all + emb::call(emb_game_survey, game);
}

}  // namespace

TEST_CASE("Threads that read one scenario and seat, and play squads, get what they would alone") {
  const emb::Scenario scenario = emb::call(emb_scenario_load, kTwoSquads);
  const emb::Seat seat =
      emb::call(emb_seat_new, emb::call(emb_game_new, scenario, 1, 0, EMB_CHANCE_SEEDED), 0, 1, 0);
  const auto all_of_it = [&](double x) {
    return read_out(scenario) + read_out(seat) + play_squads(scenario, x);
  };
  std::vector<std::pair<double, std::future<std::string>>> results;
  for (const double x : {3, 6, 9, 12})
    results.emplace_back(x, std::async(std::launch::async, all_of_it, x));
  for (auto& [x, result] : results) {
    const std::string together = result.get();
    CHECK(together == all_of_it(x));
  }
}
