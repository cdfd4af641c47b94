// A viewer's events, divided into chapters. They must have been through `project`.
#pragma once

#include <string>
#include <vector>

#include "model/scenario.hpp"
#include "state/event.hpp"

namespace embattle {

// The events from `first` up to `end`. It has at least one, so no heading tells of a step in which
// the viewer saw nothing.
struct Chapter {
  std::string heading;
  std::size_t first;
  std::size_t end;
  bool is_a_turn;
};

std::vector<Chapter> chapters(const Scenario& scenario, const std::vector<Event>& known);

}  // namespace embattle
