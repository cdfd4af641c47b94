#include "bots/random_bot.hpp"

namespace embattle {
namespace {

constexpr int kTries = 200;

template <typename List>
void shuffle(List& list, Stream& stream) {
  for (std::size_t i = list.size(); i > 1; --i) std::swap(list[i - 1], list[stream.below(i)]);
}

Length steps_in(Box box) {
  if (is_empty(box)) return 0;
  return ((box.high.x - box.low.x) / kStep + 1) * ((box.high.y - box.low.y) / kStep + 1);
}

// Tries points that are uniform over the boxes, until `accept` takes one.
template <typename Boxes, typename Accept>
bool sample(const Boxes& boxes, Stream& stream, Accept accept) {
  Length total = 0;
  for (const Box box : boxes) total += steps_in(box);
  for (int attempt = 0; attempt < kTries && total > 0; ++attempt) {
    auto box = boxes.begin();
    if (steps_in(*box) < total) {
      for (Length left = stream.below(total); left >= steps_in(*box); ++box) left -= steps_in(*box);
    }
    const Point p = random_point(*box, stream);
    // A point in two boxes counts only for the first.
    if (std::none_of(boxes.begin(), box, [&](Box other) { return contains(other, p); }) &&
        accept(p)) {
      return true;
    }
  }
  return false;
}

Edge edge(const Seat& seat, Stream& stream) {
  return seat.table().edges()[stream.below(std::size_t{2})];
}

Orders orders(const Seat& seat, Stream& stream) {
  const Reserves& reserves = seat.own_army().reserves;
  std::vector<GroupId> held;
  std::vector<GroupId> offered;
  for (const GroupId id : seat.optional_groups()) {
    (reserves.hold_more && stream.below(2) == 0 ? held : offered).push_back(id);
  }
  shuffle(offered, stream);
  for (const GroupId id : seat.left_over(offered)) held.push_back(id);
  Orders action{seat.side(), held, std::nullopt};
  if (reserves.flank) action.flank = static_cast<Flank>(stream.below(2));
  return action;
}

std::optional<Place> place(const Seat& seat, const std::vector<Choice>& choices, Stream& stream) {
  const Facing facing = seat.facing();
  Place action{seat.side(), {}, {}, facing};
  const auto try_choice = [&](Choice choice) {
    action.choice = choice;
    return sample(seat.bounds(choice, facing), stream, [&](Point at) {
      action.at = at;
      return seat.fits(choice, {at, facing});
    });
  };
  const std::size_t first = stream.below(choices.size());
  if (try_choice(choices[first])) return action;
  std::vector<Choice> others = choices;
  others.erase(others.begin() + static_cast<std::ptrdiff_t>(first));
  shuffle(others, stream);
  if (std::any_of(others.begin(), others.end(), try_choice)) return action;
  return std::nullopt;
}

std::optional<PlaceObjective> at_site(const Seat& seat, Site site, Stream& stream) {
  PlaceObjective action{seat.side(), site, {}, {}};
  if (site == Site::battery) {
    const std::vector<UnitId> batteries = seat.batteries();
    if (batteries.empty()) return std::nullopt;
    action.unit = batteries[stream.below(batteries.size())];
    return action;
  }
  const auto any = seat.any_placement(site);
  if (!any || !takes_a_point(site)) return any;
  const bool found = sample(seat.bounds(site), stream, [&](Point at) {
    action.at = at;
    return seat.suits(action);
  });
  return found ? action : any;
}

PlaceObjective objective(const Seat& seat, Stream& stream) {
  auto sites = kListedSites;
  shuffle(sites, stream);
  for (const Site site : sites) {
    if (const auto action = at_site(seat, site, stream)) return *action;
  }
  // A card is drawn only when it has somewhere to go.
  return at_site(seat, Site::open, stream).value_or(PlaceObjective{});
}

}  // namespace

const Bot kRandomBot = {"random", edge, orders, place, objective};

}  // namespace embattle
