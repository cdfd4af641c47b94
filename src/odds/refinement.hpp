// Refining a solver's answer against a residual of twice the precision, until its error is proved
// small.
#pragma once

#include "odds/solvers.hpp"

namespace embattle {

// The mean number of moves made from each town, when `starting` groups begin in each. Their sum and
// the flow to each entry are within 1e-10, relatively, of the truth; or else there is no answer.
Solver::Answer refined_visits(const Journey& journey, const std::vector<double>& starting,
                              Solver& solver);

}  // namespace embattle
