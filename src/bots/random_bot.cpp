#include "bots/random_bot.hpp"

#include "bots/assigning.hpp"
#include "bots/laying.hpp"
#include "bots/placing.hpp"
#include "game/sampling.hpp"

namespace embattle {
namespace {

constexpr int kTries = 200;

template <typename List>
const auto& any_of(const List& list, BotRng& rng) {
  return list[rng.below(list.size())];
}

// R6: in scenario order, as the odds assume.
Release first_waiting(const Seat& seat) {
  for (const GroupId id : seat.own_army().groups) {
    if (!seat.check(Release{seat.side(), id})) return {seat.side(), id};
  }
  return {seat.side(), {}};
}

Action step_move(const Seat& seat, BotRng& rng) {
  std::vector<UnitOrBlind> movers = seat.movers();
  shuffle(movers, rng);
  for (const UnitOrBlind mover : movers) {
    Move move{seat.side(), mover, {}, std::nullopt};
    const std::optional<Length> allowance = seat.allowance(mover);
    const auto is_legal = [&](Point to) {
      move.to = to;
      return (!allowance || compare_distance(seat.pose_of(mover).at, to, *allowance) <= 0) &&
             !seat.check(move);
    };
    if (sample(seat.bounds(mover), kTries, rng, is_legal)) return move;
  }
  return Done{seat.side()};
}

Orders orders(const Seat& seat, BotRng& rng) {
  const Holding& reserves = seat.own_army().holding;
  std::vector<GroupId> held;
  std::vector<GroupId> offered;
  for (const GroupId id : seat.optional_groups()) {
    (reserves.hold_more && rng.below(2) == 0 ? held : offered).push_back(id);
  }
  shuffle(offered, rng);
  for (const GroupId id : seat.left_over(offered)) held.push_back(id);
  Orders action{seat.side(), held, std::nullopt};
  if (reserves.flank) action.flank = static_cast<Flank>(rng.below(2));
  return action;
}

std::optional<Place> place(const Seat& seat, Choices& choices, BotRng& rng) {
  const Facing facing = seat.facing();
  std::optional<Place> action(std::in_place);  // filled where it lies: a copy would stall on it
  action->side = seat.side();
  action->facing = facing;
  const auto try_choice = [&](const Choice& choice) {
    action->choice = choice;
    return sample(seat.bounds(choice, facing), kTries, rng, [&](Point at) {
      action->at = at;
      return seat.fits(choice, {at, facing});
    });
  };
  const auto try_the_rest = [&] {
    std::vector<Choice> others = choices.all();
    shuffle(others, rng);
    others = with_distinct_needs(seat, others);
    return std::any_of(others.begin(), others.end(), try_choice);
  };
  const auto first = choices.any(rng);
  if (!first || !(try_choice(*first) || try_the_rest())) {
    action.reset();
  } else if (seat.terms().may_commit && action->choice.unit && rng.below(2) == 0) {
    action->choice.whole = true;
    action->choice.whole = !seat.check(action->choice);
  }
  return action;
}

std::optional<PlaceObjective> at_site(const Seat& seat, Site site, BotRng& rng) {
  PlaceObjective action{seat.side(), site, {}, {}};
  if (site == Site::battery) {
    const std::vector<UnitId> batteries = seat.batteries();
    if (batteries.empty()) return std::nullopt;
    action.unit = batteries[rng.below(batteries.size())];
    return action;
  }
  if (!takes_a_point(site)) return seat.any_placement(site);
  const std::vector<Box> bounds = seat.bounds(site);
  const auto suits = [&](Point at) {
    action.at = at;
    return seat.suits(action);
  };
  // A few tries nearly always do. Before making many, ask whether there is any point at all.
  if (sample(bounds, kTries / 8, rng, suits)) return action;
  const auto any = seat.any_placement(site);
  return any && sample(bounds, kTries, rng, suits) ? action : any;
}

PlaceObjective objective(const Seat& seat, BotRng& rng) {
  auto sites = kListedSites;
  shuffle(sites, rng);
  for (const Site site : sites) {
    if (const auto action = at_site(seat, site, rng)) return *action;
  }
  // A card is drawn only when it has somewhere to go.
  return at_site(seat, Site::open, rng).value_or(PlaceObjective{});
}

std::optional<Action> decide(const Seat& seat, BotRng& rng) {
  const Side side = seat.side();
  const std::optional<Verb> verb = seat.decision();
  if (verb == Verb::place_objective) return objective(seat, rng);
  if (verb == Verb::choose_edge) return ChooseEdge{side, any_of(*seat.terms().edges, rng)};
  if (verb == Verb::choose) return Choose{side, any_of(*seat.terms().choices, rng)};
  if (verb == Verb::orders) return with_assignments(seat, rng, assign_at_random, orders);
  if (verb == Verb::lay) return lay_anywhere(seat, rng);
  if (verb == Verb::move) return step_move(seat, rng);
  if (verb == Verb::release) return first_waiting(seat);
  return std::nullopt;
}

}  // namespace

const Bot kRandomBot = {"random", decide, place};

}  // namespace embattle
