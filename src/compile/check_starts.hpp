// G4: units with `at` must fit there, whoever takes which edge.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

void check_starts(const Compilation& c);

}  // namespace embattle
