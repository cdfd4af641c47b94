// The first byte picks a game, and each line after it is an action of the umpire's, or "undo".
#include <vector>

#include "checks.hpp"

namespace {

// Of each bundled scenario, and of one with every step: a new game, a new one with real dice, and
// one in battle.
std::vector<Game> beginnings() {
  std::vector<Game> games;
  for (const char* path : {SCENARIOS "/bocage.json", SCENARIOS "/crossroads.json",
                           SCENARIOS "/portville.json", SCENARIOS "/skirmish.json", EVERY_STEP}) {
    const Scenario scenario = load(contents_of(path));
    for (const std::int32_t chance : {EMB_CHANCE_SEEDED, EMB_CHANCE_MANUAL, EMB_CHANCE_SEEDED})
      games.push_back(start(scenario, chance));
    works(emb_game_autoplay, games.back().get(), "random", "random", 1);
  }
  return games;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<Game> games = beginnings();
  if (size == 0) return 0;
  emb_game* copy = nullptr;
  works(emb_game_clone, games[static_cast<std::uint8_t>(data[0] - 'a') % games.size()].get(),
        &copy);
  const Game game(copy, emb_game_free);
  std::istringstream lines(text_of(data + 1, size - 1));
  for (std::string line; std::getline(lines, line);) {
    if (line.rfind("undo", 0) == 0) {
      works(emb_game_undo, copy,
            line == "undo" ? EMB_UMPIRE : static_cast<std::int32_t>(line.size() % 2));
      continue;
    }
    const bool legal = works(emb_game_check, copy, EMB_UMPIRE, line.data(), line.size());
    require(works(emb_game_apply, copy, EMB_UMPIRE, line.data(), line.size(), nullptr) == legal,
            "check agrees with apply");
  }
  for (const std::int32_t side : {0, 1}) {
    const std::string hint = text(emb_game_suggest, copy, side, "random", 0U);
    require(hint.empty() || hint == "null" ||
                works(emb_game_check, copy, side, hint.data(), hint.size()),
            "a hint is legal");
    text(emb_game_odds, copy, side, side, nullptr, 0U, 2);
  }
  require_it_reopens(game);
  return 0;
}
