// Searching among a table's possible bands for the least change that meets a target.
#pragma once

#include "odds/draft.hpp"
#include "odds/gauge.hpp"

namespace embattle {

bool is_met(const Gauge::Readings& misses);

// Leaves the draft as the best table found, and says whether that meets the target. Throws
// InputError for a table that is too large.
bool search_bands(Draft& draft, const Gauge& gauge);

}  // namespace embattle
