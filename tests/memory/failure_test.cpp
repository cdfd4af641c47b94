// Each allocation of each call is failed in turn: alone, and with all that follow it.
#include <cmath>
#include <embattle/embattle.hpp>
#include <functional>
#include <vector>

#include "allocator.hpp"
#include "handles.hpp"

namespace {

using Call = std::function<emb_status(emb_error**)>;

// Returns what the call does once it has all the memory that it wants.
emb_status starve(const Call& call, const std::function<void()>& after_failure = [] {}) {
  for (std::int64_t attempt = 0;; ++attempt) {
    emb_error* error = nullptr;
    const std::int64_t failure = Allocator::made + attempt / 2;
    Allocator::last_failure = attempt % 2 == 0 ? INT64_MAX : failure;
    Allocator::first_failure = failure;
    const emb_status status = call(&error);
    const bool failed = Allocator::made > failure;
    Allocator::first_failure = INT64_MAX;
    emb_error_free(error);
    // A sort can do without its buffer, and a refusal without its words.
    if (status == EMB_OK || !failed) return status;
    if (status != EMB_ERROR_RULE) REQUIRE(status == EMB_ERROR_MEMORY);
    after_failure();
  }
}

template <typename T, typename Function, typename... Arguments>
void starve_and_free(void (*free)(T*), Function function, Arguments... arguments) {
  T* output = nullptr;
  OK(starve([&](emb_error** error) { return function(arguments..., &output, error); },
            [&] { REQUIRE(output == nullptr); }));
  free(output);
}

// Runs `body` twice, since the first time may fill buffers that Catch2 keeps.
void check_no_leak(const std::function<void()>& body) {
  body();
  const std::int64_t before = Allocator::live;
  body();
  const std::int64_t after = Allocator::live;
  CHECK(after == before);
}

// Plays by typed calls, beside a twin that is never short of memory.
class Player {
 public:
  Player(const std::string& json, const char* bot) : scenario_(load(json)), bot_(bot) {
    emb_game* game = nullptr;
    OK(starve([&](emb_error** error) {
      return emb_game_new(scenario_.get(), 7, 0, EMB_CHANCE_SEEDED, &game, error);
    }));
    game_.reset(game);
  }

  void play() {
    for (int turn = 0; turn < 3; ++turn) {
      while (decide(0) || decide(1)) {
      }
      OK(act(emb_reserves_next_turn));
    }
    while (decide(0) || decide(1)) {
    }
    for (const int32_t side : {0, 1}) {  // whichever of these the rules allow
      act(emb_objective_capture, side, 1, nullptr, nullptr);
      act(emb_battle_move, side, 0, EMB_NONE, 22.0, 22.0, 10.0, nullptr);
      act(emb_battle_fire, side, 1, EMB_NONE);
      act(emb_battle_spot, side, EMB_NONE, 1);
      act(emb_battle_remove, side, 2, EMB_NONE);
    }
    for (int i = 0; i < 6; ++i) OK(act(emb_game_undo, EMB_UMPIRE));
    OK(act(emb_game_autoplay, "random", "random", 0));
    CHECK(text(emb_game_events, game_.get(), EMB_UMPIRE, size_t{0}) ==
          text(emb_game_events, twin_.get(), EMB_UMPIRE, size_t{0}));
  }

  // The steps of format 2 are answered in JSON.
  void set_up_in_json() {
    for (int32_t side = 0, idle = 0; idle < 2; side = 1 - side) {
      const std::string action = text(emb_game_suggest, game_.get(), side, bot_, uint64_t{0});
      idle = action == "null" ? idle + 1 : 0;
      if (idle > 0) continue;
      starve_and_free(emb_text_free, emb_game_prompts, game_.get(), side);
      starve_and_free(emb_text_free, emb_game_suggest, game_.get(), side, bot_, uint64_t{0});
      OK(act(emb_game_apply, side, action.data(), action.size(), nullptr));
    }
    starve_and_free(emb_text_free, emb_game_view, game_.get(), EMB_UMPIRE);
    OK(act(emb_game_undo, EMB_UMPIRE));
    const std::string events = text(emb_game_events, game_.get(), EMB_UMPIRE, size_t{0});
    CHECK(events == text(emb_game_events, twin_.get(), EMB_UMPIRE, size_t{0}));
    CHECK(events.find(R"("step":"scouting")") != std::string::npos);
  }

  // Of kCompany.
  void play_the_company() {
    say(R"({"do": "lay", "side": "A", "piece": "mine", "at": [40, 10]})");
    say(R"({"do": "lay", "side": "A", "piece": "copse", "at": [30, 18], "facing": 45})");
    say(R"({"do": "orders", "side": "A", "player": "Ann", "ways": {"Paras": "drop"},
            "join": {"Chief": "Foot"}, "embark": {"Crew": "Cart"}})");
    const std::vector<double> line = {5, 5, 7, 5, 9, 5};
    OK(starve([&](emb_error** error) {
      return emb_placement_check_models(game_.get(), 0, EMB_MODE_OPEN, 0, line.data(), 3, 0, error);
    }));
    OK(act(emb_placement_place_models, 0, EMB_MODE_OPEN, 0, line.data(), size_t{3}, 0.0, nullptr));
    say(R"({"do": "place", "side": "A", "unit": "Cart", "at": [20, 5]})");
    say(R"({"do": "place", "side": "B", "unit": "Horse", "at": [20, 30]})");
    OK(act(emb_reserves_next_turn));
    say(R"({"do": "place", "side": "A", "unit": "Paras", "at": [10, 18]})");
    say(R"({"do": "place", "side": "A", "unit": "Crew", "at": [24, 5]})");
    const std::vector<double> column = {5, 9, 5, 11, 5, 13};
    OK(act(emb_battle_move_models, 0, 0, column.data(), size_t{3}, 90.0, nullptr));
    std::vector<double> found(6);
    size_t needed = 0;
    OK(starve([&](emb_error** error) {
      return emb_unit_models(game_.get(), 1, 0, 0, found.data(), found.size(), &needed, error);
    }));
    CHECK(found == column);
    say(R"({"do": "remove", "side": "A", "unit": "Foot", "models": [0]})");
    say(R"({"do": "spot", "piece": "mine 1"})");
    say(R"({"do": "remove", "piece": "copse 1"})");
    starve_and_free(emb_text_free, emb_game_view, game_.get(), 1);
    starve_and_free(emb_text_free, emb_game_svg, game_.get(), 0);
    starve_and_free(emb_text_free, emb_game_story, game_.get(), 0, size_t{0});
    for (int i = 0; i < 3; ++i) OK(act(emb_game_undo, EMB_UMPIRE));
    CHECK(all_of(game_) == all_of(twin_));
  }

  // After that.
  void change_the_company() {
    const std::string imps = R"({"name": "Imps", "base": "1in", "models": 3, "at": [40, 20]})";
    const std::string relief = R"({"name": "Relief", "type": "troop", "group": "Paras 2"})";
    const std::string more = R"({"name": "More", "type": "troop", "group": "Paras 2"})";
    const std::string pond = R"({"kind": "water", "circle": [30, 30, 2]})";
    const auto change = [&](const std::string& action) {
      OK(act(emb_game_apply, EMB_UMPIRE, action.data(), action.size(), nullptr));
    };
    change(adding(game_.get(), imps));
    change(adding(game_.get(), relief + R"(, "way": "drop", "delay": 0)"));
    change(adding(game_.get(), more));
    change(R"({"do": "add_feature", "feature": )" + pond + "}");
    OK(act(emb_placement_set_aside, 0, 6));
    const std::string sixth =
        emb::call(emb_unit_name, emb::call(emb_game_roster, game_.get()), 0, 6);
    change(for_side(game_.get(), 0,
                    R"("do": "return_to_reserve", "delay": 2, "unit": ")" + sixth + '"'));
    starve_and_free(emb_scenario_free, emb_game_roster, game_.get());
    starve_and_free(emb_text_free, emb_game_story, game_.get(), 0, size_t{0});
    const std::string save = text(emb_game_save, game_.get());
    starve_and_free(emb_game_free, emb_game_restore, save.data(), save.size());
    for (int i = 0; i < 5; ++i) OK(act(emb_game_undo, EMB_UMPIRE));
    CHECK(all_of(game_) == all_of(twin_));
  }

 private:
  void say(const std::string& action) {
    CAPTURE(action);
    OK(act(emb_game_apply, EMB_UMPIRE, action.data(), action.size(), nullptr));
  }

  static std::string all_of(const Game& game) {
    return text(emb_game_save, game.get()) + text(emb_game_view, game.get(), EMB_UMPIRE);
  }

  template <typename Function, typename... Arguments>
  emb_status act(Function function, Arguments... arguments) {
    const std::string before = all_of(game_);
    const emb_status status =
        starve([&](emb_error** error) { return function(game_.get(), arguments..., error); },
               [&] { REQUIRE(all_of(game_) == before); });
    REQUIRE(function(twin_.get(), arguments..., nullptr) == status);
    return status;
  }

  bool place(int32_t side) {
    int32_t decision = 0, mode = 0, piece = 0;
    double x = 0, y = 0, facing = 0;
    OK(starve([&](emb_error** error) {
      return emb_placement_suggest(game_.get(), side, bot_, 0, &decision, &mode, &piece, &x, &y,
                                   &facing, error);
    }));
    if (decision == EMB_DO_DONE) OK(act(emb_placement_done, side));
    if (decision == EMB_DO_PLACE)
      OK(act(emb_placement_place, side, mode, piece, x, y, facing, nullptr));
    return decision != EMB_NONE;
  }

  bool decide(int32_t side) {
    int32_t site = 0, unit = 0;
    double x = 0, y = 0;
    switch (get<int32_t>(emb_game_pending, game_.get(), side)) {
      case EMB_DO_CHOOSE_EDGE: OK(act(emb_placement_choose_edge, side, EMB_EDGE_SOUTH)); break;
      case EMB_DO_ORDERS: OK(act(emb_placement_orders, side, nullptr, size_t{0}, EMB_NONE)); break;
      case EMB_DO_PLACE: return place(side);
      case EMB_DO_PLACE_OBJECTIVE:
        OK(starve([&](emb_error** error) {
          return emb_objective_suggest(game_.get(), side, bot_, 0, &site, &unit, &x, &y, error);
        }));
        OK(act(emb_objective_place, side, site, unit, x, y));
        break;
      case EMB_DO_RELEASE:
        for (int32_t group = 0; act(emb_reserves_release, side, group) != EMB_OK;)
          REQUIRE(++group < 20);
        break;
      default: return false;
    }
    return true;
  }

  Scenario scenario_;
  const char* bot_;
  Game game_{nullptr, emb_game_free};
  Game twin_ = start(scenario_);
};

constexpr std::string_view kSmall =
    R"({"table": {"width": 48.5, "depth": 36}, "meta": [{"a": "\n"}],
  "terrain": [{"kind": "woods", "rect": [1, 1, 9, 9], "minus": [{"circle": [9, 9, 2]}]}],
  "sides": [{"name": "A", "edge": "south", "units": [{"name": "Foot", "type": "company"}]},
            {"name": "B", "units": [{"name": "Horse", "type": "troop"}],
             "reserves": {"on_table": 0, "arrival": "roads", "roads":
               {"entries": ["E"], "towns": {"T": {"1-3": "T", "4+": "E"}}}}}]})";

constexpr std::string_view kCompany =
    R"({"format": 2, "table": {"width": 48, "depth": 36}, "lists": "open",
  "pieces": {"mine": {"kind": "token", "hidden": true, "most": 1},
             "copse": {"kind": "woods", "rect": [-2, -1, 2, 1], "most": 1}},
  "ways": {"drop": {"who": "A", "turn": 1, "note": ["deep"],
                    "where": {"tagged": "deep", "beyond": {"enemy unit": 6}}}},
  "steps": [{"do": "lay", "who": "A"}, {"do": "orders", "who": "A"},
            {"do": "place", "per_turn": "all"}],
  "sides": [{"name": "A", "edge": "south", "players": [{"name": "Ann"}], "units": [
              {"name": "Foot", "base": "1in", "models": 2},
              {"name": "Chief", "base": "1in", "joins": "Foot"},
              {"name": "Cart", "base": [2, 3], "carries": {"models": 2}},
              {"name": "Crew", "base": "1in", "models": 2},
              {"name": "Paras", "base": "1in", "models": 2}]},
            {"name": "B", "units": [{"name": "Horse", "type": "troop"}]}]})";

}  // namespace

TEST_CASE("Every typed call of a whole game reports a lack of memory, and leaves the game alone") {
  const char* name = GENERATE(from_range(kBundled));
  const char* bot = name == std::string("crossroads") ? "planner" : "random";
  check_no_leak([&] { Player(bundled_json(name), bot).play(); });
}

TEST_CASE("So does every call that reads or writes a document") {
  check_no_leak([] {
    starve_and_free(emb_scenario_free, emb_scenario_load, kSmall.data(), kSmall.size());
    const Scenario scenario = load(std::string(kSmall));
    const Game game = start(scenario);
    starve_and_free(emb_text_free, emb_scenario_ground, scenario.get());
    starve_and_free(emb_text_free, emb_scenario_odds, scenario.get(), 1, nullptr, size_t{0}, 3);
    starve_and_free(emb_text_free, emb_game_prompts, game.get(), EMB_UMPIRE);
    starve_and_free(emb_text_free, emb_game_suggest, game.get(), 0, "planner", uint64_t{0});
    starve_and_free(emb_text_free, emb_placement_outline, game.get(), 0, EMB_MODE_OPEN, 0, 0.0);
    const std::string action = R"({"do": "place", "unit": "Foot", "at": [20.5, 5]})";
    starve_and_free(emb_text_free, emb_game_apply, game.get(), 0, action.data(), action.size());
    OK(emb_game_autoplay(game.get(), "random", "random", 3, nullptr));
    starve_and_free(emb_text_free, emb_game_view, game.get(), EMB_UMPIRE);
    starve_and_free(emb_text_free, emb_game_events, game.get(), EMB_UMPIRE, size_t{0});
    starve_and_free(emb_text_free, emb_game_svg, game.get(), EMB_UMPIRE);
    starve_and_free(emb_text_free, emb_game_scene, game.get(), EMB_UMPIRE);
    starve_and_free(emb_text_free, emb_game_story, game.get(), EMB_UMPIRE, size_t{0});
    starve_and_free(emb_text_free, emb_game_view_after, game.get(), EMB_UMPIRE, size_t{2});
    starve_and_free(emb_text_free, emb_game_scene_after, game.get(), EMB_UMPIRE, size_t{2});
    starve_and_free(emb_text_free, emb_game_svg_after, game.get(), EMB_UMPIRE, size_t{2});
    starve_and_free(emb_text_free, emb_game_replay, start(scenario).get(), EMB_UMPIRE);
    const std::array<int32_t, 2> figures{EMB_FIGURE_ENEMY_VISIBLE, EMB_FIGURE_OBJECTIVE_CONTROL};
    std::array<double, 4> rows{};
    OK(starve([&](emb_error** error) {
      return emb_game_figures(game.get(), figures.data(), 2, rows.data(), 4, nullptr, error);
    }));
    starve_and_free(emb_text_free, emb_game_save, game.get());
    starve_and_free(emb_game_free, emb_game_clone, game.get());
    const std::string save = text(emb_game_save, game.get());
    starve_and_free(emb_game_free, emb_game_restore, save.data(), save.size());
  });
}

TEST_CASE("So does every step of format 2, and every call that reads or writes one") {
  check_no_leak([] {
    const std::string json = json_in(EVERY_STEP);
    starve_and_free(emb_scenario_free, emb_scenario_load, json.data(), json.size());
    const Scenario scenario = load(json);
    starve_and_free(emb_text_free, emb_scenario_explain, scenario.get(), 0);
    starve_and_free(emb_text_free, emb_scenario_as_steps, load(std::string(kSmall)).get());
    starve_and_free(emb_game_free, emb_game_new, scenario.get(), uint64_t{7}, uint64_t{0},
                    EMB_CHANCE_SEEDED);
    Player(json, "random").set_up_in_json();
  });
}

TEST_CASE("So do ways, pieces, models, leaders, transports, players and the umpire's changes") {
  check_no_leak([] {
    const std::string json(kCompany);
    const Scenario scenario = load(json);
    const std::string supposed = R"({"ways": {"Paras": "drop"}})";
    starve_and_free(emb_text_free, emb_scenario_odds_supposing, scenario.get(), 0, nullptr,
                    size_t{0}, supposed.data(), supposed.size(), 3);
    Player player(json, "random");
    player.play_the_company();
    player.change_the_company();
  });
}

TEST_CASE("So does a seat, and a study that takes a game") {
  check_no_leak([] {
    const Scenario scenario = load(std::string(kSmall));
    const Game game = start(scenario);
    starve_and_free(emb_seat_free, emb_seat_new, game.get(), 0, uint64_t{1}, uint64_t{0});
    auto* seat = get<emb_seat*>(emb_seat_new, game.get(), 0, uint64_t{1}, uint64_t{0});
    for (const auto document : {emb_seat_view, emb_seat_prompts, emb_seat_scene, emb_seat_svg})
      starve_and_free(emb_text_free, document, seat);
    const std::string foot = R"({"do": "place", "unit": "Foot", "at": [0, 0]})";
    starve_and_free(emb_text_free, emb_seat_outline, seat, foot.data(), foot.size());
    starve_and_free(emb_text_free, emb_seat_suggest, seat, "random", nullptr);
    starve_and_free(emb_text_free, emb_seat_sample, seat, 2, nullptr);
    starve_and_free(emb_game_free, emb_seat_imagine, seat, uint64_t{3});
    const std::string action = text(emb_seat_suggest, seat, "random", nullptr);
    OK(starve([&](emb_error** error) {
      return emb_seat_check(seat, action.data(), action.size(), error);
    }));
    emb_seat_free(seat);

    OK(emb_game_autoplay(game.get(), "random", "random", 0, nullptr));
    OK(starve([&](emb_error** error) { return emb_game_march(game.get(), 0, nullptr, error); }));
    auto* study = get<emb_study*>(emb_study_new, scenario.get(), "random", "random", uint64_t{1},
                                  uint64_t{0});
    const int32_t figure = EMB_FIGURE_OUTCOME;
    std::array<double, 2> rows{};
    OK(starve([&](emb_error** error) {
      return emb_study_add_game(study, game.get(), &figure, 1, rows.data(), 2, nullptr, error);
    }));
    emb_study_free(study);
  });
}

TEST_CASE("So do snapping, previews, and refusals that name an obstacle") {
  check_no_leak([] {
    const Game game = start(load(R"({"format": 2, "table": {"width": 20, "depth": 20},
      "terrain": [{"kind": "water", "name": "A pond with a long name", "rect": [8, 4, 12, 8]}],
      "steps": [{"do": "place", "first": "A", "where": {"inside": "own half"}}],
      "sides": [{"name": "A", "edge": "south",
                 "units": [{"name": "Foot", "base": [1, 1], "models": 2}]},
                {"name": "B", "units": [{"name": "Horse", "base": [1, 1]}]}]})"));
    const emb_game* table = game.get();
    const auto ask = [](auto function, auto... arguments) {
      return starve([&](emb_error** error) { return function(arguments..., error); });
    };
    const auto snap = [](auto function, auto... arguments) {
      int32_t found = -1;
      double x = -1, y = -1;
      OK(starve([&](emb_error** error) { return function(arguments..., &found, &x, &y, error); },
                [&] { REQUIRE((found == -1 && x == -1 && y == -1)); }));
      return y;
    };
    const std::string foot = R"({"do": "place", "unit": "Foot", "at": [10, 4.25]})";
    const std::string horse = R"({"do": "place", "unit": "Horse", "at": [3, 3]})";
    CHECK(ask(emb_game_check, table, 0, foot.data(), foot.size()) == EMB_ERROR_RULE);
    starve_and_free(emb_text_free, emb_game_footprint, table, 0, foot.data(), foot.size());
    CHECK(snap(emb_placement_nearest, table, 0, EMB_MODE_OPEN, 0, 10.0, 4.25, 0.0, EMB_NOW) == 3.5);
    auto* seat = get<emb_seat*>(emb_seat_new, table, 0, uint64_t{1}, uint64_t{0});
    CHECK(snap(emb_seat_nearest, seat, foot.data(), foot.size()) == 3.5);
    emb_seat_free(seat);
    CHECK(ask(emb_game_preview, table, 1, horse.data(), horse.size()) == EMB_ERROR_RULE);
    CHECK(snap(emb_game_nearest, table, 1, horse.data(), horse.size(), EMB_PREVIEW) == 10.5);
    starve_and_free(emb_text_free, emb_game_outline, table, 1, horse.data(), horse.size(),
                    EMB_PREVIEW);

    OK(emb_placement_place(game.get(), 0, EMB_MODE_OPEN, 0, 3, 2, 0, nullptr, nullptr));
    OK(emb_placement_place(game.get(), 1, EMB_MODE_OPEN, 0, 3, 18, 0, nullptr, nullptr));
    CHECK(ask(emb_battle_move_check, table, 0, 0, EMB_NONE, 3.0, 18.0, 0.0) == EMB_ERROR_RULE);
    CHECK(snap(emb_battle_move_nearest, table, 0, 0, EMB_NONE, 10.0, 7.75, 0.0) == 8.5);
    starve_and_free(emb_text_free, emb_battle_move_outline, table, 1, 0, EMB_NONE, 0.0);
  });
}

TEST_CASE("So do a scenario's names and assumptions, and a study's chosen figures") {
  check_no_leak([] {
    const Scenario scenario = load(std::string(kSmall));
    const auto ask = [](auto function, auto... arguments) {
      OK(starve([&](emb_error** error) { return function(arguments..., error); }));
    };
    const char* name = nullptr;
    ask(emb_scenario_name, scenario.get(), &name);
    ask(emb_side_colour, scenario.get(), 1, &name);
    starve_and_free(emb_text_free, emb_scenario_assumed, scenario.get());
    int32_t side = 0;
    ask(emb_seat_side, emb::call(emb_seat_new, start(scenario).get(), 1, 1, 0).get(), &side,
        nullptr);
    CHECK(side == 1);
    const emb::Study study = emb::call(emb_study_new, scenario.get(), "random", "random", 1, 0);
    const int32_t figure = EMB_FIGURE_IN_COVER;
    std::array<double, 2> rows{};
    ask(emb_study_run_figures, study.get(), 1, 1, &figure, size_t{1}, rows.data(), rows.size(),
        nullptr);
  });
}

TEST_CASE("Reading an obstacle and clearing an interrupt allocate nothing") {
  const Game game = start(load(std::string(kSmall)));
  const emb::Interrupt interrupt = emb::call(emb_interrupt_new);
  emb_error* error = nullptr;
  emb_placement_check(game.get(), 0, EMB_MODE_OPEN, 0, -5, 1, 0, &error);
  const emb::Handle<emb_error> owner(error);
  const std::int64_t before = Allocator::made;
  const std::string_view kind = emb_error_obstacle(error, EMB_OBSTACLE_KIND);
  const double amount = emb_error_amount(error);
  emb_interrupt_clear(interrupt.get());
  const std::int64_t made = Allocator::made - before;
  CHECK(made == 0);
  CHECK_FALSE(kind.empty());
  CHECK(amount > 5);
}

TEST_CASE("So do road tables and studies") {
  check_no_leak([] {
    const Scenario scenario = load(std::string(kSmall));
    auto* roads = get<emb_roads*>(emb_scenario_roads, scenario.get(), 1);
    const std::string table = text(emb_roads_json, roads);
    starve_and_free(emb_text_free, emb_roads_json, roads);
    starve_and_free(emb_roads_free, emb_roads_load, table.data(), table.size());
    const std::string target = R"({"mean_moves": 3})";
    emb_roads* tuned = nullptr;
    starve_and_free(emb_text_free, emb_roads_tune, roads, target.data(), target.size(), &tuned);
    double spread = 0;
    OK(starve([&](emb_error** error) { return emb_roads_sd_moves(tuned, 0, &spread, error); }));
    CHECK(spread * spread == Approx(6));  // of a geometric wait with a mean of 3
    emb_roads_free(roads);
    emb_roads_free(tuned);

    const auto rows_of = [&](const std::function<emb_status(const Call&)>& run) {
      auto* study = get<emb_study*>(emb_study_new, scenario.get(), "random", "random", uint64_t{1},
                                    uint64_t{0});
      std::vector<double> rows(std::size_t{2} * 17 * 3);
      size_t needed = 0;
      OK(run([&](emb_error** error) {
        return emb_study_run(study, 17, 2, 3, rows.data(), rows.size(), &needed, error);
      }));
      emb_study_free(study);
      return rows;
    };
    CHECK(rows_of([](const Call& call) { return starve(call); }) ==
          rows_of([](const Call& call) { return call(nullptr); }));
  });
}

TEST_CASE("So does a road table that needs the last of the solvers") {
  constexpr int kTowns = 4200;  // on one long road, each with a way back to the first
  std::string json = R"({"dice": "d10000", "entries": ["t4200"], "towns": {)";
  for (int town = 0; town < kTowns; ++town) {
    json += (town == 0 ? "\"t" : ", \"t") + std::to_string(town) + R"(": {"1": "t0", "2+": "t)" +
            std::to_string(town + 1) + "\"}";
  }
  json += "}}";
  auto* roads = get<emb_roads*>(emb_roads_load, json.data(), json.size());
  const auto first = get<int32_t>(emb_roads_find, roads, "t0", size_t{2});
  double mean = 0;
  double share = 0;
  const auto solve = [&] {
    return emb_roads_means(roads, first, &mean, &share, 1, nullptr, nullptr);
  };
  const std::int64_t before = Allocator::made;
  OK(solve());
  const std::int64_t count = Allocator::made - before;
  CHECK(mean == Approx((std::pow(10000.0 / 9999, kTowns) - 1) * 10000).epsilon(1e-9));
  // There are too many to fail each in turn.
  for (std::int64_t spared = count - 1; spared >= 0; spared -= count / 12) {
    const std::int64_t live = Allocator::live;
    Allocator::last_failure = INT64_MAX;
    Allocator::first_failure = Allocator::made + spared;
    const emb_status status = solve();
    Allocator::first_failure = INT64_MAX;
    const std::int64_t leaked = Allocator::live - live;
    CHECK(status == EMB_ERROR_MEMORY);
    CHECK(leaked == 0);
  }
  emb_roads_free(roads);
}

TEST_CASE("So does an interrupt, and a call that it stops leaks nothing") {
  const Game game = start(load(std::string(kSmall)));
  const std::string before = text(emb_game_save, game.get());
  check_no_leak([&] {
    starve_and_free(emb_interrupt_free, emb_interrupt_new);
    auto* interrupt = get<emb_interrupt*>(emb_interrupt_new);
    emb_interrupt_watch(interrupt);
    emb_interrupt_set(interrupt);
    for (std::int64_t spared = 0, status = EMB_ERROR_MEMORY; status == EMB_ERROR_MEMORY; ++spared) {
      emb_error* error = nullptr;
      Allocator::last_failure = INT64_MAX;
      Allocator::first_failure = Allocator::made + spared;
      status = emb_game_autoplay(game.get(), "random", "random", 0, &error);
      Allocator::first_failure = INT64_MAX;
      emb_error_free(error);
      REQUIRE((status == EMB_ERROR_MEMORY || status == EMB_ERROR_INTERRUPTED));
      REQUIRE(text(emb_game_save, game.get()) == before);
    }
    emb_interrupt_free(interrupt);
  });
}

TEST_CASE("A survey survives running out of memory") {
  const Scenario scenario = load(R"({"format": 2, "table": {"width": 40, "depth": 3},
    "deployment": {"depth": 1}, "terrain": [{"kind": "water", "rect": [18, 1.1, 22, 1.3]}],
    "sides": [{"name": "A", "edge": "south", "units": [{"name": "Foot", "base": [1, 1]}]},
              {"name": "B", "units": [{"name": "Foot", "base": [1, 1]}]}]})");
  const Game game = start(scenario);
  check_no_leak([&] {
    starve_and_free(emb_text_free, emb_scenario_survey, scenario.get(), "{}", size_t{2});
    starve_and_free(emb_text_free, emb_game_survey, game.get());
  });
}

namespace {

constexpr std::string_view kField = R"({"table": {"width": 24, "depth": 12},
  "terrain": [{"kind": "hill", "rect": [2, 2, 6, 5]}, {"kind": "water", "circle": [12, 6, 2]}],
  "areas": [{"name": "camp", "of": "each", "rect": [0, 0, 24, 4]}],
  "objectives": {"markers": [{"at": [20, 6]}]}})";
constexpr std::string_view kScout =
    R"({"base": "32mm", "tags": ["scout"], "where": {"tagged": "scout", "inside": "own camp"}})";

}  // namespace

TEST_CASE("Making a field survives running out of memory") {
  const Scenario scenario = load(std::string(kSmall));
  check_no_leak([&] {
    starve_and_free(emb_field_free, emb_field_load, kField.data(), kField.size());
    starve_and_free(emb_field_free, emb_field_new, scenario.get(), EMB_NONE, "{}", size_t{2});
  });
}

TEST_CASE("A field that runs out of memory is left as it was") {
  check_no_leak([&] {
    const Field field = load_field(std::string(kField));
    const Field twin = load_field(std::string(kField));
    const auto look_alike = [&] {
      REQUIRE(text(emb_field_scene, field.get()) == text(emb_field_scene, twin.get()));
    };
    const auto act = [&](auto function, auto... arguments) {
      const emb_status status =
          starve([&](emb_error** error) { return function(field.get(), arguments..., error); },
                 look_alike);
      CHECK(function(twin.get(), arguments..., nullptr) == status);
      look_alike();
      return status;
    };
    const auto add = [&](auto function, std::string_view json) {
      OK(act(function, json.data(), json.size(), nullptr));
    };
    add(emb_field_add_base, R"({"base": [2, 1], "at": [9, 2], "name": "Ney", "commander": true})");
    add(emb_field_add_base, R"({"base": "60mm", "at": [9, 10], "side": 1, "tags": ["big"]})");
    add(emb_field_add_feature, R"({"kind": "woods", "name": "Copse", "rect": [15, 8, 18, 11]})");
    OK(act(emb_field_add_objective, 22.0, 2.0, nullptr));
    for (const int32_t id : {1, 3, 4}) OK(act(emb_field_move, id, 3.0 + id, 3.0, 30.0));
    OK(act(emb_field_check, EMB_NONE, 16.0, 2.0, 0.0, kScout.data(), kScout.size()));
    const std::string far = R"({"where": {"beyond": {"Copse": 2, "big": 3}}})";
    CHECK(act(emb_field_check, 4, 14.0, 10.0, 0.0, far.data(), far.size()) == EMB_ERROR_RULE);
    int32_t number = 0;
    double x = 0;
    double y = 0;
    OK(act(emb_field_nearest, EMB_NONE, 16.0, 9.0, 0.0, kScout.data(), kScout.size(), &number, &x,
           &y));
    CHECK(y == 3.37);
    std::array<int32_t, 4> ids{};
    OK(act(emb_field_terrain_at, 12.0, 6.0, ids.data(), ids.size(), nullptr));
    OK(act(emb_field_bases_in_sight, 12.0, 6.0, ids.data(), ids.size(), nullptr));
    OK(act(emb_field_side_find, "north", size_t{5}, &number));
    OK(act(emb_field_position, 4, &x, &y, nullptr));
    OK(act(emb_field_feature, 6, nullptr, nullptr, &x));
    OK(act(emb_field_distance, 4, 6, &x));
    OK(act(emb_field_distance_to, 4, 1.0, 1.0, &x));
    OK(act(emb_field_level_at, 4.0, 3.0, &x));
    OK(act(emb_field_sees, 1.0, 1.0, 20.0, 10.0, &number));
    starve_and_free(emb_text_free, emb_field_ground_in_sight, field.get(), 20.0, 2.0);
    for (const int32_t site : {EMB_SITE_HILL, EMB_SITE_GUARD, EMB_SITE_OPEN})
      starve_and_free(emb_text_free, emb_field_site, field.get(), 0, site);
    for (const int32_t id : {1, 2, 3, 5}) OK(act(emb_field_remove, id));
    starve_and_free(emb_text_free, emb_field_scene, field.get());
    starve_and_free(emb_text_free, emb_field_svg, field.get());
  });
}

TEST_CASE("Asking a field the same of another point allocates nothing") {
  const Field field = load_field(std::string(kField));
  const auto check = [&](double y) {
    return emb_field_check(field.get(), EMB_NONE, 16, y, 0, kScout.data(), kScout.size(), nullptr);
  };
  OK(check(1));
  const std::int64_t before = Allocator::made;
  const std::array<emb_status, 2> answers = {check(2), check(9)};
  const std::int64_t made = Allocator::made - before;
  CHECK(made == 0);
  CHECK(answers == std::array<emb_status, 2>{EMB_OK, EMB_ERROR_RULE});
}

TEST_CASE("The C++ wrapper throws std::bad_alloc, and frees whatever it had been given") {
  const emb::Roads roads = emb::call(emb_scenario_roads, load(std::string(kSmall)).get(), 1);
  check_no_leak([&] {
    OK(starve([&](emb_error** /*error*/) {
      try {
        const auto [tuned, report] = emb::call(emb_roads_tune, roads, R"({"mean_moves": 3})");
        emb::call(emb_roads_means, tuned, 0);
        emb::call(emb_roads_name, tuned, 99);
      } catch (const std::bad_alloc&) {
        return EMB_ERROR_MEMORY;
      } catch (const emb::Error& error) {
        if (error.status() == EMB_ERROR_ARGUMENT) return EMB_OK;
      }
      return EMB_ERROR_INTERNAL;
    }));
  });
}

TEST_CASE("A placement check with no error to fill allocates nothing") {
  const Game game = start(load(std::string(kSmall)));
  const std::int64_t before = Allocator::made;
  const emb_status legal = emb_placement_check(game.get(), 0, EMB_MODE_OPEN, 0, 20, 5, 0, nullptr);
  const emb_status illegal =
      emb_placement_check(game.get(), 0, EMB_MODE_OPEN, 0, 20, 30, 0, nullptr);
  const std::int64_t made = Allocator::made - before;
  CHECK(made == 0);
  CHECK(legal == EMB_OK);
  CHECK(illegal == EMB_ERROR_RULE);
}

TEST_CASE("A document past a limit is refused before memory is spent on it") {
  std::string values = "[0";
  for (int i = 0; i < 3000000; ++i) values += ",0";
  for (const std::string& json :
       {values + "]", std::string(1000000, '['), std::string((32U << 20U) + 1, ' ')}) {
    emb_scenario* scenario = nullptr;
    const std::int64_t before = Allocator::bytes;
    const emb_status status = emb_scenario_load(json.data(), json.size(), &scenario, nullptr);
    CHECK(Allocator::bytes - before < 50000);
    CHECK(status == EMB_ERROR_INPUT);
  }
}
