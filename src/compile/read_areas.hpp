// Named regions, and the zones of Z2, which are areas too.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

// Those of `areas`, and the shapes in `deployment.zones`.
void read_areas(Compilation& c);
// The areas of that name. Asking for "zone" where there is none makes the zones of Z2.
std::vector<std::size_t> areas_called(Compilation& c, std::string_view name);

}  // namespace embattle
