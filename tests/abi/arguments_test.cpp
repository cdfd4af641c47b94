// Calls every function again and again, with arguments drawn by their types from good and bad ones.
#include <array>
#include <cstring>
#include <functional>
#include <limits>
#include <random>
#include <tuple>
#include <vector>

#include "handles.hpp"

namespace {

void release(emb_text* handle) { emb_text_free(handle); }
void release(emb_deck* handle) { emb_deck_free(handle); }
void release(emb_scenario* handle) { emb_scenario_free(handle); }
void release(emb_game* handle) { emb_game_free(handle); }
void release(emb_roads* handle) { emb_roads_free(handle); }
void release(emb_study* handle) { emb_study_free(handle); }
void release(emb_seat* handle) { emb_seat_free(handle); }
void release(emb_field* handle) { emb_field_free(handle); }
void release(emb_interrupt* handle) { emb_interrupt_free(handle); }
void release(const char* /*lent*/) {}

template <typename T>
std::shared_ptr<T> owned(T* handle) {
  return {handle, [](T* own) { release(own); }};
}

constexpr const char* kImp = R"({"name": "Imp", "type": "troop"})";
constexpr const char* kMound = R"({"kind": "hill", "circle": [20, 20, 2]})";

// Every stage of every bundled scenario, and of one with every step. In the last, the umpire has
// added a unit and removed another.
struct Handles {
  std::vector<std::shared_ptr<emb_scenario>> scenarios;
  std::vector<std::shared_ptr<emb_game>> games;

  Handles() {
    std::vector<std::string> documents{json_in(EVERY_STEP)};
    for (const char* name : kBundled) documents.push_back(bundled_json(name));
    for (const std::string& json : documents) {
      const Scenario scenario = load(json);
      games.push_back(owned(start(scenario, 7, EMB_CHANCE_MANUAL).release()));
      const Game game = start(scenario);
      do {
        games.push_back(owned(get<emb_game*>(emb_game_clone, game.get())));
      } while (play_on(game, 3));
      scenarios.push_back(owned(get<emb_scenario*>(emb_game_scenario, game.get())));
    }
    const Game changed = start(load(bundled_json("skirmish")));
    OK(emb_game_autoplay(changed.get(), "random", "random", 0, nullptr));
    const std::string sprite = R"({"name": "Sprite", "type": "troop", "at": [30, 24]})";
    for (const int32_t side : {0, 1})
      OK(emb_battle_remove(changed.get(), side, 0, EMB_NONE, nullptr));
    OK(as_umpire(changed.get(), adding(changed.get(), sprite)));
    scenarios.push_back(owned(get<emb_scenario*>(emb_game_roster, changed.get())));
    for (int copy = 0; copy < 20; ++copy)
      games.push_back(owned(get<emb_game*>(emb_game_clone, changed.get())));
  }
};

// The arguments of one call. Each array is on the heap and just as long as the size that follows it
// says, so that AddressSanitizer sees any step beyond.
class Arguments {
 public:
  Arguments(const Handles& handles, std::mt19937& chance, bool of_a_field)
      : handles_(handles), chance_(chance), of_a_field_(of_a_field) {}

  template <typename T>
  T next() {
    if constexpr (std::is_same_v<T, emb_error**>) {
      return error_ = one_in(4) ? nullptr : &failure;
    } else if constexpr (std::is_pointer_v<T>) {
      return one_in(12) ? nullptr : pointer(T{});
    } else if constexpr (std::is_same_v<T, double>) {
      using Limits = std::numeric_limits<double>;
      if (!one_in(6)) return any({0.5, 3.0, 20.0, 30.0, 45.0});
      return any(
          {Limits::quiet_NaN(), Limits::infinity(), Limits::lowest(), Limits::denorm_min(), -1.0});
    } else if constexpr (std::is_same_v<T, int32_t>) {
      return number();
    } else {
      return std::exchange(extent_, 1);
    }
  }

  void check(emb_status status) const {
    REQUIRE((status >= EMB_OK && status <= EMB_ERROR_CAPACITY));
    REQUIRE((failure != nullptr) == (error_ != nullptr && status != EMB_OK));
    if (failure != nullptr) CHECK(std::strlen(emb_error_message(failure)) > 0);
    for (const int32_t part : {INT32_MIN, EMB_NONE, EMB_OBSTACLE_ID + 1})
      CHECK(std::strlen(emb_error_obstacle(failure, part)) == 0);
    if (status != EMB_ERROR_RULE) {
      CHECK(std::strlen(emb_error_obstacle(failure, EMB_OBSTACLE_KIND)) == 0);
      CHECK(emb_error_amount(failure) == 0);
    }
    emb_error_free(failure);
    if (status == EMB_OK) return;
    for (const auto& untouched : untouched_) REQUIRE(untouched());
  }

  emb_error* failure = nullptr;

 private:
  bool one_in(unsigned odds) { return chance_() % odds == 0; }

  template <typename List>
  auto any(const List& list) {
    return *std::next(list.begin(), static_cast<std::ptrdiff_t>(chance_() % list.size()));
  }
  template <typename T>
  T any(std::initializer_list<T> list) {
    return any(std::vector<T>(list));
  }

  int32_t number() {
    if (!one_in(4)) return any({0, 0, 0, 1, 1, 1, 2, EMB_NONE});
    return any({INT32_MIN, -5, EMB_DUMMY, EMB_PUBLIC, EMB_UMPIRE, 3, 4, 7, 8, 54, INT32_MAX});
  }

  template <typename T>
  T* keep(const std::shared_ptr<T>& thing) {
    kept_.push_back(thing);
    return thing.get();
  }

  // The last is a roster, which has none.
  const emb_scenario* with_a_document() {
    return handles_.scenarios[chance_() % (handles_.scenarios.size() - 1)].get();
  }

  const emb_scenario* pointer(const emb_scenario* /*type*/) {
    return any(handles_.scenarios).get();
  }
  const emb_game* pointer(const emb_game* /*type*/) { return game_ = any(handles_.games).get(); }
  emb_game* pointer(emb_game* /*type*/) {
    emb_game* game = keep(owned(get<emb_game*>(emb_game_clone, any(handles_.games).get())));
    untouched_.emplace_back(
        [game, before = text(emb_game_save, game)] { return text(emb_game_save, game) == before; });
    return game;
  }
  emb_roads* pointer(const emb_roads* /*type*/) {
    return keep(owned(get<emb_roads*>(emb_roads_load, kRoads, std::strlen(kRoads))));
  }
  emb_deck* pointer(const emb_deck* /*type*/) {
    return keep(owned(get<emb_deck*>(emb_deck_new, uint64_t{1})));
  }
  emb_deck* pointer(emb_deck* type) { return pointer(static_cast<const emb_deck*>(type)); }
  emb_study* pointer(const emb_study* /*type*/) {
    return keep(owned(get<emb_study*>(emb_study_new, with_a_document(), "random", "random",
                                      uint64_t{1}, UINT64_MAX)));
  }
  emb_study* pointer(emb_study* type) { return pointer(static_cast<const emb_study*>(type)); }
  const emb_seat* pointer(const emb_seat* /*type*/) {
    return keep(
        owned(get<emb_seat*>(emb_seat_new, pointer(game_), any({0, 1}), uint64_t{1}, uint64_t{0})));
  }
  // It has a feature and two bases, and must look the same after a call that fails.
  emb_field* pointer(const emb_field* /*type*/) {
    emb_field* field = keep(owned(get<emb_field*>(emb_field_load, kTable, std::strlen(kTable))));
    for (const char* base : {kBase, R"({"base": [2, 1], "at": [3, 3], "commander": true})"})
      get<int32_t>(emb_field_add_base, field, base, std::strlen(base));
    untouched_.emplace_back([field, before = text(emb_field_scene, field)] {
      return text(emb_field_scene, field) == before;
    });
    return field;
  }
  emb_field* pointer(emb_field* type) { return pointer(static_cast<const emb_field*>(type)); }
  const uint64_t* pointer(const uint64_t* /*type*/) {
    return keep(std::make_shared<uint64_t>(chance_()));
  }

  const char* pointer(const char* /*type*/) {
    std::string words = any({"random", "planner", "random", "QH", "Crown", "Cavalry", "Life Guard",
                             "A", kRoads, R"({"do": "next_turn"})", R"({"chance": 0.9, "turn": 1})",
                             "", "\xC3", "\xED\xA0\x80", "{\"do\": \"\xFF\"}"});
    if (one_in(12))
      words = any({"{}", R"({"do": "done"})",
                   R"({"ways": {"Foot": "march"}, "options": {"hour": "dawn"}})"});
    if (one_in(8)) words = any({kImp, kMound, "reserves"});
    if (one_in(12)) words = text(emb_scenario_json, with_a_document());
    if (game_ != nullptr && one_in(4))
      words = text(emb_game_suggest, game_, any({0, 1}), "random", uint64_t{0});
    if (one_in(12)) words = text(emb_game_save, any(handles_.games).get());
    if (of_a_field_ && !one_in(3)) {
      words = any({kTable, kBase, "south", "{}", R"({"kind": "hill", "circle": [20, 20, 5]})",
                   R"({"base": "32mm", "where": {"beyond": {"unit": 9}}})",
                   R"({"where": {"inside": "woods", "unseen_by": "enemy unit"}})"});
    }
    extent_ = one_in(8) ? words.size() / 2 : words.size();
    return keep(
               std::make_shared<std::vector<char>>(words.c_str(), words.c_str() + words.size() + 1))
        ->data();
  }

  const int32_t* pointer(const int32_t* /*type*/) {
    auto* numbers = keep(std::make_shared<std::vector<int32_t>>(extent_ = any({1U, 2U, 3U})));
    for (int32_t& one : *numbers) one = one_in(6) ? EMB_FIGURE_OBJECTIVE_CONTROL : number();
    return numbers->data();
  }

  // Points, whose count is half the number of values.
  const double* pointer(const double* /*type*/) {
    extent_ = any({0U, 1U, 1U, 1U, 2U, 2U, 3U, 201U});
    auto* numbers = keep(std::make_shared<std::vector<double>>(2 * extent_));
    for (double& one : *numbers) one = next<double>();
    return numbers->data();
  }

  // An output that is a handle or a name.
  template <typename T>
  T** pointer(T** /*type*/) {
    T** output = keep(std::shared_ptr<T*>(new T*(), [](T** given) {
      release(*given);
      delete given;
    }));
    untouched_.emplace_back([output] { return *output == nullptr; });
    return output;
  }

  // An output of one number or more. A `needed` count is the one that a failure may write.
  template <typename T, typename = std::enable_if_t<std::is_arithmetic_v<T>>>
  T* pointer(T* /*type*/) {
    const std::vector<T> before(extent_ = any({1U, 5U, 5000U}), 99);
    auto* numbers = keep(std::make_shared<std::vector<T>>(before));
    if (!std::is_unsigned_v<T>) untouched_.emplace_back([=] { return *numbers == before; });
    return numbers->data();
  }

  static constexpr const char* kRoads =
      R"({"entries": ["E"], "towns": {"A": {"1-3": "A", "4+": "E"}}})";

  static constexpr const char* kTable = R"({"table": {"width": 48, "depth": 48}, "terrain": [
      {"kind": "woods", "rect": [15, 15, 35, 25]}]})";
  static constexpr const char* kBase = R"({"base": "40mm", "at": [20, 30], "side": 1})";

  const Handles& handles_;
  std::mt19937& chance_;
  bool of_a_field_;
  std::size_t extent_ = 1;          // of the last array
  const emb_game* game_ = nullptr;  // that the call is about, if it only reads it
  emb_error** error_ = nullptr;
  std::vector<std::shared_ptr<void>> kept_;
  std::vector<std::function<bool()>> untouched_;
};

// It goes on until a call has worked, or the test would show only that nothing gets past the door.
template <typename... Types>
void abuse(const Handles& handles, const std::string& name, emb_status (*function)(Types...)) {
  std::mt19937 chance(1);  // NOLINT(bugprone-random-generator-seed): the same calls every time
  std::array<int, 2> counts{};
  const int calls = name.find("survey") == std::string::npos ? 400 : 12;  // which is slow
  for (int call = 0; call < calls || (counts[0] == 0 && call < 20000); ++call) {
    CAPTURE(name, call);
    Arguments arguments(handles, chance, name.find("emb_field") == 0);
    const emb_status status =
        std::apply(function, std::tuple<Types...>{arguments.next<Types>()...});
    arguments.check(status);
    ++counts[status == EMB_OK ? 0 : 1];
  }
  CAPTURE(name);
  CHECK(counts[1] > 0);
  if (name != "emb_reserves_call") CHECK(counts[0] > 0);  // no bundled scenario has a call
}

}  // namespace

TEST_CASE("Any arguments to any function get a status, and a failure changes nothing") {
  const Handles handles;
#define FUNCTION(name) abuse(handles, #name, name);
#include "functions.inc"
}

TEST_CASE("Handles may be freed in any order, and those that are left still work") {
  std::array<std::size_t, 5> order = {0, 1, 2, 3, 4};
  do {
    auto scenario = owned(load(bundled_json("portville")).release());
    auto game = owned(
        get<emb_game*>(emb_game_new, scenario.get(), uint64_t{1}, uint64_t{0}, EMB_CHANCE_SEEDED));
    auto copy = owned(get<emb_game*>(emb_game_clone, game.get()));
    auto roads = owned(get<emb_roads*>(emb_scenario_roads, scenario.get(), 0));
    auto study = owned(get<emb_study*>(emb_study_new, scenario.get(), "random", "random",
                                       uint64_t{1}, uint64_t{0}));
    const std::array<std::function<void()>, 5> frees = {
        [&] { scenario.reset(); }, [&] { game.reset(); }, [&] { copy.reset(); },
        [&] { roads.reset(); }, [&] { study.reset(); }};
    for (const std::size_t next : order) {
      frees[next]();
      std::array<double, 2> rows{};
      if (scenario)
        CHECK(get<const char*>(emb_side_name, scenario.get(), 0) == std::string("Union"));
      if (game) OK(emb_game_autoplay(game.get(), "random", "random", 0, nullptr));
      if (copy) OK(emb_game_autoplay(copy.get(), "random", "random", 0, nullptr));
      if (roads)
        CHECK(get<const char*>(emb_roads_name, roads.get(), 0) == std::string("Biddlevilia"));
      if (study)
        CHECK(get<size_t>(emb_study_run, study.get(), 1, 1, 1, rows.data(), rows.size()) == 2);
    }
  } while (std::next_permutation(order.begin(), order.end()));
}
