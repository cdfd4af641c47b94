/* signature FOLDER: prints one hash of many games, maps, odds and studies of the bundled scenarios.
 * It must be the same on every platform. A change to a bot or a map changes it, and then
 * signature.txt is renewed; tests/python/test_seeds.py holds the cards and rolls to their promise.
 */
#include <embattle/embattle.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEEDS 60
#define FIGURES (EMB_FIGURE_LAST_READY_TURN + 1)

static uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a, a byte or a double at a time */
static emb_error* error;
static emb_text* text;

static void add(uint64_t value) { hash = (hash ^ value ^ (value >> 32U)) * 0x100000001B3U; }

static void must(emb_status status) {
  if (status == EMB_OK) return;
  fprintf(stderr, "%s\n", emb_error_message(error));
  exit(1);
}

static void add_text(emb_status status) {
  must(status);
  for (const char* byte = emb_text_data(text); *byte != 0; ++byte) add((unsigned char)*byte);
  emb_text_free(text);
}

static emb_scenario* load(const char* folder, const char* name) {
  static char json[1 << 16];
  char path[4096];
  snprintf(path, sizeof path, "%s/%s.json", folder, name);
  FILE* file = fopen(path, "rb");
  if (file == NULL) exit(2);
  const size_t size = fread(json, 1, sizeof json, file);
  fclose(file);
  emb_scenario* scenario = NULL;
  must(emb_scenario_load(json, size, &scenario, &error));
  return scenario;
}

static void add_games(const emb_scenario* scenario, const char* bot) {
  for (uint64_t seed = 0; seed < SEEDS; ++seed) {
    emb_game* game = NULL;
    must(
        emb_game_new(scenario, seed * 0x9E3779B97F4A7C15U, seed, EMB_CHANCE_SEEDED, &game, &error));
    must(emb_game_autoplay(game, bot, bot, 6, &error));
    add_text(emb_game_events(game, EMB_UMPIRE, 0, &text, &error));
    add_text(emb_game_view(game, (int32_t)(seed % 2), &text, &error));
    if (seed < 2) add_text(emb_game_svg(game, EMB_UMPIRE, &text, &error));
    emb_game_free(game);
  }
}

static void add_study(const emb_scenario* scenario, const char* bot) {
  static double rows[2 * SEEDS * FIGURES];
  emb_study* study = NULL;
  size_t count = 0;
  must(emb_study_new(scenario, bot, bot, 1, 0, &study, &error));
  must(emb_study_run(study, SEEDS, 2, FIGURES, rows, sizeof rows / sizeof *rows, &count, &error));
  emb_study_free(study);
  for (size_t i = 0; i < count; ++i) {
    uint64_t bits = 0;
    if (!isnan(rows[i])) memcpy(&bits, &rows[i], sizeof bits);
    add(bits);
  }
}

int main(int argc, char** argv) {
  const char* names[] = {"bocage", "crossroads", "portville", "skirmish"};
  const char* bots[] = {"random", "planner"};
  if (argc != 2) return 2;
  for (size_t name = 0; name < 4; ++name) {
    emb_scenario* scenario = load(argv[1], names[name]);
    for (int32_t i = 0; i < 2; ++i) {
      add_games(scenario, bots[i]);
      add_study(scenario, bots[i]);
      add_text(emb_scenario_odds(scenario, i, NULL, 0, 10, &text, &error));
    }
    emb_scenario_free(scenario);
  }
  printf("%08lx%08lx\n", (unsigned long)(hash >> 32U), (unsigned long)(hash & 0xFFFFFFFFU));
  return 0;
}
