// The keys by which a step says who acts when, and how much.
#pragma once

#include "compile/compilation.hpp"

namespace embattle {

// All but `finished`, whose roles the step declares.
Turns read_turns(Compilation& c, const Node& step, std::vector<Reading>& readings);
// H5: for a step that deals with things the enemy cannot see, whose number its turns would tell.
void refuse_telling_turns(const Node& step, const Turns& turns, bool total_too);

}  // namespace embattle
