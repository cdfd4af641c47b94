#include "bots/planner.hpp"

#include <bitset>

#include "bots/assigning.hpp"
#include "bots/battle_plan.hpp"
#include "bots/laying.hpp"
#include "bots/random_bot.hpp"
#include "bots/sampling.hpp"
#include "bots/scouting.hpp"
#include "bots/siting.hpp"

namespace embattle {
namespace {

// How much better the half at this edge is than the other, for high ground and cover.
double advantage_of(const Seat& seat, Edge edge, double from) {
  for (const Feature& feature : seat.terrain()) {
    const Box bounds = feature.region.bounds();
    double worth = is_settled(feature.kind) ? 0.7 : 0;
    if (feature.kind == Terrain::hill) worth = 1 + static_cast<double>(feature.height) / 2000;
    if (feature.kind == Terrain::wetland || feature.kind == Terrain::rough ||
        bars_bases(feature.kind))
      worth = -0.3;
    from += contains(seat.table().half(edge), midpoint(bounds.low, bounds.high)) ? worth : -worth;
  }
  return from;
}

// The best half, though not every time.
Edge best_edge(const Seat& seat, Whim& whim) {
  const std::vector<Edge>& edges = *seat.terms().edges;
  std::optional<std::pair<double, Edge>> best;
  for (const Edge edge : edges) {
    const bool is_other_half = best && best->second == opposite(edge);
    const double merit =
        is_other_half ? -best->first : advantage_of(seat, edge, 2.5 * wobble(whim));
    if (!best || merit >= best->first) best = {merit, edge};
  }
  return best->second;
}

// Slow groups start on the table, since fast ones lose least by coming late; but large ones go
// before small, so that a line is formed.
Orders plan_orders(const Seat& seat, Whim& whim) {
  std::vector<std::pair<double, GroupId>> ranked;
  for (const GroupId id : seat.optional_groups()) {
    const Group& group = seat.own_group(id);
    const double pace = static_cast<double>(seat.own_unit(group.units.front()).move) /
                        static_cast<double>(seat.table().inches(1));
    ranked.emplace_back(pace - static_cast<double>(group.units.size()) + 3 * wobble(whim), id);
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<GroupId> offered;
  offered.reserve(ranked.size());
  for (const auto& entry : ranked) offered.push_back(entry.second);
  Orders action{seat.side(), seat.left_over(offered), std::nullopt};
  if (seat.own_army().holding.flank) action.flank = static_cast<Flank>(whim.below(2));
  return action;
}

// What would be left of the budget at best, were this unit placed next.
int waste_after(const Seat& seat, Choice first, const std::vector<Choice>& choices) {
  constexpr int kMost = 63;
  const int left = seat.budget().value_or(0) - (first.unit ? seat.own_unit(first.unit).cost : 0);
  if (left <= 0 || left > kMost || !first.unit) return 0;
  std::bitset<kMost + 1> sums(1);
  for (const Choice other : choices) {
    if (other.mode == Mode::open && other.unit != first.unit)
      sums |= sums << static_cast<std::size_t>(seat.own_unit(other.unit).cost);
  }
  int spent = left;
  while (!sums[static_cast<std::size_t>(spent)]) --spent;
  return left - spent;
}

// The commander and the line come first, the wings and decoys last; a group once begun is finished;
// and no points are wasted that need not be.
Choice next_choice(const Field& field, const std::vector<Choice>& choices, Whim& whim) {
  const Seat& seat = field.seat;
  std::optional<std::pair<double, Choice>> best;
  for (const Choice choice : choices) {
    // A unit that may stand in the open is weighed so, and siting then conceals it if it can.
    if (choice.mode != Mode::open && !choice.dummy &&
        (!choice.unit || !seat.check(Choice::of(choice.unit))))
      continue;
    const GroupId group = seat.group_of(choice);
    const bool begun =
        group && std::any_of(field.friends.begin(), field.friends.end(),
                             [&](const Stand& stand) { return stand.group == group; });
    const double lateness = static_cast<int>(field.role_of(choice)) - (begun ? 10 : 0) +
                            3 * waste_after(seat, choice, choices);
    if (!best || lateness < best->first) best = {lateness, choice};
  }
  if (!best) return choices.front();
  // A group that has no better way to keep out of sight goes as a blind half the time.
  const Choice unit = best->second;
  const Role role = field.role_of(unit);
  if (!unit.unit || role == Role::commander || role == Role::guns) return unit;
  const Choice blind = Choice::blind(seat.group_of(unit));
  const bool can_vanish = !seat.check(Choice::of(unit.unit, Mode::hidden)) ||
                          !seat.check(Choice::of(unit.unit, Mode::dug_in));
  return !can_vanish && !seat.check(blind) && whim.below(2) == 0 ? blind : unit;
}

std::optional<Place> place(const Seat& seat, Choices& choices, Whim& whim) {
  if (choices.all().empty()) return std::nullopt;
  const Field field(seat);
  auto sited = site(field, next_choice(field, choices.all(), whim), whim);
  if (!sited) return kRandomBot.place(seat, choices, whim);
  if (seat.terms().may_commit &&
      sited->choice.unit) {  // whole groups finish sooner, and stand together
    sited->choice.whole = true;
    sited->choice.whole = !seat.check(sited->choice);
  }
  return sited;
}

// To hold or to take, a card is best near our units and far from theirs.
std::optional<Action> plan_objective(const Seat& seat, Whim& whim) {
  const Field field(seat);
  const bool ours = seat.in_hand().defender == seat.side();
  std::optional<std::pair<double, PlaceObjective>> best;
  const auto consider = [&](const PlaceObjective& action) {
    if (!seat.suits(action)) return;
    const Station station = field.station_of(seat.point_of(action));
    const auto nearest = [&](const std::vector<Stand>& stands) {
      double gap = 12;  // beyond a long move, farther makes little difference
      for (const Stand& stand : stands) gap = std::min(gap, gap_between(stand.station, station));
      return gap;
    };
    double merit = nearest(field.enemies) - 1.5 * nearest(field.friends) + wobble(whim);
    for (const Stand& stand : field.friends) merit += 4 / (3 + gap_between(stand.station, station));
    if (action.site == Site::battery) merit += ours ? -8 : 4;  // it can never move again
    if (!best || merit > best->first) best = {merit, action};
  };
  for (const Site site : {Site::village, Site::hill, Site::line}) {
    for (const Box box : seat.bounds(site)) {
      for (int i = 0; i < 12; ++i) consider({seat.side(), site, random_point(box, whim), {}});
    }
  }
  for (const Site site : {Site::depot, Site::guard}) consider({seat.side(), site, {}, {}});
  if (const auto defender = seat.in_hand().defender;
      seat.suits({seat.side(), Site::guard, {}, {}, enemy_of(*defender)}))
    consider({seat.side(), Site::guard, {}, {}, enemy_of(*defender)});
  for (const UnitId unit : seat.batteries()) consider({seat.side(), Site::battery, {}, unit});
  if (!best) return std::nullopt;
  return best->second;
}

std::optional<Action> decide(const Seat& seat, Whim& whim) {
  const std::optional<Verb> verb = seat.decision();
  if (verb == Verb::choose_edge) return ChooseEdge{seat.side(), best_edge(seat, whim)};
  if (verb == Verb::orders) return with_assignments(seat, true, whim, plan_orders);
  if (verb == Verb::lay) return lay_to_advantage(seat, whim);
  if (verb == Verb::place_objective) return plan_objective(seat, whim);
  if (verb == Verb::move) return scout(Field(seat), whim);
  return std::nullopt;
}

}  // namespace

const Bot kPlanner = {"planner", decide, place};

}  // namespace embattle
