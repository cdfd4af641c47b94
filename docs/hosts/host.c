/* Sets a scenario up with a bot, shows a refusal, and prints the events.
 *
 *   cc host.c -o host $(pkg-config --cflags --libs embattle)
 *   ./host crossroads.json 7
 */
#include <embattle/embattle.h>
#include <stdio.h>
#include <stdlib.h>

static emb_error* error;

static void must(emb_status status) {
  if (status == EMB_OK) return;
  fprintf(stderr, "%s: %s\n", emb_error_reason(error), emb_error_message(error));
  emb_error_free(error);
  exit(1);
}

int main(int argc, char** argv) {
  static char json[1 << 20];
  FILE* file = argc == 3 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL) {
    fputs("usage: host SCENARIO.json SEED\n", stderr);
    return 2;
  }
  const size_t size = fread(json, 1, sizeof json, file);
  fclose(file);

  emb_scenario* scenario = NULL;
  emb_game* game = NULL;
  must(emb_scenario_load(json, size, &scenario, &error));
  must(emb_game_new(scenario, strtoull(argv[2], NULL, 10), 0, EMB_CHANCE_SEEDED, &game, &error));
  emb_scenario_free(scenario); /* the game keeps what it needs */
  must(emb_game_autoplay(game, "planner", "planner", 2, &error));

  if (emb_battle_move(game, 0, 0, EMB_NONE, -5.5, 10, 0, NULL, &error) == EMB_ERROR_RULE) {
    fprintf(stderr, "%s: %s\n", emb_error_reason(error), emb_error_message(error));
    emb_error_free(error);
  }

  emb_text* events = NULL;
  must(emb_game_events(game, EMB_UMPIRE, 0, &events, &error));
  puts(emb_text_data(events));
  emb_text_free(events);
  emb_game_free(game);
  return 0;
}
