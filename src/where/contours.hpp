// Where on the table the answer to "may it stand here?" can change.
#pragma once

#include <functional>
#include <vector>

#include "geometry/curve.hpp"
#include "where/where.hpp"

namespace embattle {

// The curves that come of one shape, in terms of the subject's `at`.
struct Contour {
  std::vector<Curve> curves;
  // If set, it changes only on these curves, and no point for which it holds is legal.
  std::function<bool(Point)> rules_out;
  // Sight changes at the edges of terrain too, which are listed once, and not for every watcher.
  bool is_sight = false;    // `rules_out` also changes on such curves
  bool cuts_sight = false;  // these are they
};

// Between them they hold every border of the legal ground in `box`, under the clauses, G2 and H2.
// `bases` are the subject's, as they stand when its `at` is (0, 0). Nothing in the answer, not even
// its order, depends on what the subject's side cannot see.
std::vector<Contour> contours(const State& state, const std::vector<const Where*>& wheres,
                              const Subject& subject, const std::vector<Footprint>& bases, Box box);

}  // namespace embattle
