#include "bots/planner/selecting.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace embattle {
namespace {

constexpr int kMostBudget = 63;

// What would be left of the budget at best, were this unit placed next.
int waste_after(const Seat& seat, UnitId first, const std::vector<Choice>& choices) {
  const int left = seat.budget().value_or(0) - seat.own_unit(first).cost;
  if (left <= 0 || left > kMostBudget) return 0;
  std::bitset<kMostBudget + 1> sums(1);
  for (const Choice other : choices) {
    if (other.mode == Mode::open && other.unit != first)
      sums |= sums << static_cast<std::size_t>(seat.own_unit(other.unit).cost);
    if (sums[static_cast<std::size_t>(left)]) return 0;
  }
  int spent = left;
  while (!sums[static_cast<std::size_t>(spent)]) --spent;
  return left - spent;
}

bool is_begun(const Seat& seat, GroupId group) {
  const std::vector<UnitId>& units = seat.own_group(group).units;
  return std::any_of(units.begin(), units.end(),
                     [&](UnitId id) { return seat.own_state(id).status == Status::placed; });
}

bool is_bulky(const Seat& seat, Choice choice) {
  if (!choice.unit) return false;
  const Unit& unit = seat.own_unit(choice.unit);
  return unit.models.empty() ? unit.base.depth > seat.table().inches(2) : unit.formation.files > 0;
}

// A unit that may stand in the open is weighed so, and siting then conceals it if it can.
std::optional<Choice> most_pressing(const Seat& seat, const ArmyProfile& profile,
                                    const std::vector<Choice>& choices) {
  std::optional<std::pair<int, Choice>> best;
  for (const Choice choice : choices) {
    if (choice.dummy || (choice.mode != Mode::open &&
                         (choice.unit ? !seat.check(Choice::of(choice.unit)) : best.has_value())))
      continue;
    const Duty duty = profile.duty_of(choice);
    // In open order nobody forms on the commander, who takes his place among the rest.
    int lateness =
        static_cast<int>(duty == Duty::commander && profile.is_in_open_order() ? Duty::hero : duty);
    // Where room is short, what cannot squeeze into a gap goes before loose squads.
    if (profile.is_in_open_order() && !profile.has_room_to_spread() && is_bulky(seat, choice))
      lateness -= static_cast<int>(kDuties);
    if (is_begun(seat, seat.group_of(choice))) lateness -= 10;
    if (choice.unit && seat.budget()) lateness += 3 * waste_after(seat, choice.unit, choices);
    if (!best || lateness < best->first) best = {lateness, choice};
  }
  return best ? std::optional(best->second) : std::nullopt;
}

// A dummy fools nobody unless some blinds are real, so a side with dummies gives up some cover to
// make them. With none, a group goes as a blind only if it has no better way to keep out of sight.
bool goes_as_a_blind(const Seat& seat, const ArmyProfile& profile, UnitId unit,
                     const std::vector<Choice>& choices, BotRng& rng) {
  const GroupId group = seat.own_unit(unit).group;
  if (seat.check(Choice::blind(group)) || profile.duty_of(unit) == Duty::commander) return false;
  const bool can_dig = !seat.check(Choice::of(unit, Mode::dug_in));
  if (seat.own_army().dummies == 0 || seat.in_battle()) {
    return !can_dig && seat.check(Choice::of(unit, Mode::hidden)) &&
           profile.duty_of(unit) != Duty::guns && rng.below(2) == 0;
  }
  // Foot that can dig in is the last to be spent so.
  const auto is_dear = [&](GroupId id) {
    return profile.duty_of(id) == Duty::foot &&
           !seat.check(Choice::of(seat.own_group(id).units.front(), Mode::dug_in));
  };
  const std::vector<Blind>& blinds = seat.own().blinds;
  if (std::any_of(blinds.begin(), blinds.end(),
                  [](const Blind& blind) { return static_cast<bool>(blind.group); }))
    return !is_dear(group) && rng.below(can_dig ? 5 : 3) == 0;
  int chances = 0;
  for (const Choice choice : choices) {
    if (choice.group && profile.duty_of(choice) != Duty::commander)
      chances += is_dear(choice.group) ? 1 : 4;
  }
  return rng.below(std::max(chances, 1)) < (is_dear(group) ? 1 : 4);
}

// The first in the list that may go down, with no look at the rest.
std::optional<Choice> next_in_list(const Seat& seat) {
  const UnitSet& awaiting = seat.own().awaiting;
  if (!share_a_unit(awaiting, seat.allowed_units())) return std::nullopt;
  const UnitId unit = seat.own_army().units.nth(nth_shared(awaiting, seat.allowed_units(), 0));
  return seat.check(Choice::of(unit)) ? std::nullopt : std::optional(Choice::of(unit));
}

}  // namespace

std::optional<Choice> next_choice(const Seat& seat, const ArmyProfile& profile, Choices& choices,
                                  BotRng& rng) {
  if (const auto next =
          profile.is_massed() && !seat.in_battle() ? next_in_list(seat) : std::nullopt)
    return next;
  const std::vector<Choice>& all = choices.all();
  if (all.empty()) return std::nullopt;
  if (profile.is_massed()) return all.front();
  Choice choice = most_pressing(seat, profile, all).value_or(all.front());
  if (choice.unit && seat.own_army().conceals &&
      goes_as_a_blind(seat, profile, choice.unit, all, rng))
    choice = Choice::blind(seat.group_of(choice));
  // Whenever a blind is due, it is as likely to be a dummy.
  const bool has_dummy = std::any_of(all.begin(), all.end(), [](Choice one) { return one.dummy; });
  return choice.group && has_dummy && rng.below(2) == 0 ? Choice::dummy_blind() : choice;
}

}  // namespace embattle
