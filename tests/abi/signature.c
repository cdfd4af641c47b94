/* signature FOLDER: prints three hashes over the bundled scenarios, which must be the same on every
 * platform. "rules" covers games that this program plays itself, and the odds; "bots" the bots'
 * games and studies; "maps" the maps of this program's games. So a change to a bot or a map, after
 * which its line of signature.txt is renewed, cannot hide a change to the rules.
 */
#include <embattle/embattle.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEEDS 60
#define TURNS 6
#define TRIES 400
#define FIGURES (EMB_FIGURE_LAST_READY_TURN + 1)

enum { RULES, BOTS, MAPS };

/* FNV-1a, a byte or a double at a time */
static uint64_t hashes[] = {0xCBF29CE484222325U, 0xCBF29CE484222325U, 0xCBF29CE484222325U};
static uint64_t generator = 1;
static double table[2];
static emb_error* error;
static emb_text* text;

static void add(int part, uint64_t value) {
  hashes[part] = (hashes[part] ^ value ^ (value >> 32U)) * 0x100000001B3U;
}

static void must(emb_status status) {
  if (status == EMB_OK) return;
  fprintf(stderr, "%s\n", emb_error_message(error));
  exit(1);
}

static void add_text(int part, emb_status status) {
  must(status);
  for (const char* byte = emb_text_data(text); *byte != 0; ++byte) add(part, (unsigned char)*byte);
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

static int32_t below(int32_t bound) {
  generator = generator * 6364136223846793005U + 1442695040888963407U;
  return (int32_t)((generator >> 33U) % (uint64_t)bound);
}

/* On a quarter-unit mesh, and often close to an edge, where reserves come on. */
static double somewhere(double size) {
  const int32_t kind = below(4);
  if (kind < 2) return below((int32_t)(4 * size)) / 4.0;
  const double gap = below(8) / 4.0;
  return kind == 2 ? gap : size - gap;
}

/* Tries any piece in any mode at any point, and says whether one was legal. */
static int place_something(emb_game* game, int32_t side) {
  for (int attempt = 0; attempt < TRIES; ++attempt) {
    int32_t pieces[64];
    size_t count = 0;
    const int32_t mode = below(2) == 0 ? EMB_MODE_OPEN : below(4);
    must(emb_placement_pieces(game, side, mode, pieces, 64, &count, &error));
    if (count == 0) continue;
    const int32_t piece = pieces[below((int32_t)count)];
    const double x = somewhere(table[0]);
    const double y = somewhere(table[1]);
    const double facing = below(2) == 0 ? 0 : below(3600) / 10.0;
    const emb_status status =
        emb_placement_place(game, side, mode, piece, x, y, facing, NULL, NULL);
    add(RULES, (uint64_t)status);
    if (status == EMB_OK) return 1;
  }
  return 0;
}

static void place_objective(emb_game* game, int32_t side) {
  for (;;) {
    const int32_t site = below(EMB_SITE_FIXED);
    const int32_t unit = below(20);
    const double x = somewhere(table[0]);
    const double y = somewhere(table[1]);
    if (emb_objective_place(game, side, site, unit, x, y, NULL) == EMB_OK) return;
  }
}

/* Says whether the side has done something, or in set-up has yet to. */
static int decide(emb_game* game, int32_t side, int32_t turn) {
  int32_t due = EMB_NONE;
  must(emb_game_pending(game, side, &due, &error));
  switch (due) {
    case EMB_DO_CHOOSE_EDGE: emb_placement_choose_edge(game, side, below(4), NULL); break;
    case EMB_DO_ORDERS: must(emb_placement_orders(game, side, NULL, 0, EMB_NONE, &error)); break;
    case EMB_DO_PLACE: return place_something(game, side) || turn == EMB_NONE;
    case EMB_DO_PLACE_OBJECTIVE: place_objective(game, side); break;
    case EMB_DO_RELEASE: emb_reserves_release(game, side, below(20), NULL); break;
    default: return 0;
  }
  return 1;
}

static void play(emb_game* game) {
  for (int32_t turn = EMB_NONE; turn < TURNS;) {
    const int acted = decide(game, 0, turn) || decide(game, 1, turn);
    if (!acted) must(emb_reserves_next_turn(game, &error));
    must(emb_game_turn(game, &turn, &error));
  }
}

/* With no bot, this program plays. */
static void add_games(const emb_scenario* scenario, const char* bot) {
  const int part = bot != NULL ? BOTS : RULES;
  for (uint64_t seed = 0; seed < (bot != NULL ? SEEDS : SEEDS / 3); ++seed) {
    emb_game* game = NULL;
    must(
        emb_game_new(scenario, seed * 0x9E3779B97F4A7C15U, seed, EMB_CHANCE_SEEDED, &game, &error));
    if (bot != NULL) {
      must(emb_game_autoplay(game, bot, bot, TURNS, &error));
    } else {
      play(game);
      if (seed < 4) add_text(MAPS, emb_game_svg(game, EMB_UMPIRE, &text, &error));
    }
    add_text(part, emb_game_events(game, EMB_UMPIRE, 0, &text, &error));
    add_text(part, emb_game_view(game, (int32_t)(seed % 2), &text, &error));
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
    add(BOTS, bits);
  }
}

int main(int argc, char** argv) {
  const char* names[] = {"bocage", "crossroads", "portville", "skirmish"};
  const char* bots[] = {"random", "planner"};
  const char* parts[] = {"rules", "bots", "maps"};
  if (argc != 2) return 2;
  for (size_t name = 0; name < 4; ++name) {
    emb_scenario* scenario = load(argv[1], names[name]);
    must(emb_scenario_table(scenario, &table[0], &table[1], &error));
    add_games(scenario, NULL);
    for (int32_t i = 0; i < 2; ++i) {
      add_games(scenario, bots[i]);
      add_study(scenario, bots[i]);
      add_text(RULES, emb_scenario_odds(scenario, i, NULL, 0, 10, &text, &error));
    }
    emb_scenario_free(scenario);
  }
  for (int part = RULES; part <= MAPS; ++part) {
    printf("%s %08lx%08lx\n", parts[part], (unsigned long)(hashes[part] >> 32U),
           (unsigned long)(hashes[part] & 0xFFFFFFFFU));
  }
  return 0;
}
