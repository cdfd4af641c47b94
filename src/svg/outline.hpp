// A region's boundary as a path that can be filled.
#pragma once

#include "geometry/region.hpp"
#include "svg/frame.hpp"

namespace embattle::svg {

// In loops, each with the region on its left.
Path outline_of(const Region& region, const Frame& frame);

}  // namespace embattle::svg
