// Owning handles for the tests of the C ABI, which include nothing else of the library's.
#pragma once

#include <embattle/embattle.h>

#include <fstream>
#include <memory>
#include <sstream>
#include <string>

#include "catch.hpp"

using Scenario = std::unique_ptr<emb_scenario, decltype(&emb_scenario_free)>;
using Game = std::unique_ptr<emb_game, decltype(&emb_game_free)>;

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

inline std::string bundled_json(const std::string& name) {
  std::ostringstream json;
  json << std::ifstream(SCENARIOS "/" + name + ".json").rdbuf();
  return json.str();
}

inline Scenario load(const std::string& json) {
  return {get<emb_scenario*>(emb_scenario_load, json.data(), json.size()), emb_scenario_free};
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
