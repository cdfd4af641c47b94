// The planner's choice of ground for one unit or blind.
#pragma once

#include "bots/field.hpp"

namespace embattle {

// For a legal choice. A unit is dug in or hidden where the rules allow it.
std::optional<Place> site(const Field& field, Choice choice, Whim& whim);

}  // namespace embattle
