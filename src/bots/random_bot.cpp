#include "bots/random_bot.hpp"

#include "bots/sampling.hpp"

namespace embattle {
namespace {

constexpr int kTries = 200;

Edge edge(const Seat& seat, Whim& whim) { return seat.table().edges()[whim.below(std::size_t{2})]; }

Orders orders(const Seat& seat, Whim& whim) {
  const Reserves& reserves = seat.own_army().reserves;
  std::vector<GroupId> held;
  std::vector<GroupId> offered;
  for (const GroupId id : seat.optional_groups()) {
    (reserves.hold_more && whim.below(2) == 0 ? held : offered).push_back(id);
  }
  shuffle(offered, whim);
  for (const GroupId id : seat.left_over(offered)) held.push_back(id);
  Orders action{seat.side(), held, std::nullopt};
  if (reserves.flank) action.flank = static_cast<Flank>(whim.below(2));
  return action;
}

std::optional<Place> place(const Seat& seat, Choices& choices, Whim& whim) {
  const Facing facing = seat.facing();
  std::optional<Place> action(std::in_place);  // filled where it lies: a copy would stall on it
  action->side = seat.side();
  action->facing = facing;
  const auto try_choice = [&](const Choice& choice) {
    action->choice = choice;
    return sample(seat.bounds(choice, facing), kTries, whim, [&](Point at) {
      action->at = at;
      return seat.fits(choice, {at, facing});
    });
  };
  const auto try_the_rest = [&] {
    std::vector<Choice> others = choices.all();
    shuffle(others, whim);
    return std::any_of(others.begin(), others.end(), try_choice);
  };
  const auto first = choices.any(whim);
  if (!first || !(try_choice(*first) || try_the_rest())) action.reset();
  return action;
}

std::optional<PlaceObjective> at_site(const Seat& seat, Site site, Whim& whim) {
  PlaceObjective action{seat.side(), site, {}, {}};
  if (site == Site::battery) {
    const std::vector<UnitId> batteries = seat.batteries();
    if (batteries.empty()) return std::nullopt;
    action.unit = batteries[whim.below(batteries.size())];
    return action;
  }
  if (!takes_a_point(site)) return seat.any_placement(site);
  const std::vector<Box> bounds = seat.bounds(site);
  const auto suits = [&](Point at) {
    action.at = at;
    return seat.suits(action);
  };
  // A few tries nearly always do. Before making many, ask whether there is any point at all.
  if (sample(bounds, kTries / 8, whim, suits)) return action;
  const auto any = seat.any_placement(site);
  return any && sample(bounds, kTries, whim, suits) ? action : any;
}

PlaceObjective objective(const Seat& seat, Whim& whim) {
  auto sites = kListedSites;
  shuffle(sites, whim);
  for (const Site site : sites) {
    if (const auto action = at_site(seat, site, whim)) return *action;
  }
  // A card is drawn only when it has somewhere to go.
  return at_site(seat, Site::open, whim).value_or(PlaceObjective{});
}

}  // namespace

const Bot kRandomBot = {"random", edge, orders, place, objective};

}  // namespace embattle
