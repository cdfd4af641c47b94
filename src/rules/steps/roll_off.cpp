// Both sides roll, or draw (C4), and the higher takes the winner's role.
#include "rules/appearance.hpp"
#include "rules/cards.hpp"
#include "rules/steps/steps.hpp"

namespace embattle::steps {
namespace {

void win(const RollOff& step, State& state, events::RolesGiven won, Sink sink) {
  progress_of(step, state).won = true;
  settle_roles(state, won, sink);
}

}  // namespace

void ask(const RollOff& step, State& state, Sink sink) {
  const RollOff::Progress& progress = progress_of(step, state);
  if (progress.won) return;
  if (step.dice) {
    state.due.roll = RollDue{RollFor::roll_off,
                             std::nullopt,
                             {},
                             &*step.dice,
                             2,
                             state.step().subject,
                             2 * static_cast<std::uint64_t>(progress.ties)};
    return;
  }
  ready_a_draw(state, sink);
  state.due.card = CardDue{*next_to_draw(state, {{true, true}}),
                           step.for_edge ? DrawFor::edge : DrawFor::roll_off, 0};
}

void take_card(const RollOff& step, State& state, Card card, Sink sink) {
  const Side side = state.due.card->side;
  state.deck.draw(card);
  state.sides[side].card = card;
  std::optional<events::RolesGiven> won;
  if (const std::optional<Card>& other = state.sides[enemy_of(side)].card) {
    won = {step.roles,
           wins_edge(state.scenario->deck.values, card, *other) ? side : enemy_of(side)};
  }
  sink.emit(kForAll, events::Draw{side, state.due.card->purpose, card, true, won});
  if (!won) return;
  discard_hands(state);
  win(step, state, *won, sink);
}

// Ties are rolled again.
void take_roll(const RollOff& step, State& state, const std::vector<int>& values, Sink sink) {
  events::RollOff event{{{values[0], values[1]}}, {}, std::nullopt};
  for (const auto& [who, modifier] : step.add) event.added[state.side_in(who)] += modifier;
  const auto total = [&](Side side) { return event.rolls[side] + event.added[side]; };
  for (const Side side : kSides) {
    if (total(side) > total(enemy_of(side))) event.won = {step.roles, side};
  }
  sink.emit(kForAll, event);
  if (event.won) {
    win(step, state, *event.won, sink);
  } else {
    ++progress_of(step, state).ties;
  }
}

}  // namespace embattle::steps
