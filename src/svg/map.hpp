// The map of a game, as one viewer knows it.
#pragma once

#include <string>

#include "game/view.hpp"

namespace embattle::svg {

std::string draw_map(const View& view);

}  // namespace embattle::svg
