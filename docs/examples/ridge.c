/* Sets up a scenario that has steps of its own. The host takes a role and moves the scouts, and a
 * bot does the rest.
 *
 *   ridge ridge.json
 */
#include <embattle/embattle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static emb_error* error;

static void must(emb_status status) {
  if (status == EMB_OK) return;
  fprintf(stderr, "%s\n", emb_error_message(error));
  exit(1);
}

static void show(emb_text* text) {
  puts(emb_text_data(text));
  emb_text_free(text);
}

/* A real host would offer its player the prompt's "choices". */
static void choose(emb_game* game, int32_t side) {
  const char* action = "{\"do\": \"choose\", \"choice\": \"attacker\"}";
  emb_text* prompts = NULL;
  must(emb_game_prompts(game, side, &prompts, &error));
  show(prompts);
  must(emb_game_apply(game, side, action, strlen(action), NULL, &error));
  printf("Side %d attacks\n", (int)side);
}

/* The first unit that may do so goes 5 inches towards the enemy. If none may, the side is done. */
static void move(const emb_scenario* scenario, emb_game* game, int32_t side) {
  int32_t units = 0, edge = 0;
  must(emb_unit_count(scenario, side, &units, &error));
  must(emb_placement_edge(game, side, &edge, NULL, &error));
  for (int32_t unit = 0; unit < units; ++unit) {
    int32_t status = 0;
    double x = 0, y = 0, facing = 0;
    const char* name = NULL;
    must(emb_unit_where(game, side, side, unit, &status, NULL, &x, &y, &facing, &error));
    if (status != EMB_UNIT_PLACED) continue;
    y += edge == EMB_EDGE_SOUTH ? 5 : -5;
    if (emb_battle_move(game, side, unit, EMB_NONE, x, y, facing, NULL, NULL) != EMB_OK) continue;
    must(emb_unit_name(scenario, side, unit, &name, &error));
    printf("%s moves to (%.1f, %.1f)\n", name, x, y);
    return;
  }
  must(emb_placement_done(game, side, &error));
}

static void follow_the_bot(emb_game* game, int32_t side) {
  emb_text* action = NULL;
  must(emb_game_suggest(game, side, "planner", 0, &action, &error));
  must(emb_game_apply(game, side, emb_text_data(action), emb_text_size(action), NULL, &error));
  emb_text_free(action);
}

int main(int argc, char** argv) {
  static char json[1 << 16];
  FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL) {
    fputs("usage: ridge ridge.json\n", stderr);
    return 2;
  }
  const size_t size = fread(json, 1, sizeof json, file);
  fclose(file);

  emb_scenario* scenario = NULL;
  emb_game* game = NULL;
  emb_text* procedure = NULL;
  must(emb_scenario_load(json, size, &scenario, &error));
  must(emb_scenario_explain(scenario, EMB_PUBLIC, &procedure, &error));
  show(procedure);

  must(emb_game_new(scenario, 7, 0, EMB_CHANCE_SEEDED, &game, &error));
  for (int32_t turn = EMB_NONE; turn == EMB_NONE; must(emb_game_turn(game, &turn, &error))) {
    for (int32_t side = 0; side < 2; ++side) {
      int32_t decision = EMB_NONE;
      must(emb_game_pending(game, side, &decision, &error));
      switch (decision) {
        case EMB_NONE: break;
        case EMB_DO_CHOOSE: choose(game, side); break;
        case EMB_DO_MOVE: move(scenario, game, side); break;
        default: follow_the_bot(game, side);
      }
    }
  }
  puts("The battle begins");

  emb_game_free(game);
  emb_scenario_free(scenario);
  return 0;
}
