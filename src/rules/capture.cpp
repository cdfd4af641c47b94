#include "rules/capture.hpp"

#include "state/attachments.hpp"
#include "state/pieces.hpp"

namespace embattle {
namespace {

template <typename AnyState>
auto* objective_numbered(AnyState& state, int number) {
  const auto found = std::find_if(state.objectives.begin(), state.objectives.end(),
                                  [&](const Objective& other) { return other.number == number; });
  return found == state.objectives.end() ? nullptr : &*found;
}

}  // namespace

std::vector<events::Mention> units_in_range(const State& state, Side side, Point at) {
  std::vector<events::Mention> units;
  for (const UnitId id : state.army(side).units) {
    if (state.units[id].status == Status::placed && any_base(state, id, [&](const Footprint& base) {
          return within(base, at, pace_of(state, id));
        })) {
      units.push_back({id, state.units[id].seen});
    }
  }
  return units;
}

std::optional<int> value_of(const State& state, const Objective& objective) {
  if (objective.card) return state.scenario->deck.values.of(*objective.card);
  if (objective.laid >= 0)
    return layable_of(state, state.laid[static_cast<std::size_t>(objective.laid)].copy).value;
  if (objective.marker == nullptr) return {};
  return objective.marker->value;
}

int score_of(const State& state, Side side) {
  int score = 0;
  for (const Objective& objective : state.objectives) {
    if (objective.holder == side && objective.defender != side) {
      score += value_of(state, objective).value_or(0);
    }
  }
  return score;
}

Objection check(const State& state, const Capture& action) {
  if (!state.in_battle()) return Refusal(Reason::wrong_phase, "G5");
  if (!state.arrival_tasks.empty() || state.capture_due) return Refusal(Reason::chance_due, "");
  const Objective* objective = objective_numbered(state, action.objective);
  if (objective == nullptr) return Refusal(Reason::unknown_objective, "O4");
  if (objective->holder == action.by) return Refusal(Reason::already_held, "O4");
  return kLegal;
}

void apply(State& state, const Capture& action, Sink sink) {
  Objective* objective = objective_numbered(state, action.objective);
  if (objective == nullptr) return;
  const std::optional<int> value = value_of(state, *objective);
  if (!value) {
    state.capture_due = action;
    return;
  }
  events::Capture event{action.objective, action.by, objective->card, *value, 0, 0, {}, {}};
  event.restore = split_of(*value).restore;
  event.restore_units = units_in_range(state, action.by, objective->at);
  if (objective->holder) {  // O6: taken from nobody, it costs no losses
    event.losses = split_of(*value).losses;
    event.loss_units = units_in_range(state, *objective->holder, objective->at);
  }
  objective->holder = action.by;
  objective->face_up = true;
  sink.emit(kForAll, std::move(event));
}

CardSet could_be(const State& state, const Objective& unseen) {
  CardSet cards = unseen.could_be;
  for (const Objective& objective : state.objectives) {
    if (objective.card) cards.remove(*objective.card);
  }
  return cards;
}

CardSet could_turn_up(const State& state) {
  const Objective* turned =
      state.capture_due ? objective_numbered(state, state.capture_due->objective) : nullptr;
  return turned != nullptr ? could_be(state, *turned) : CardSet();
}

void turn_card(State& state, Card card, Sink sink) {
  if (!state.capture_due) return;
  const Capture capture = *state.capture_due;
  state.capture_due.reset();
  if (Objective* objective = objective_numbered(state, capture.objective)) objective->card = card;
  apply(state, capture, sink);
}

}  // namespace embattle
