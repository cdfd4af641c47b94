// Events in words.
#pragma once

#include <string>
#include <vector>

#include "model/scenario.hpp"
#include "state/event.hpp"

namespace embattle {

// Of the events from `first` up to `end`, which must have been through `project`. Like events that
// follow one another share a sentence, and so does each group's journey. A new turn gets none.
std::vector<std::string> sentences(const Scenario& scenario, const std::vector<Event>& known,
                                   std::size_t first, std::size_t end);

// Null unless the event is of a step that the scenario wrote out.
inline const Step* written_step_of(const Scenario& scenario, const Event& event) {
  const Step* step = event.step ? &scenario.steps[event.step] : nullptr;
  return step != nullptr && !step->heading.empty() ? step : nullptr;
}

}  // namespace embattle
