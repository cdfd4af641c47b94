// A scenario that loads must load again as written out, and be fit to play and draw.
#include "checks.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Scenario scenario = load(text_of(data, size));
  if (!scenario) return 0;
  const std::string written = text(emb_scenario_json, scenario.get());
  const Scenario again = load(written);
  require(again && text(emb_scenario_json, again.get()) == written, "it loads as written out");
  require(!text(emb_scenario_ground, scenario.get()).empty(), "it has ground");
  require(!text(emb_scenario_explain, scenario.get(), EMB_UMPIRE).empty(), "it is explained");
  const std::string steps = text(emb_scenario_as_steps, scenario.get());
  require(steps.empty() || load(steps), "it loads as steps");
  for (const std::int32_t side : {0, 1}) {
    std::int32_t units = 0;
    works(emb_unit_count, scenario.get(), side, &units);
    if (units > 40) return 0;  // a crowd would only slow the search
  }
  const Game game = start(scenario, EMB_CHANCE_SEEDED);
  if (!game) return 0;
  works(emb_game_autoplay, game.get(), "planner", "random", 2);
  text(emb_game_odds, game.get(), EMB_UMPIRE, static_cast<std::int32_t>(size % 2), nullptr, 0U, 3);
  require(!text(emb_game_svg, game.get(), EMB_UMPIRE).empty(), "it has a map");
  require_it_reopens(game);
  return 0;
}
