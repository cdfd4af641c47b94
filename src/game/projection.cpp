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
  void operator()(events::OfLaid& event) const {
    if (!speaks_for(viewer, event.side)) event.copy.number = event.known_as;
  }
  template <typename Other>
  void operator()(Other& /*event*/) const {}
};

}  // namespace

std::optional<Event> project(const Scenario& scenario, const Event& event, Viewer viewer) {
  if (!may_see(viewer, event)) return std::nullopt;
  Event known = event;
  std::visit(Censor{scenario, viewer}, known.body);
  return known;
}

std::vector<Event> project(const Scenario& scenario, const std::vector<Event>& events,
                           Viewer viewer, std::size_t first, std::size_t skip) {
  std::vector<Event> known;
  std::size_t count = 0;
  for (std::size_t i = first; i < events.size(); ++i) {
    if (may_see(viewer, events[i]) && count++ >= skip)
      known.push_back(*project(scenario, events[i], viewer));
  }
  return known;
}

}  // namespace embattle
