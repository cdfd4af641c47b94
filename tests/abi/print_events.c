/* print_events SCENARIO SEEDS TURNS: lets the random bot play each seed from 0, and prints the
 * umpire's events, one game to a line. */
#include <embattle/embattle.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  static char json[1 << 16];
  FILE* file = argc == 4 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL) return 2;
  const size_t size = fread(json, 1, sizeof json, file);
  fclose(file);

  emb_scenario* scenario = NULL;
  if (emb_scenario_load(json, size, &scenario, NULL) != EMB_OK) return 1;
  const int32_t turns = (int32_t)strtol(argv[3], NULL, 10);
  for (uint64_t seed = 0; seed < strtoull(argv[2], NULL, 10); ++seed) {
    emb_game* game = NULL;
    emb_text* events = NULL;
    if (emb_game_new(scenario, seed, 0, EMB_CHANCE_SEEDED, &game, NULL) != EMB_OK ||
        emb_game_autoplay(game, "random", "random", turns, NULL) != EMB_OK ||
        emb_game_events(game, EMB_UMPIRE, 0, &events, NULL) != EMB_OK) {
      return 1;
    }
    puts(emb_text_data(events));
    emb_text_free(events);
    emb_game_free(game);
  }
  emb_scenario_free(scenario);
  return 0;
}
