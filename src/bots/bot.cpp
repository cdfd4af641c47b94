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

Stream stream_for(const Seat& seat, Seed seed) {
  return {seed, Purpose::bot, static_cast<std::uint64_t>(seat.side()), seat.progress()};
}

// R6: in scenario order, as the odds assume.
Release first_waiting(const Seat& seat) {
  for (const GroupId id : seat.own_army().groups) {
    if (seat.own_state(id).progress == Progress::waiting) return {seat.side(), id};
  }
  return {seat.side(), {}};
}

Suggestion deploy(const Bot& bot, const Seat& seat, Stream& stream) {
  Choices choices(seat);
  if (const auto place = place_any(bot, seat, choices, stream)) return {*place, kLegal};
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

Suggestion suggest(const Bot& bot, const Seat& seat, Seed seed) {
  const auto decision = seat.decision();
  if (!decision) return {};
  Stream stream = stream_for(seat, seed);
  switch (*decision) {
    case Verb::choose_edge: return {ChooseEdge{seat.side(), bot.edge(seat, stream)}, kLegal};
    case Verb::orders: return {bot.orders(seat, stream), kLegal};
    case Verb::place_objective: return {bot.objective(seat, stream), kLegal};
    case Verb::release: return {first_waiting(seat), kLegal};
    default: break;
  }
  if (!seat.in_battle()) return deploy(bot, seat, stream);
  const auto place = continue_group(bot, seat, stream);
  return maybe(place ? place : begin_group(bot, seat, stream));
}

Suggestion next_move(const Bot& bot, const Seat& seat, Seed seed) {
  const auto decision = seat.decision();
  if (!seat.in_battle() || decision == Verb::release) return suggest(bot, seat, seed);
  Stream stream = stream_for(seat, seed);
  if (const auto place = decision ? continue_group(bot, seat, stream) : std::nullopt) {
    return {*place, kLegal};
  }
  if (const auto move = march(seat)) return {*move, kLegal};
  return maybe(decision ? begin_group(bot, seat, stream) : std::nullopt);
}

}  // namespace embattle
