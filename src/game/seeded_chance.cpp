#include "game/seeded_chance.hpp"

#include "rules/kernel.hpp"

namespace embattle {
namespace {

Card next_card(const State& state, Seed seed) {
  const std::vector<Card>& top = state.scenario->deck.top;
  const auto drawn = static_cast<std::size_t>(state.deck.draws());
  if (drawn < top.size() && state.deck.pile().has(top[drawn])) return top[drawn];
  return state.deck.next(seed);
}

Purpose purpose_of(RollFor roll) {
  switch (roll) {
    case RollFor::roll_off: return Purpose::roll_off;
    case RollFor::road: return Purpose::road;
    case RollFor::arrival: return Purpose::arrival;
    case RollFor::pool: return Purpose::pool;
    case RollFor::option: return Purpose::option;
    case RollFor::tag: return Purpose::tag;
    case RollFor::count: return Purpose::count;
    case RollFor::entry: break;
  }
  return Purpose::entry;
}

}  // namespace

std::optional<Action> outcome_due(const State& state, Seed seed) {
  if (card_due(state)) return GiveCard{next_card(state, seed)};
  const auto due = roll_due(state);
  if (!due) return std::nullopt;
  GiveRoll roll;
  for (int die = 0; die < due->count; ++die) {
    Stream stream(seed, purpose_of(due->purpose), due->subject,
                  due->ordinal + static_cast<std::uint64_t>(die));
    roll.values.push_back(due->dice->roll(stream));
  }
  return roll;
}

}  // namespace embattle
