// Cutting a region into convex parts, which can be judged as bases are.
#pragma once

#include "geometry/region.hpp"

namespace embattle {

// Trapezia and triangles with their corners anticlockwise. An arc becomes chords, which fall short
// of it by at most 0.12% of its radius, and slivers narrower than a step are left out.
std::vector<Polygon> convex_parts(const Region& region);

// Its boundary, with sixteen chords to each arc.
std::vector<Segment> sides_of(const Region& region);

}  // namespace embattle
