// O1: cards are drawn and placed as objectives, one after another.
#include "rules/appearance.hpp"
#include "rules/cards.hpp"
#include "rules/sites.hpp"
#include "rules/steps/steps.hpp"

namespace embattle {
namespace steps {
namespace {

Side placer(const CardObjectives& step, const State& state) {
  return state.side_in(step.cards[progress_of(step, state).next].by);
}

// Readies the next card, and says whether there is one. A card for which its half has no point at
// all is left in the deck.
bool take_up_next(const CardObjectives& step, State& state) {
  for (std::size_t& next = progress_of(step, state).next; next < step.cards.size(); ++next) {
    Objective& card = state.in_hand = {};
    card.number = progress_of(step, state).numbered + static_cast<int>(next) + 1;
    card.defender = state.side_in(step.cards[next].half);
    card.holder = card.defender;
    card.face_up = step.cards[next].face_up;
    if (has_any_site(state)) return true;
  }
  return false;
}

// No card, for a real one drawn face down.
void draw_objective(const CardObjectives& step, State& state, std::optional<Card> card, Sink sink) {
  state.in_hand.card = card;
  state.in_hand.could_be = state.deck.pile();
  if (card) {
    state.deck.draw(*card);
  } else {
    state.deck.draw_unnamed();
  }
  progress_of(step, state).in_hand = true;
  sink.emit(kForAll, events::Draw{placer(step, state), DrawFor::objective, card,
                                  state.in_hand.face_up, std::nullopt});
}

}  // namespace

void begin(const CardObjectives& step, State& state, Sink /*sink*/) {
  progress_of(step, state).numbered = last_objective_number(state);
}

void ask(const CardObjectives& step, State& state, Sink sink) {
  state.mid_line_measured = true;
  if (!progress_of(step, state).in_hand) {
    if (!take_up_next(step, state)) return;
    ready_a_draw(state, sink);
    if (!state.real_cards || state.in_hand.face_up) {
      state.due.card = CardDue{placer(step, state), DrawFor::objective, 0};
      return;
    }
    draw_objective(step, state, std::nullopt, sink);
  }
  state.due.decision[placer(step, state)] = Verb::place_objective;
}

void take_card(const CardObjectives& step, State& state, Card card, Sink sink) {
  draw_objective(step, state, card, sink);
}

}  // namespace steps

Objection check(const State& state, const PlaceObjective& action) {
  if (const Objection objection = check_placer(state, action.side)) return objection;
  return check_site(state, action);
}

void apply(State& state, const PlaceObjective& action, Sink sink) {
  Objective objective = state.in_hand;
  objective.site = action.site;
  objective.at = point_of(state, action);
  objective.carrier = carrier_of(state, action);
  if (action.site == Site::battery) state.units[action.unit].immobile = true;
  state.objectives.push_back(objective);
  announce(state, objective, action.side, sink);
  auto& progress = progress_of(steps::under_way<steps::CardObjectives>(state), state);
  ++progress.next;
  progress.in_hand = false;
}

}  // namespace embattle
