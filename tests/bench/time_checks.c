/* time_checks SCENARIO: sets up seed 7 until 12 units are down. Then, for each count read from
 * its input, makes that many placement checks at scattered points and prints how many were legal.
 */
#include <embattle/embattle.h>
#include <stdio.h>
#include <stdlib.h>

static int32_t side_to_act(const emb_game* game) {
  int32_t decision = EMB_NONE;
  emb_game_pending(game, 0, &decision, NULL);
  return decision == EMB_NONE ? 1 : 0;
}

int main(int argc, char** argv) {
  static char json[1 << 16];
  FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL) return 2;
  const size_t size = fread(json, 1, sizeof json, file);
  fclose(file);
  emb_scenario* scenario = NULL;
  emb_game* game = NULL;
  if (emb_scenario_load(json, size, &scenario, NULL) != EMB_OK ||
      emb_game_new(scenario, 7, 0, EMB_CHANCE_SEEDED, &game, NULL) != EMB_OK ||
      emb_placement_choose_edge(game, side_to_act(game), EMB_EDGE_SOUTH, NULL) != EMB_OK) {
    return 1;
  }
  int32_t side = 0, decision = 0, mode = 0, unit = 0;
  double x = 0, y = 0, facing = 0;
  for (int down = 0; down <= 12; ++down) {
    side = side_to_act(game);
    emb_placement_suggest(game, side, "random", 0, &decision, &mode, &unit, &x, &y, &facing, NULL);
    if (down < 12 &&
        emb_placement_place(game, side, mode, unit, x, y, facing, NULL, NULL) != EMB_OK)
      return 1;
  }

  /* The points are all on the unit's own half, so no check is cut short. */
  const double south = y < 24 ? 1 : 25;
  char line[32];
  while (fgets(line, sizeof line, stdin) != NULL) {
    long legal = 0;
    for (long i = strtol(line, NULL, 10); i > 0; --i) {
      x = 2 + (double)(i % 997) * 0.068;
      y = south + (double)(i % 211) * 0.104;
      legal += emb_placement_check(game, side, mode, unit, x, y, facing, NULL) == EMB_OK;
    }
    printf("%ld\n", legal);
    fflush(stdout);
  }
  emb_game_free(game);
  emb_scenario_free(scenario);
  return 0;
}
