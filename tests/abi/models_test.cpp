// The typed calls for units of many models.
#include <cmath>
#include <vector>

#include "handles.hpp"

namespace {

using Points = std::vector<double>;

// Every base is an inch across, and Blue's zone is the southern 12 inches.
constexpr const char* kSquads = R"({"format": 2, "table": {"width": 48, "depth": 36},
  "pieces": {"cache": {"kind": "objective", "most": 1}},
  "steps": [{"do": "lay", "who": "Blue"}, {"do": "orders", "who": "Blue"},
            {"do": "place", "per_turn": "all", "modes": {"open": "unit", "hidden": "unit"}}],
  "sides": [
    {"name": "Blue", "edge": "south", "units": [
      {"name": "Foot", "base": "1in", "models": 2, "coherency": {"gap": 2}},
      {"name": "Chief", "base": "1in", "joins": "Foot"},
      {"name": "Pikes", "base": [1, 1], "models": 4, "files": 2},
      {"name": "Cart", "base": [1, 1], "carries": {"models": 1}},
      {"name": "Crew", "base": "1in"}]},
    {"name": "Red", "units": [{"name": "Snipers", "base": "1in", "models": 2}]}]})";

constexpr int32_t kBlue = 0, kRed = 1;
constexpr int32_t kFoot = 0, kChief = 1, kPikes = 2, kCart = 3, kCrew = 4, kSnipers = 0;

void say(const Game& game, const std::string& action) {
  OK(emb_game_apply(game.get(), kBlue, action.data(), action.size(), nullptr, nullptr));
}

Game ready_to_place() {
  Game game = start(load(kSquads));
  REQUIRE(get<int32_t>(emb_game_pending, game.get(), kBlue) == EMB_DO_LAY);
  say(game, R"({"do": "lay", "piece": "cache", "at": [24, 18]})");
  say(game, R"({"do": "orders", "join": {"Chief": "Foot"}, "embark": {"Crew": "Cart"}})");
  return game;
}

void place(const Game& game, int32_t side, int32_t mode, int32_t unit, const Points& points) {
  CHECK(get<int32_t>(emb_placement_place_models, game.get(), side, mode, unit, points.data(),
                     points.size() / 2, 0.0) == 0);
}

Game in_battle() {
  Game game = ready_to_place();
  place(game, kBlue, EMB_MODE_OPEN, kFoot, {5, 5, 8, 5, 11, 5});
  OK(emb_placement_place(game.get(), kBlue, EMB_MODE_OPEN, kPikes, 30, 5, 0, nullptr, nullptr));
  place(game, kBlue, EMB_MODE_OPEN, kCart, {40, 6});
  place(game, kRed, EMB_MODE_HIDDEN, kSnipers, {20, 30, 22, 30});
  OK(emb_reserves_next_turn(game.get(), nullptr));
  return game;
}

Points models(const Game& game, int32_t viewer, int32_t side, int32_t unit) {
  Points found(get<size_t>(emb_unit_models, game.get(), viewer, side, unit, nullptr, size_t{0}));
  get<size_t>(emb_unit_models, game.get(), viewer, side, unit, found.data(), found.size());
  return found;
}

// Why Blue's foot may not stand there, or nothing.
std::string objection(const Game& game, const Points& points) {
  emb_error* error = nullptr;
  if (emb_placement_check_models(game.get(), kBlue, EMB_MODE_OPEN, kFoot, points.data(),
                                 points.size() / 2, 0, &error) == EMB_OK)
    return "";
  std::string reason = emb_error_reason(error);
  emb_error_free(error);
  return reason;
}

}  // namespace

TEST_CASE("Each model is judged at its own point, a leader's among them") {
  const Game game = ready_to_place();
  CHECK(objection(game, {5, 5, 8, 5, 11, 5}).empty());  // 3 in between centres is a gap of 2
  CHECK(objection(game, {5, 5, 8, 5, 11.01, 5}) == "incoherent");
  CHECK(objection(game, {5, 5, 6, 5, 7, 5}).empty());
  CHECK(objection(game, {5, 5, 5.99, 5, 7, 5}) == "overlap");
  CHECK(objection(game, {5, 10, 7, 10, 9, 11.5}).empty());
  CHECK(objection(game, {5, 10, 7, 10, 9, 11.51}) == "not_inside");
  CHECK(objection(game, {5, 5, 8, 5}) == "wrong_models");
  CHECK(models(game, kBlue, kBlue, kFoot).empty());
}

TEST_CASE("A list of points that is refused places and moves no model") {
  const Points apart = {5, 5, 8, 5, 20, 5};
  const Game placing = ready_to_place();
  const std::string before = text(emb_game_save, placing.get());
  const auto placed = [&](const double* points, size_t count) {
    return emb_placement_place_models(placing.get(), kBlue, EMB_MODE_OPEN, kFoot, points, count, 0,
                                      nullptr, nullptr);
  };
  CHECK(placed(apart.data(), 3) == EMB_ERROR_RULE);
  CHECK(placed(Points{5, 5, 8, 5, 11, NAN}.data(), 3) == EMB_ERROR_INPUT);
  CHECK(placed(nullptr, 3) == EMB_ERROR_ARGUMENT);
  CHECK(placed(apart.data(), 0) == EMB_ERROR_ARGUMENT);
  CHECK(placed(apart.data(), SIZE_MAX) == EMB_ERROR_ARGUMENT);
  CHECK(text(emb_game_save, placing.get()) == before);

  const Game game = in_battle();
  const Points off_the_table = {5, 9, 3, 9, 0.49, 9};
  CHECK(emb_battle_move_models(game.get(), kBlue, kFoot, off_the_table.data(), 3, 0, nullptr,
                               nullptr) == EMB_ERROR_RULE);
  CHECK(models(game, kBlue, kBlue, kFoot) == Points{5, 5, 8, 5, 11, 5});
}

TEST_CASE("A viewer is given the points of the models that he knows of") {
  const Game game = in_battle();
  CHECK(models(game, kRed, kBlue, kFoot) == Points{5, 5, 8, 5, 11, 5});
  CHECK(models(game, kRed, kBlue, kPikes) == Points{29.5, 5.5, 30.5, 5.5, 29.5, 4.5, 30.5, 4.5});
  CHECK(models(game, kRed, kBlue, kCart) == Points{40, 6});
  CHECK(models(game, kBlue, kBlue, kCrew).empty());
  CHECK(models(game, kRed, kRed, kSnipers) == Points{20, 30, 22, 30});
  CHECK(models(game, kBlue, kRed, kSnipers).empty());
  CHECK(models(game, EMB_PUBLIC, kRed, kSnipers).empty());

  Points room(5, -1);
  size_t needed = 0;
  CHECK(emb_unit_models(game.get(), kBlue, kBlue, kFoot, room.data(), room.size(), &needed,
                        nullptr) == EMB_ERROR_CAPACITY);
  CHECK(needed == 6);
  CHECK(room == Points(5, -1));
}

TEST_CASE("Leaders and cargo have statuses of their own, and cargo's is secret") {
  const Game game = in_battle();
  const auto status = [&](int32_t viewer, int32_t unit) {
    int32_t found = 0;
    OK(emb_unit_where(game.get(), viewer, kBlue, unit, &found, nullptr, nullptr, nullptr, nullptr,
                      nullptr));
    return found;
  };
  CHECK(status(kBlue, kChief) == EMB_UNIT_JOINED);
  CHECK(status(kBlue, kCrew) == EMB_UNIT_EMBARKED);
  CHECK(status(kRed, kCrew) == EMB_NONE);
}

TEST_CASE("Models move to their own points, unless one of them runs into an unseen enemy") {
  const Game game = in_battle();
  const auto is_blocked = [&](const Points& points) {
    return get<int32_t>(emb_battle_move_models, game.get(), kBlue, kFoot, points.data(), size_t{3},
                        90.0) == 1;
  };
  const Points scattered = {5, 15, 15, 15, 25, 20};  // battle moves need no coherency
  CHECK_FALSE(is_blocked(scattered));
  CHECK(models(game, kRed, kBlue, kFoot) == scattered);
  CHECK(is_blocked({22, 25, 22, 27, 22, 29.5}));
  CHECK(models(game, kRed, kBlue, kFoot) == scattered);
  CHECK(models(game, kBlue, kRed, kSnipers) == Points{20, 30, 22, 30});
}
