// Solving a journey whose roads run everywhere, with Eigen's sparse solvers. Their answer is
// refined against a residual of twice the precision until its error is proved small.
#pragma once

#include <optional>
#include <vector>

#include "odds/journey.hpp"

namespace embattle {

enum class SparseMethod : std::uint8_t { bicgstab, lu };

// The mean number of moves made from each town, when `starting` groups begin in each. Their sum
// and the flow to each entry are within 1e-10, relatively, of the truth; or else there is no
// answer.
std::optional<std::vector<double>> refined_visits(const Journey& journey,
                                                  const std::vector<double>& starting,
                                                  SparseMethod method);

}  // namespace embattle
