/* Plays crossroads to its fifth objective, captures one, and prints the odds on Portville's roads.
 * It uses only typed calls, so it needs no JSON library.
 *
 *   crossroads crossroads.json portville.json
 */
#include <embattle/embattle.h>
#include <stdio.h>
#include <stdlib.h>

static emb_error* error;

static void must(emb_status status) {
  if (status == EMB_OK) return;
  fprintf(stderr, "%s\n", emb_error_message(error));
  emb_error_free(error);
  exit(1);
}

static emb_scenario* load(const char* path) {
  static char json[1 << 16];
  FILE* file = fopen(path, "rb");
  if (file == NULL) {
    perror(path);
    exit(1);
  }
  const size_t size = fread(json, 1, sizeof json, file);
  fclose(file);
  emb_scenario* scenario = NULL;
  must(emb_scenario_load(json, size, &scenario, &error));
  return scenario;
}

static const char* side_name(const emb_scenario* scenario, int32_t side) {
  const char* name = NULL;
  must(emb_side_name(scenario, side, &name, &error));
  return name;
}

/* A real host would ask its player here, and test his answer with emb_placement_check. */
static void place_unit(const emb_scenario* scenario, emb_game* game, int32_t side) {
  int32_t decision = 0, mode = 0, unit = 0, budget = 0;
  double x = 0, y = 0, facing = 0;
  const char* name = NULL;
  must(emb_placement_suggest(game, side, "random", 0, &decision, &mode, &unit, &x, &y, &facing,
                             &error));
  if (decision == EMB_DO_DONE) {
    must(emb_placement_done(game, side, &error));
    return;
  }
  must(emb_placement_budget(game, side, &budget, &error));
  must(emb_placement_place(game, side, mode, unit, x, y, facing, NULL, &error));
  must(emb_unit_name(scenario, side, unit, &name, &error));
  printf("%-6s with %2d points: %s at (%.1f, %.1f)\n", side_name(scenario, side), (int)budget, name,
         x, y);
}

static void place_objective(emb_game* game, int32_t side) {
  int32_t site = 0, unit = 0, number = 0, card = 0;
  double x = 0, y = 0;
  const char* name = "face down";
  must(emb_objective_suggest(game, side, "random", 0, &site, &unit, &x, &y, &error));
  must(emb_objective_place(game, side, site, unit, x, y, &error));
  must(emb_objective_count(game, &number, &error));
  must(
      emb_objective_where(game, EMB_PUBLIC, number, NULL, &x, &y, NULL, NULL, &card, NULL, &error));
  if (card != EMB_NONE) must(emb_card_name(card, &name, &error));
  printf("Objective %d, %s, at (%.1f, %.1f)\n", (int)number, name, x, y);
}

static void set_up(const emb_scenario* scenario, emb_game* game) {
  for (int32_t turn = EMB_NONE; turn == EMB_NONE; must(emb_game_turn(game, &turn, &error))) {
    for (int32_t side = 0; side < 2; ++side) {
      int32_t decision = EMB_NONE;
      must(emb_game_pending(game, side, &decision, &error));
      if (decision == EMB_DO_CHOOSE_EDGE)
        must(emb_placement_choose_edge(game, side, EMB_EDGE_SOUTH, &error));
      if (decision == EMB_DO_PLACE) place_unit(scenario, game, side);
      if (decision == EMB_DO_PLACE_OBJECTIVE) place_objective(game, side);
    }
  }
}

static void capture(const emb_scenario* scenario, emb_game* game, int32_t number) {
  int32_t holder = 0, restore = 0, losses = 0;
  must(emb_objective_where(game, EMB_UMPIRE, number, NULL, NULL, NULL, NULL, &holder, NULL, NULL,
                           &error));
  must(emb_objective_capture(game, 1 - holder, number, &restore, &losses, &error));
  printf("%s takes objective %d, restoring %d and inflicting %d\n", side_name(scenario, 1 - holder),
         (int)number, (int)restore, (int)losses);
}

static void print_odds(const emb_roads* roads) {
  int32_t towns = 0, entries = 0, per_turn = 0;
  must(emb_roads_size(roads, &towns, &entries, &per_turn, &error));
  puts("Chance of reaching an entry by turns 1 to 4:");
  for (int32_t town = 0; town < towns; ++town) {
    double rows[256];
    size_t count = 0;
    const char* name = NULL;
    must(emb_roads_name(roads, town, &name, &error));
    must(emb_roads_odds(roads, town, 4 * per_turn, rows, 256, &count, &error));
    printf("  %-12s", name);
    /* There is a row for each move, and its first column is for any entry. */
    for (int32_t turn = 1; turn <= 4; ++turn) {
      printf(" %.4f", rows[(size_t)(turn * per_turn - 1) * (size_t)(entries + 1)]);
    }
    putchar('\n');
  }
}

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("usage: crossroads crossroads.json portville.json\n", stderr);
    return 2;
  }
  emb_scenario* crossroads = load(argv[1]);
  emb_scenario* portville = load(argv[2]);
  emb_game* game = NULL;
  emb_roads* roads = NULL;

  must(emb_game_new(crossroads, 7, 0, EMB_CHANCE_SEEDED, &game, &error));
  set_up(crossroads, game);
  capture(crossroads, game, 5);
  must(emb_scenario_roads(portville, 0, &roads, &error));
  print_odds(roads);

  emb_scenario_free(crossroads);
  emb_scenario_free(portville);
  emb_game_free(game);
  emb_roads_free(roads);
  return 0;
}
