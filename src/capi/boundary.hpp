// What every C function does at the boundary: check its arguments, and let no exception out.
#pragma once

#include <embattle/embattle.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bots/bot.hpp"
#include "game/game.hpp"
#include "game/obstacle.hpp"
#include "json/node.hpp"

struct emb_text {
  std::string text;
};
struct emb_error {
  std::string reason;
  std::string message;
  std::string path;
  std::string rule;
  // NOLINTNEXTLINE(readability-redundant-member-init): so that it may be left out
  embattle::Obstacle obstacle{};
};
struct emb_scenario {
  std::shared_ptr<const embattle::Scenario> scenario;
};
struct emb_game {
  embattle::Game game;
};
struct emb_roads {
  std::shared_ptr<const embattle::Roads> roads;
};

namespace embattle::capi {

struct Failure {
  emb_status status;
  emb_error error;
};

[[noreturn]] void bad_argument(const std::string& message);
[[noreturn]] void refuse(const Refusal& refusal, std::string message, Obstacle obstacle = {});
// For a bot that cannot go on.
void refuse_if_stuck(const Game& game, const Objection& stuck);
// A bot's action, as a host may take it or edit it.
std::string write_advice(const Game& game, Action action);
// For the exception that is being handled.
emb_status report(emb_error** error) noexcept;

// Runs `body`, which returns a status or nothing.
template <typename Body>
emb_status guarded(emb_error** error, Body body) noexcept {
  if (error != nullptr) *error = nullptr;
  try {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return EMB_OK;
    } else {
      return body();
    }
  } catch (...) {
    return report(error);
  }
}

template <typename T>
T& need(T* pointer, const char* name) {
  if (pointer == nullptr) bad_argument(std::string(name) + " is NULL");
  return *pointer;
}
inline const Scenario& need(const emb_scenario* handle) {
  return *need(handle, "scenario").scenario;
}
inline const Roads& need(const emb_roads* handle) { return *need(handle, "roads").roads; }
inline const Game& need(const emb_game* handle) { return need(handle, "game").game; }
inline Game& need(emb_game* handle) { return need(handle, "game").game; }

inline void need_all(std::initializer_list<const void*> outputs, const char* names) {
  if (std::find(outputs.begin(), outputs.end(), nullptr) != outputs.end())
    bad_argument(std::string("none of these may be NULL: ") + names);
}

// For an optional output.
template <typename T, typename Value>
void put(T* output, Value value) {
  if (output != nullptr) *output = static_cast<T>(value);
}

inline int in_range(std::int32_t value, int least, int most, const char* name) {
  if (value < least || value > most) {
    bad_argument(std::string(name) + " is " + std::to_string(value) + ", but must be from " +
                 std::to_string(least) + " to " + std::to_string(most));
  }
  return value;
}
template <typename Enum>
Enum constant(std::int32_t value, const char* name) {
  return static_cast<Enum>(in_range(value, 0, static_cast<int>(words_of(Enum{}).size()) - 1, name));
}
inline Side to_side(std::int32_t side) { return static_cast<Side>(in_range(side, 0, 1, "side")); }
inline Card to_card(std::int32_t card) {
  return static_cast<Card>(in_range(card, 0, kCards - 1, "card"));
}
Viewer to_viewer(std::int32_t viewer);
std::string_view to_text(const char* text, std::size_t size, const char* name);
Document to_document(const char* json, std::size_t size, DocumentLimits limits = kDocumentLimits);
// From x, y, x, y and so on. There must be at least one.
std::vector<Point> to_points(const double* points, std::size_t count);
Place to_place(const Game& game, std::int32_t side, std::int32_t mode, std::int32_t piece, double x,
               double y, double facing);
Place to_place(const Game& game, std::int32_t side, std::int32_t mode, std::int32_t unit,
               std::vector<Point> models, double facing);
Move to_move(const Game& game, std::int32_t side, std::int32_t unit, std::int32_t blind, double x,
             double y, double facing);
Move to_move(const Game& game, std::int32_t side, std::int32_t unit, std::vector<Point> models,
             double facing);
UnitOrBlind to_piece(const Game& game, std::int32_t side, std::int32_t unit, std::int32_t blind);
Bot to_bot(const char* name);
// An index that is out of range becomes no id, which the rules refuse in its turn.
std::optional<std::vector<GroupId>> to_groups(const Army& army, const std::int32_t* groups,
                                              std::size_t count);

// An index that the viewer has a right to know is out of range is refused; an enemy's never is.
template <typename I>
I to_known_id(IdRange<I> ids, std::int32_t index, bool own, const char* name) {
  return ids.nth(own ? in_range(index, 0, ids.count - 1, name) : index);
}

template <typename T>
std::int32_t or_none(const std::optional<T>& value) {
  return value ? static_cast<std::int32_t>(*value) : EMB_NONE;
}

inline void give(emb_text*& output, std::string text) { output = new emb_text{std::move(text)}; }

// Reports the count, and says whether the caller wants the items too. Throws if they do not fit.
bool has_room(const void* array, std::size_t capacity, std::size_t count, std::size_t* needed);
template <typename T>
void give(const std::vector<T>& items, T* array, std::size_t capacity, std::size_t* needed) {
  if (has_room(array, capacity, items.size(), needed)) std::copy(items.begin(), items.end(), array);
}

// As the umpire would for that side. With no `error` to fill, a refusal is not put into words.
emb_status check(const Game& game, const Action& action, emb_error** error);
emb_status take(Game& game, const Action& action, emb_error** error,
                std::int32_t* blocked = nullptr);
// Throws if a unit has no room.
std::optional<Action> suggestion(const Game& game, Side side, const char* bot, std::uint64_t seed);

}  // namespace embattle::capi
