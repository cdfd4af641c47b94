// The features on the table.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

void read_terrain(Compilation& c);

}  // namespace embattle
