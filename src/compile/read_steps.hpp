// The steps, whether the scenario writes them or its preset gives them.
#pragma once

#include "compile/check_sequence.hpp"

namespace embattle {

// A first look, for the roles, options, tags and card rules that the rest of the scenario may use.
std::vector<StepFacts> survey_steps(Compilation& c, const Node& list);
// Once everything that they can name has been read.
void read_steps(Compilation& c, std::vector<StepFacts> steps);

// C5 to C9. Keys that are absent leave the rules as they were.
void read_marshaling(const Node& node, Marshaling& rules);

}  // namespace embattle
