#include "capi/boundary.hpp"

#include <new>

#include "documents/write.hpp"
#include "game/wording.hpp"
#include "model/quantities.hpp"
#include "odds/journey.hpp"
#include "rules/kernel.hpp"
#include "running/interrupt.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace embattle::capi {
namespace {

// `describe` makes the error, and may itself run out of memory.
template <typename Describe>
emb_status fail(emb_error** error, emb_status status, Describe describe) noexcept {
  try {
    if (error != nullptr) *error = new emb_error(describe());
    return status;
  } catch (...) {
    return status;
  }
}

emb_status fail(emb_error** error, emb_status status, const char* reason,
                const char* message) noexcept {
  return fail(error, status, [&] { return emb_error{reason, message, {}, {}}; });
}

Choice to_choice(const Game& game, std::int32_t side, std::int32_t mode, std::int32_t piece) {
  const Army& army = game.state().army(to_side(side));
  const auto how = constant<Mode>(mode, "mode");
  if (how != Mode::blind) return Choice::of(army.units.nth(piece), how);
  return piece == EMB_DUMMY ? Choice::dummy_blind() : Choice::blind(army.groups.nth(piece));
}

}  // namespace

void bad_argument(const std::string& message) {
  throw Failure{EMB_ERROR_ARGUMENT, {"bad_argument", message, {}, {}}};
}

void refuse(const Refusal& refusal, std::string message, Obstacle obstacle) {
  throw Failure{EMB_ERROR_RULE,
                {std::string(word(refusal.reason)),
                 std::move(message),
                 {},
                 refusal.rule,
                 std::move(obstacle)}};
}

void refuse_if_stuck(const Game& game, const Objection& stuck) {
  if (stuck)
    refuse(*stuck, explain(game.state(), stuck->side, *stuck), what_holds_up(game.state(), *stuck));
}

std::string write_advice(const Game& game, Action action) {
  return write_action(*game.roster(), at_its_models(game.state(), std::move(action)));
}

emb_status report(emb_error** error) noexcept {
  try {
    throw;
  } catch (Failure& failure) {
    return fail(error, failure.status, [&] { return std::move(failure.error); });
  } catch (const InputError& fault) {
    return fail(error, EMB_ERROR_INPUT,
                [&] { return emb_error{"bad_input", fault.what(), fault.path(), {}}; });
  } catch (const Unsolved& fault) {
    return fail(error, EMB_ERROR_UNSOLVED, "unsolved", fault.what());
  } catch (const Interrupted& stop) {
    return fail(error, EMB_ERROR_INTERRUPTED, "interrupted", stop.what());
  } catch (const std::bad_alloc&) {
    return fail(error, EMB_ERROR_MEMORY, "no_memory", "memory ran out");
  } catch (const std::exception& fault) {
    return fail(error, EMB_ERROR_INTERNAL, "internal", fault.what());
  } catch (...) {
    return fail(error, EMB_ERROR_INTERNAL, "internal", "an unknown exception");
  }
}

Viewer to_viewer(std::int32_t viewer) {
  if (viewer == EMB_UMPIRE) return Viewer::umpire;
  if (viewer == EMB_PUBLIC) return Viewer::everyone;
  if (viewer != 0 && viewer != 1) bad_argument("a viewer is 0, 1, EMB_UMPIRE or EMB_PUBLIC");
  return viewer_of(to_side(viewer));
}

std::string_view to_text(const char* text, std::size_t size, const char* name) {
  const std::string_view whole(&need(text, name), size);
  if (!is_utf8(whole)) throw InputError(std::string(name) + " is not UTF-8 text");
  if (whole.find('\0') != std::string_view::npos) {
    throw InputError(std::string(name) + " holds a zero byte; its size should not count the last");
  }
  return whole;
}

Document to_document(const char* json, std::size_t size, DocumentLimits limits) {
  return Document({&need(json, "the document"), size}, limits);
}

std::vector<Point> to_points(const double* points, std::size_t count) {
  need(points, "points");
  if (count == 0 || count > std::size_t{2} * kMostModels)
    bad_argument("count must be from 1 to " + std::to_string(2 * kMostModels));
  std::vector<Point> list(count);
  for (std::size_t i = 0; i < count; ++i)
    list[i] = {to_length(points[2 * i]), to_length(points[2 * i + 1])};
  return list;
}

UnitOrBlind to_piece(const Game& game, std::int32_t side, std::int32_t unit, std::int32_t blind) {
  if ((unit == EMB_NONE) == (blind == EMB_NONE))
    bad_argument("just one of unit and blind must be EMB_NONE");
  if (blind != EMB_NONE) return {{}, blind > 0 ? blind : -1};
  return {game.state().army(to_side(side)).units.nth(unit)};
}

Place to_place(const Game& game, std::int32_t side, std::int32_t mode, std::int32_t piece, double x,
               double y, double facing) {
  return {to_side(side),
          to_choice(game, side, mode, piece),
          {to_length(x), to_length(y)},
          to_facing(facing)};
}

Place to_place(const Game& game, std::int32_t side, std::int32_t mode, std::int32_t unit,
               std::vector<Point> models, double facing) {
  const Point at = middle_of(models);
  return {to_side(side), to_choice(game, side, mode, unit), at, to_facing(facing),
          std::move(models)};
}

Move to_move(const Game& game, std::int32_t side, std::int32_t unit, std::int32_t blind, double x,
             double y, double facing) {
  return {to_side(side),
          to_piece(game, side, unit, blind),
          {to_length(x), to_length(y)},
          to_facing(facing)};
}

Move to_move(const Game& game, std::int32_t side, std::int32_t unit, std::vector<Point> models,
             double facing) {
  const Point to = middle_of(models);
  return {to_side(side), to_piece(game, side, unit, EMB_NONE), to, to_facing(facing),
          std::move(models)};
}

Bot to_bot(const char* name) {
  return bot_named(to_text(name, std::string_view(&need(name, "bot")).size(), "bot"));
}

std::optional<std::vector<GroupId>> to_groups(const Army& army, const std::int32_t* groups,
                                              std::size_t count) {
  if (groups == nullptr && count == 0) return std::nullopt;
  need(groups, "reserves");
  if (count > kMostUnits) bad_argument("no side has that many groups");
  std::vector<GroupId> ids;
  for (std::size_t i = 0; i < count; ++i) {
    const GroupId id = army.groups.nth(groups[i]);
    if (std::find(ids.begin(), ids.end(), id) == ids.end()) ids.push_back(id);
  }
  return ids;
}

bool has_room(const void* array, std::size_t capacity, std::size_t count, std::size_t* needed) {
  if (array == nullptr && capacity > 0) bad_argument("the array is NULL");
  put(needed, count);
  if (array == nullptr) return false;
  if (count <= capacity) return true;
  throw Failure{
      EMB_ERROR_CAPACITY,
      {"short_array",
       "the array holds " + std::to_string(capacity) + ", and there are " + std::to_string(count),
       {},
       {}}};
}

emb_status check(const Game& game, const Action& action, emb_error** error) {
  const Objection refusal = game.check(Viewer::umpire, action);
  if (!refusal) return EMB_OK;
  if (error != nullptr)
    refuse(*refusal, explain(game.state(), action, *refusal),
           obstacle_to(game.state(), action, *refusal));
  return EMB_ERROR_RULE;
}

emb_status take(Game& game, const Action& action, emb_error** error, std::int32_t* blocked) {
  const emb_status status = check(game, action, error);
  if (status != EMB_OK) return status;
  const auto first = static_cast<std::ptrdiff_t>(game.events().size());
  game.attempt([&] { game.take(action); });
  put(blocked,
      std::any_of(game.events().begin() + first, game.events().end(), [](const Event& event) {
        return std::holds_alternative<events::Blocked>(event.body);
      }));
  return EMB_OK;
}

std::optional<Action> suggestion(const Game& game, Side side, const char* bot, std::uint64_t seed) {
  Suggestion next =
      suggest(to_bot(bot), Seat(game.state(), side), BotRng({seed, 0}, static_cast<int>(side)));
  refuse_if_stuck(game, next.no_room);
  return std::move(next.action);
}

}  // namespace embattle::capi
