// G3: who sees whom.
#pragma once

#include "model/scenario.hpp"

namespace embattle {

// The greatest height of the hills that the point is in, else 0.
std::int64_t level_at(const Scenario& scenario, Point p);

// One point, from which to look at many.
class Lookout {
 public:
  Lookout(const Scenario& scenario, Point at)
      : scenario_(&scenario), at_(at), level_(level_at(scenario, at)) {}

  [[nodiscard]] bool sees(Point other) const;

 private:
  const Scenario* scenario_;
  Point at_;
  std::int64_t level_;
};

inline bool in_sight(const Scenario& scenario, Point a, Point b) {
  return Lookout(scenario, a).sees(b);
}

}  // namespace embattle
