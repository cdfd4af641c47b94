/* Adds reserves to a game: six turns of arrivals, by typed calls alone.
 *
 *   reserves portville.json 3
 */
#include <embattle/embattle.h>
#include <stdio.h>
#include <stdlib.h>

#define TURNS 6

static emb_error* error;

static void must(emb_status status) {
  if (status == EMB_OK) return;
  fprintf(stderr, "%s\n", emb_error_message(error));
  exit(1);
}

/* Tells a player of each group that is still to come on. */
static void report(const emb_scenario* scenario, const emb_game* game, int32_t side, int32_t turn) {
  static const char* const entries[] = {"own edge", "left flank", "right flank", "anywhere"};
  emb_roads* roads = NULL;
  int32_t groups = 0;
  must(emb_scenario_roads(scenario, side, &roads, &error));
  must(emb_group_count(scenario, side, &groups, &error));
  for (int32_t group = 0; group < groups; ++group) {
    int32_t status = 0;
    int32_t place = 0;
    int32_t entry = 0;
    const char* name = NULL;
    const char* where = "off the table";
    must(emb_group_where(game, side, side, group, &status, &place, &entry, NULL, &error));
    must(emb_group_name(scenario, side, group, &name, &error));
    if (place != EMB_NONE) must(emb_roads_name(roads, place, &where, &error));
    if (entry != EMB_NONE) where = entries[entry];
    if (status == EMB_GROUP_READY) printf("  %s is ready (%s)\n", name, where);
    if (status == EMB_GROUP_RESERVE) {
      double by_turn[TURNS + 1];
      must(emb_group_odds(game, side, side, group, TURNS + 1, by_turn, TURNS + 1, NULL, &error));
      printf("  %s waits (%s): %.0f%% for next turn\n", name, where, 100 * by_turn[turn]);
    }
  }
  emb_roads_free(roads);
}

/* A pool's dice release groups of the player's choice. This takes the first that may come. */
static void release(const emb_scenario* scenario, emb_game* game, int32_t side) {
  int32_t groups = 0;
  must(emb_group_count(scenario, side, &groups, &error));
  for (int32_t group = 0; group < groups; ++group) {
    int32_t decision = EMB_NONE;
    int32_t status = EMB_NONE;
    must(emb_game_pending(game, side, &decision, &error));
    must(emb_group_where(game, side, side, group, &status, NULL, NULL, NULL, &error));
    if (decision == EMB_DO_RELEASE && status == EMB_GROUP_RESERVE) {
      must(emb_reserves_release(game, side, group, &error));
    }
  }
}

/* Your game would ask its player for x and y, and try them with emb_placement_check. */
static void bring_on(const emb_scenario* scenario, emb_game* game, int32_t side) {
  for (;;) {
    int32_t decision = 0;
    int32_t mode = 0;
    int32_t piece = 0;
    int32_t blocked = 0;
    double x = 0;
    double y = 0;
    double facing = 0;
    const char* name = "A blind";
    must(emb_placement_suggest(game, side, "planner", 0, &decision, &mode, &piece, &x, &y, &facing,
                               &error));
    if (decision != EMB_DO_PLACE) return;
    must(emb_placement_place(game, side, mode, piece, x, y, facing, &blocked, &error));
    if (mode != EMB_MODE_BLIND) must(emb_unit_name(scenario, side, piece, &name, &error));
    printf("    %s %s at (%.1f, %.1f)\n", name, blocked ? "meets the enemy" : "comes on", x, y);
  }
}

int main(int argc, char** argv) {
  static char json[1 << 16];
  FILE* file = argc == 3 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL) {
    fputs("usage: reserves SCENARIO.json SEED\n", stderr);
    return 2;
  }
  const size_t size = fread(json, 1, sizeof json, file);
  fclose(file);

  emb_scenario* scenario = NULL;
  emb_game* game = NULL;
  must(emb_scenario_load(json, size, &scenario, &error));
  must(emb_game_new(scenario, strtoull(argv[2], NULL, 10), 0, EMB_CHANCE_SEEDED, &game, &error));
  must(emb_game_autoplay(game, "planner", "planner", 0, &error)); /* the set-up only */
  for (int32_t turn = 1; turn <= TURNS; ++turn) {
    printf("Turn %d\n", (int)turn);
    must(emb_reserves_next_turn(game, &error));
    for (int32_t side = 0; side < 2; ++side) {
      release(scenario, game, side);
      report(scenario, game, side, turn);
      bring_on(scenario, game, side);
    }
    /* Your own turn goes here. Report it with emb_battle_move and emb_battle_remove. */
  }
  emb_game_free(game);
  emb_scenario_free(scenario);
  return 0;
}
