// The umpire's changes and the story, as a host in C has them.
#include <string>

#include "handles.hpp"

namespace {

constexpr const char* kTwoAndOne = R"({"table": {"width": 48, "depth": 36}, "sides": [
  {"name": "A", "edge": "south", "units": [
    {"name": "Foot", "type": "company", "group": "Van", "at": [10, 5]},
    {"name": "Guns", "type": "battery", "group": "Van", "at": [20, 5]}]},
  {"name": "B", "units": [{"name": "Horse", "type": "troop", "at": [10, 30]}]}]})";

emb_status add(const Game& game, const std::string& profile) {
  return as_umpire(game.get(), adding(game.get(), profile));
}

Scenario roster_of(const Game& game) {
  return {get<emb_scenario*>(emb_game_roster, game.get()), emb_scenario_free};
}

bool holds(const std::string& whole, const char* part) {
  return whole.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("An added unit takes the next index, and the enemy's indices keep their meaning") {
  const Game game = start(load(kTwoAndOne));
  OK(add(game, R"({"name": "Imp", "type": "troop", "at": [30, 18]})"));
  CHECK(unit_called(roster_of(game), 0, "Imp") == 2);
  CHECK(group_called(roster_of(game), 0, "Imp") == 1);
  OK(emb_battle_remove(game.get(), 1, 0, EMB_NONE, nullptr));
  CHECK(holds(text(emb_game_story, game.get(), EMB_PUBLIC, size_t{0}), "B: Horse is removed"));

  CHECK(add(game, R"({"name": "Imp", "type": "troop"})") == EMB_ERROR_INPUT);
  CHECK(add(game, R"({"name": "Elf", "type": "troop", "at": [30, 18]})") == EMB_ERROR_RULE);
  CHECK(add(game, R"({"name": "Elf", "type": "troop"})") == EMB_OK);
}

TEST_CASE("A returned unit keeps its index, and has a group of its own") {
  const Game game = start(load(kTwoAndOne));
  const std::string back =
      R"({"do": "return_to_reserve", "side": "A", "unit": "Guns", "delay": 3})";
  CHECK(as_umpire(game.get(), back) == EMB_ERROR_RULE);
  OK(emb_battle_remove(game.get(), 0, 1, EMB_NONE, nullptr));
  OK(as_umpire(game.get(), back));
  CHECK(unit_called(roster_of(game), 0, "Guns") == 1);
  CHECK(group_called(roster_of(game), 0, "Guns") == 1);
  int32_t status = EMB_NONE;
  int32_t ready = EMB_NONE;
  OK(emb_group_where(game.get(), 0, 0, 1, &status, nullptr, nullptr, &ready, nullptr));
  CHECK(status == EMB_GROUP_RESERVE);
  CHECK(ready == 3);
}

TEST_CASE("A roster outlives an undo and its game, and starts no game") {
  Game game = start(load(kTwoAndOne));
  OK(add(game, R"({"name": "Imp", "type": "troop"})"));
  const Scenario roster = roster_of(game);
  OK(emb_game_undo(game.get(), EMB_UMPIRE, nullptr));
  CHECK(get<int32_t>(emb_unit_count, roster_of(game).get(), 0) == 2);
  game.reset();
  CHECK(unit_called(roster, 0, "Imp") == 2);
  emb_game* other = nullptr;
  CHECK(emb_game_new(roster.get(), 1, 0, EMB_CHANCE_SEEDED, &other, nullptr) == EMB_ERROR_INPUT);
}

TEST_CASE("A host gets the news in words, and the table as it was before") {
  const Game game = start(load(kTwoAndOne));
  const std::string events = text(emb_game_events, game.get(), 1, size_t{0});
  size_t had = 0;
  for (size_t at = 0; (at = events.find(R"("event":)", at)) != std::string::npos; ++at) ++had;
  const std::string view = text(emb_game_view, game.get(), 1);
  const std::string scene = text(emb_game_scene, game.get(), 1);
  const std::string map = text(emb_game_svg, game.get(), 1);

  const std::string wreck = R"({"name": "Wreck", "kind": "impassable", "circle": [30, 18, 1]})";
  OK(as_umpire(game.get(), R"({"do": "add_feature", "feature": )" + wreck + "}"));
  const std::string news = text(emb_game_story, game.get(), 1, had);
  CHECK(holds(news, "Added to the table: Wreck"));
  CHECK_FALSE(holds(news, "Horse"));
  CHECK(text(emb_game_view_after, game.get(), 1, had) == view);
  CHECK(text(emb_game_scene_after, game.get(), 1, had) == scene);
  CHECK(text(emb_game_svg_after, game.get(), 1, had) == map);
  CHECK(holds(text(emb_game_scene_after, game.get(), 1, had + 1), "Wreck"));
}
