#include "bots/bot.hpp"

#include "bots/placing.hpp"
#include "bots/planner.hpp"
#include "bots/random_bot.hpp"
#include "bots/reinforcing.hpp"
#include "text/input_error.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

// R6: in scenario order, as the odds assume.
Release first_waiting(const Seat& seat) {
  for (const GroupId id : seat.own_army().groups) {
    if (seat.own_state(id).progress == Progress::waiting) return {seat.side(), id};
  }
  return {seat.side(), {}};
}

Suggestion deploy(const Bot& bot, const Seat& seat, Whim& whim) {
  Choices choices(seat);
  if (const auto place = place_any(bot, seat, choices, whim)) return {*place, kLegal};
  for (const Choice choice : choices.all()) {
    if (choice.unit) return {std::nullopt, no_room_for(seat, choice.unit)};
  }
  return {Done{seat.side()}, kLegal};  // only dummies were left
}

Suggestion maybe(const std::optional<Place>& place) {
  if (!place) return {};
  return {*place, kLegal};
}

}  // namespace

const Bot& bot_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Bot* bot : {&kPlanner, &kRandomBot}) {
    if (lower_case(name) == bot->name) return *bot;
    names.emplace_back(bot->name);
  }
  throw InputError(unknown_name("bot", name, names));
}

Suggestion suggest(const Bot& bot, const Seat& seat, const Whim& temper) {
  const auto decision = seat.decision();
  if (!decision) return {};
  Whim whim = temper.at(seat.progress());
  switch (*decision) {
    case Verb::choose_edge: return {ChooseEdge{seat.side(), bot.edge(seat, whim)}, kLegal};
    case Verb::orders: return {bot.orders(seat, whim), kLegal};
    case Verb::place_objective: return {bot.objective(seat, whim), kLegal};
    case Verb::release: return {first_waiting(seat), kLegal};
    default: break;
  }
  if (!seat.in_battle()) return deploy(bot, seat, whim);
  const auto place = continue_group(bot, seat, whim);
  return maybe(place ? place : begin_group(bot, seat, whim));
}

Suggestion next_move(const Bot& bot, const Seat& seat, const Whim& temper) {
  if (!seat.in_battle()) return suggest(bot, seat, temper);
  const auto decision = seat.decision();
  if (decision == Verb::release) return suggest(bot, seat, temper);
  Whim whim = temper.at(seat.progress());
  if (const auto place = decision ? continue_group(bot, seat, whim) : std::nullopt) {
    return {*place, kLegal};
  }
  if (const auto move = march(seat)) return {*move, kLegal};
  return maybe(decision ? begin_group(bot, seat, whim) : std::nullopt);
}

}  // namespace embattle
