#include "game/undo.hpp"

#include "rules/kernel.hpp"

namespace embattle {
namespace {

Refusal barred(UndoBar why) { return {Reason::cannot_undo, "", static_cast<int>(why)}; }

bool was_taken_by(const Game& game, const Action& action, Viewer actor) {
  const Verb verb = verb_of(action);
  if (actor != Viewer::umpire) return !is_the_umpires(verb) && side_of(action) == side_of(actor);
  return game.chance() == Chance::manual || (verb != Verb::card && verb != Verb::roll);
}

bool tells_something_new(const Event& event) {
  if (const auto* laid = std::get_if<events::PieceEvent>(&event.body))
    return laid->what == events::PieceEvent::What::revealed;
  return std::holds_alternative<events::Draw>(event.body) ||
         std::holds_alternative<events::NoteShown>(event.body) ||
         std::holds_alternative<events::Reveal>(event.body) ||
         std::holds_alternative<events::FlankShown>(event.body) ||
         std::holds_alternative<events::ReservesShown>(event.body);
}

// The answer rests only on what the side has seen, so an unseen action of the enemy's bars nothing.
Objection check_own_undo(const Game& game, Side side, std::size_t entry) {
  const std::vector<Game::Entry>& log = game.log();
  if (!log[entry].in_battle && !decision_due(game.state(), side))
    return barred(UndoBar::not_waiting);
  const std::vector<Event>& events = game.events();
  const std::size_t own_end = entry + 1 < log.size() ? log[entry + 1].first_event : events.size();
  for (std::size_t i = log[entry].first_event; i < events.size(); ++i) {
    if (i < own_end ? tells_something_new(events[i]) : may_see(viewer_of(side), events[i])) {
      return barred(UndoBar::something_followed);
    }
  }
  return kLegal;
}

}  // namespace

Objection undo(Game& game, Viewer actor) {
  if (actor == Viewer::everyone) return Refusal(Reason::wrong_actor, "");
  const std::vector<Game::Entry>& log = game.log();
  std::size_t entry = log.size();
  while (entry > 0 && !was_taken_by(game, log[entry - 1].action, actor)) --entry;
  if (entry-- == 0) return barred(UndoBar::nothing_done);
  const auto side = side_of(actor);
  if (const Objection refusal = side ? check_own_undo(game, *side, entry) : kLegal) return refusal;

  game.rewind(entry, [&](const std::vector<Game::Entry>& undone) {
    // What the enemy did unseen since then stands, unless it hung on the action undone.
    for (std::size_t i = 1; side && i < undone.size(); ++i) {
      if (!game.check(Viewer::umpire, undone[i].action)) {
        game.record(undone[i].action);
      } else if (is_a_change(verb_of(undone[i].action))) {
        break;  // all that follows has the ids that it led to
      }
    }
    game.settle();
  });
  return kLegal;
}

}  // namespace embattle
