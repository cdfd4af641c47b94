// The procedure of a scenario that has no steps, as `deployment` and `objectives` give it.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

Preset read_preset(const Node& root);
// As a scenario would write them. The sides must have been read.
Json steps_of(const Preset& preset, const Scenario& scenario);
// The scenario's document in format 2, with its steps written out. It plays the same.
Json written_as_steps(const Scenario& scenario);

}  // namespace embattle
