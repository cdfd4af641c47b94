// Owning handles for the tests of the C ABI, which include nothing else of the library's.
#pragma once

#include <embattle/embattle.h>

#include <array>
#include <fstream>
#include <memory>
#include <sstream>
#include <string>

#include "catch.hpp"

using Scenario = std::unique_ptr<emb_scenario, decltype(&emb_scenario_free)>;
using Game = std::unique_ptr<emb_game, decltype(&emb_game_free)>;
using Field = std::unique_ptr<emb_field, decltype(&emb_field_free)>;

#define OK(call) REQUIRE((call) == EMB_OK)

// The last output of a call that must succeed.
template <typename T, typename Function, typename... Arguments>
T get(Function function, Arguments... arguments) {
  T output{};
  OK(function(arguments..., &output, nullptr));
  return output;
}

template <typename Function, typename... Arguments>
std::string text(Function function, Arguments... arguments) {
  auto* output = get<emb_text*>(function, arguments...);
  std::string copy(emb_text_data(output), emb_text_size(output));
  emb_text_free(output);
  return copy;
}

// An action of the umpire's, for one side.
inline std::string for_side(const emb_game* game, int32_t side, const std::string& keys) {
  const Scenario scenario(get<emb_scenario*>(emb_game_scenario, game), emb_scenario_free);
  return R"({"side": ")" + std::string(get<const char*>(emb_side_name, scenario.get(), side)) +
         "\", " + keys + "}";
}

inline emb_status as_umpire(emb_game* game, const std::string& action) {
  return emb_game_apply(game, EMB_UMPIRE, action.data(), action.size(), nullptr, nullptr);
}

inline std::string adding(const emb_game* game, const std::string& profile) {
  return for_side(game, 0, R"("do": "add_unit", "profile": )" + profile);
}

inline std::string json_in(const std::string& path) {
  std::ostringstream json;
  json << std::ifstream(path).rdbuf();
  return json.str();
}

inline std::string bundled_json(const std::string& name) {
  return json_in(SCENARIOS "/" + name + ".json");
}

inline Scenario load(const std::string& json) {
  return {get<emb_scenario*>(emb_scenario_load, json.data(), json.size()), emb_scenario_free};
}

inline Field load_field(const std::string& json) {
  return {get<emb_field*>(emb_field_load, json.data(), json.size()), emb_field_free};
}

inline Game start(const Scenario& scenario, uint64_t seed = 7, int32_t chance = EMB_CHANCE_SEEDED) {
  return {get<emb_game*>(emb_game_new, scenario.get(), seed, uint64_t{0}, chance), emb_game_free};
}

inline int32_t unit_called(const Scenario& scenario, int32_t side, const std::string& name) {
  return get<int32_t>(emb_unit_find, scenario.get(), side, name.data(), name.size());
}

inline int32_t group_called(const Scenario& scenario, int32_t side, const std::string& name) {
  return get<int32_t>(emb_group_find, scenario.get(), side, name.data(), name.size());
}

inline int32_t card(const std::string& name) {
  return get<int32_t>(emb_card_find, name.data(), name.size());
}

constexpr std::array<const char*, 4> kBundled = {"bocage", "crossroads", "portville", "skirmish"};

// Takes the random bot's next action, or else starts a turn. False once that many turns are over.
inline bool play_on(const Game& game, int32_t turns) {
  for (const int32_t side : {0, 1}) {
    const std::string action = text(emb_game_suggest, game.get(), side, "random", uint64_t{0});
    if (action == "null") continue;
    OK(emb_game_apply(game.get(), side, action.data(), action.size(), nullptr, nullptr));
    return true;
  }
  if (get<int32_t>(emb_game_turn, game.get()) == turns) return false;
  OK(emb_reserves_next_turn(game.get(), nullptr));
  return true;
}
