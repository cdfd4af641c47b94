#include "bots/bot.hpp"

#include "bots/placing.hpp"
#include "bots/planner.hpp"
#include "bots/random_bot.hpp"
#include "bots/reinforcing.hpp"
#include "bots/tactician.hpp"
#include "text/input_error.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

Suggestion deploy(const Bot& bot, const Seat& seat, BotRng& rng) {
  Choices choices(seat);
  if (auto place = place_any(bot, seat, choices, rng)) return {std::move(*place), kLegal};
  const Done done{seat.side()};
  if (seat.terms().optional && !seat.check(done)) return {done, kLegal};
  for (const Choice choice : choices.all()) {
    if (choice.unit) return {std::nullopt, no_room_for(seat, choice.unit)};
  }
  if (!seat.check(done)) return {done, kLegal};  // only dummies were left
  const int stuck = nth_shared(seat.own().awaiting, seat.allowed_units(), 0);
  return {std::nullopt, no_room_for(seat, seat.own_army().units.nth(stuck))};
}

Suggestion lay(const Bot& bot, const Seat& seat, BotRng& rng) {
  if (auto action = bot.decide(seat, rng)) return {std::move(action), kLegal};
  if (const Done done{seat.side()}; !seat.check(done)) return {done, kLegal};
  return {std::nullopt,
          Refusal(Reason::no_room, seat.step().rule.c_str(), seat.copies().front().piece.index)
              .naming(seat.side(), {})};
}

Suggestion search(const TacticianSettings& settings, const Seat& seat, const BotRng& bot_seed) {
  Suggestion next = suggest(kPlanner, seat, bot_seed);
  if (!next.action || seat.in_battle()) return next;
  BotRng rng = bot_seed.at(~seat.progress());
  return {improve_on(std::move(*next.action), seat, settings, rng), kLegal};
}

}  // namespace

Bot bot_named(std::string_view name) {
  const std::size_t colon = name.find(':');
  const std::string_view given = name.substr(0, colon);
  const Bot tactician{"tactician", kPlanner.decide, kPlanner.place, TacticianSettings{}};
  std::vector<std::string> names;
  for (Bot bot : {kPlanner, kRandomBot, tactician}) {
    names.emplace_back(bot.name);
    if (lower_case(given) != bot.name) continue;
    if (colon == std::string_view::npos) return bot;
    if (!bot.search) throw InputError("the bot " + in_quotes(bot.name) + " has no settings");
    bot.search = read_tactician_settings(name.substr(colon + 1));
    return bot;
  }
  throw InputError(unknown_name("bot", given, names));
}

Suggestion suggest(const Bot& bot, const Seat& seat, const BotRng& bot_seed) {
  if (bot.search) return search(*bot.search, seat, bot_seed);
  const auto decision = seat.decision();
  if (!decision) return {};
  BotRng rng = bot_seed.at(seat.progress());
  if (decision == Verb::lay) return lay(bot, seat, rng);
  if (decision != Verb::place) {
    std::optional<Action> planned = bot.decide(seat, rng);
    return {planned ? std::move(planned) : kRandomBot.decide(seat, rng), kLegal};
  }
  if (!seat.in_battle()) return deploy(bot, seat, rng);
  if (auto place = Reinforcing().next_base(bot, seat, rng)) return {std::move(*place), kLegal};
  return {};
}

Suggestion next_move(const Bot& bot, const Seat& seat, const BotRng& bot_seed,
                     Reinforcing& arrivals) {
  if (!seat.in_battle() || seat.decision() == Verb::release) return suggest(bot, seat, bot_seed);
  BotRng rng = bot_seed.at(seat.progress());
  return {arrivals.next_action(bot, seat, rng), kLegal};
}

}  // namespace embattle
