// A tuner's target, and its report.
#pragma once

#include <string>

#include "json/node.hpp"
#include "odds/tuner.hpp"

namespace embattle {

TuningTarget read_target(const Node& node, const Roads& roads);
std::string write_tuning(const TuningTarget& target, const Tuning& tuning);

}  // namespace embattle
