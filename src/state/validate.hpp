// Holds the state's caches against the facts that they are kept from.
#pragma once

#include "state/state.hpp"

namespace embattle {

// Throws std::logic_error, naming what is wrong. Test builds call it after every action.
void validate(const State& state);

}  // namespace embattle
