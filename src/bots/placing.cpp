#include "bots/placing.hpp"

#include "bots/fitting.hpp"
#include "game/room.hpp"
#include "game/sampling.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

constexpr int kPatientTries = 20000;

}  // namespace

bool need_the_same_room(const Seat& seat, Choice a, Choice b) {
  if (!a.unit || !b.unit || a.mode != b.mode || seat.where_for(a).tells_units_apart) return false;
  if (seat.own_squad(a.unit) != nullptr || seat.own_squad(b.unit) != nullptr) return false;
  const Unit& one = seat.own_unit(a.unit);
  const Unit& other = seat.own_unit(b.unit);
  return one.base == other.base && one.player == other.player &&
         (!seat.in_battle() || one.move == other.move);
}

std::vector<Choice> with_distinct_needs(const Seat& seat, const std::vector<Choice>& choices) {
  std::vector<Choice> distinct;
  for (const Choice choice : choices) {
    if (std::none_of(distinct.begin(), distinct.end(),
                     [&](Choice other) { return need_the_same_room(seat, choice, other); })) {
      distinct.push_back(choice);
    }
  }
  return distinct;
}

std::optional<Place> search_for_room(const Seat& seat, std::vector<Choice> choices, BotRng& rng) {
  // Wherever a unit can hide or dig in it can also stand in the open, unless a step says otherwise.
  const auto is_needless = [&](Choice choice) {
    return !is_seen(choice.mode) && !seat.check(Choice::of(choice.unit)) &&
           !seat.where_for(choice).tells_units_apart;
  };
  choices.erase(std::remove_if(choices.begin(), choices.end(), is_needless), choices.end());
  const std::vector<Choice> distinct = with_distinct_needs(seat, choices);
  for (const Choice choice : distinct) {
    if (auto place = is_loose(seat, choice) ? fit_loosely(seat, choice, rng) : std::nullopt)
      return place;
  }
  for (const Facing turn : kTurnsAside) {
    const Facing facing = (seat.facing() + turn) % kFullTurn;
    for (const Choice choice : distinct) {
      if (is_loose(seat, choice)) continue;
      if (turn != 0 && seat.base_of(choice).shape == BaseShape::round) continue;
      // Sampling first keeps the choice uniform where room is scarce but not yet a sliver.
      Place place{seat.side(), choice, {}, facing};
      const auto fits = [&](Point at) {
        stop_if_interrupted();
        return seat.fits(choice, {place.at = at, facing});
      };
      if (turn == 0 && sample(seat.bounds(choice, facing), kPatientTries, rng, fits)) return place;
      if (const auto at = find_room(seat, choice, facing, rng)) {
        return Place{seat.side(), choice, *at, facing};
      }
    }
  }
  return std::nullopt;
}

std::optional<Place> place_any(const Bot& bot, const Seat& seat, Choices& choices, BotRng& rng) {
  std::optional<Place> place = bot.place(seat, choices, rng);
  if (!place) place = search_for_room(seat, choices.all(), rng);
  return place;
}

Refusal no_room_for(const Seat& seat, UnitId unit) {
  const Unit& stuck = seat.own_unit(unit);
  const bool by_rule = seat.budget() || seat.terms().where->rule != seat.step().label;
  const char* rule = seat.terms().where->rule.c_str();
  if (seat.budget()) rule = stuck.is_static ? "C7" : (stuck.commander ? "C9" : "C10");
  Refusal refusal(Reason::no_room, rule, 0, by_rule ? 0 : 1);
  const Box area = seat.bounds(Choice::of(unit), seat.facing())[0];
  Length most = -1;  // name the terrain that takes up most of that ground
  for (const Feature& feature : seat.terrain()) {
    const Box covered = shared(feature.region.bounds(), area);
    const Point size = covered.high - covered.low;
    if (bars_bases(feature.kind) && !is_empty(covered) && size.x * size.y > most) {
      most = size.x * size.y;
      refusal.naming(feature);
    }
  }
  return refusal.naming(seat.side(), {unit});
}

}  // namespace embattle
