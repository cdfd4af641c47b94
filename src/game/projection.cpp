#include "game/projection.hpp"

#include <algorithm>

namespace embattle {
namespace {

// For the public events that have a secret part.
struct Censor {
  const Scenario& scenario;
  Viewer viewer;

  void drop_unseen(std::vector<events::Mention>& mentions) const {
    const auto unknown = [&](events::Mention mention) {
      return !mention.seen && !speaks_for(viewer, scenario.units[mention.unit].side);
    };
    mentions.erase(std::remove_if(mentions.begin(), mentions.end(), unknown), mentions.end());
  }

  void operator()(events::Draw& event) const {
    if (!event.face_up && viewer != Viewer::umpire) event.card.reset();
  }
  void operator()(events::Place& event) const {
    if (!speaks_for(viewer, event.side)) event.contents.reset();
  }
  void operator()(events::Capture& event) const {
    drop_unseen(event.restore_units);
    drop_unseen(event.loss_units);
  }
  void operator()(events::Blocked& event) const {
    if (!event.seen && !speaks_for(viewer, event.side)) event.piece = {};
  }
  void operator()(events::PieceEvent& event) const {
    if (!speaks_for(viewer, event.side)) event.copy.number = event.known_as;
  }
  void operator()(events::UnitAdded& event) const {
    if (speaks_for(viewer, scenario.units[event.unit].side)) return;
    event.way = {};
    event.ready.reset();
  }
  template <typename Other>
  void operator()(Other& /*event*/) const {}
};

}  // namespace

std::vector<Event> project(const Game& game, Viewer viewer, std::size_t first, std::size_t skip) {
  const std::vector<Event>& events = game.events();
  std::vector<Event> known;
  std::size_t count = 0;
  for (std::size_t i = first; i < events.size(); ++i) {
    if (may_see(viewer, events[i]) && count++ >= skip)
      std::visit(Censor{*game.roster(), viewer}, known.emplace_back(game.event_at(i)).body);
  }
  return known;
}

}  // namespace embattle
