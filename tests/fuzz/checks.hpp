// What must hold whatever a reader is given. A breach aborts, which is how libFuzzer hears of it.
#pragma once

#include <embattle/embattle.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <sstream>
#include <string>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

using Scenario = std::unique_ptr<emb_scenario, decltype(&emb_scenario_free)>;
using Game = std::unique_ptr<emb_game, decltype(&emb_game_free)>;

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", what);
  std::abort();
}

// A call may refuse its input, but must then say why.
template <typename Function, typename... Arguments>
bool works(Function function, Arguments... arguments) {
  emb_error* error = nullptr;
  const emb_status status = function(arguments..., &error);
  require(status == EMB_OK || status == EMB_ERROR_INPUT || status == EMB_ERROR_RULE ||
              status == EMB_ERROR_UNSOLVED,
          emb_error_message(error));
  require((status == EMB_OK) == (*emb_error_message(error) == 0), "a failure has a message");
  emb_error_free(error);
  return status == EMB_OK;
}

// Empty if the call is refused.
template <typename Function, typename... Arguments>
std::string text(Function function, Arguments... arguments) {
  emb_text* output = nullptr;
  works(function, arguments..., &output);
  std::string copy(emb_text_data(output), emb_text_size(output));
  emb_text_free(output);
  return copy;
}

inline std::string text_of(const std::uint8_t* data, std::size_t size) {
  return {data, data + size};
}

inline std::string contents_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  require(file.good(), path.c_str());
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents.str();
}

// Each of these is null if it is refused.
inline Scenario load(const std::string& json) {
  emb_scenario* scenario = nullptr;
  works(emb_scenario_load, json.data(), json.size(), &scenario);
  return {scenario, emb_scenario_free};
}

inline Game start(const Scenario& scenario, std::int32_t chance) {
  emb_game* game = nullptr;
  works(emb_game_new, scenario.get(), 7U, 0U, chance, &game);
  return {game, emb_game_free};
}

inline Game restore(const std::string& json) {
  emb_game* game = nullptr;
  works(emb_game_restore, json.data(), json.size(), &game);
  return {game, emb_game_free};
}

inline std::string told(const Game& game, std::int32_t viewer) {
  return text(emb_game_events, game.get(), viewer, 0U) + text(emb_game_view, game.get(), viewer) +
         text(emb_game_prompts, game.get(), viewer);
}

inline void require_it_reopens(const Game& game) {
  const Game again = restore(text(emb_game_save, game.get()));
  require(again != nullptr, "a save opens");
  require(told(again, EMB_UMPIRE) == told(game, EMB_UMPIRE), "replay equals play");
}
