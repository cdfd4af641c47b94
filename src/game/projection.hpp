// What a viewer knows of an event. Every reader of events goes through this.
#pragma once

#include <optional>
#include <vector>

#include "game/viewer.hpp"

namespace embattle {

// Nothing, if he may not know of it at all; else the event without the parts that he may not see.
std::optional<Event> project(const Scenario& scenario, const Event& event, Viewer viewer);

// Of the events from `first` on, those that he may know of, less the first `skip` of those.
std::vector<Event> project(const Scenario& scenario, const std::vector<Event>& events,
                           Viewer viewer, std::size_t first = 0, std::size_t skip = 0);

}  // namespace embattle
