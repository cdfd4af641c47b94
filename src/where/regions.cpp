// Being inside or outside a target.
#include "text/text.hpp"
#include "where/clauses.hpp"
#include "where/targets.hpp"

namespace embattle::clauses {
namespace {

std::string named(const std::vector<Target>& targets, std::string_view joint) {
  std::vector<std::string> names;
  names.reserve(targets.size());
  for (const Target& target : targets) names.push_back(target.words);
  return listed(names, joint);
}

// A piece with no base is a point, which is inside a boundary that it lies on, and also outside it.
template <typename Shape>
bool is_inside(const Footprint& base, const Shape& shape) {
  return base.reach().x == 0 ? is_near(base.centre(), shape, 0) : lies_in(base, shape);
}

template <typename Shape>
bool is_not_outside(const Footprint& base, const Shape& shape) {
  if (base.reach().x > 0) return intrudes_on(base, shape);
  return lies_in(Footprint({BaseShape::round, 2, 2}, {base.centre(), 0}), shape);
}

// Its farthest point lies no more than `range` outside.
template <typename Shape>
bool is_nearly_inside(const Footprint& base, const Shape& shape, Length range) {
  if (!base.is_round() || !is_near(base.centre(), shape, 0))
    return is_wholly_near(base, shape, range);
  const Length across = 2 * std::max(base.radius() - range, kStep);
  return lies_in(Footprint({BaseShape::round, across, across}, {base.centre(), 0}), shape) ||
         range >= base.radius();
}

}  // namespace

Objection check(const Inside& clause, const ClauseQuery& query, const Footprint& base) {
  const auto holds_it = [&](const auto& shape) { return is_inside(base, shape); };
  for (const Target& target : clause.targets) {
    if (any_shape(query.state, target, query.subject, base.bounds(), holds_it)) return kLegal;
  }
  return Refusal(Reason::not_inside, query.rule);
}

Bounds bounds(const Inside& clause, const ClauseQuery& query, Reach reach) {
  Bounds bounds = kNoBounds;
  for (const Target& target : clause.targets) {
    for_each_shape(query.state, target, query.subject, query.table().box(),
                   [&](const auto& shape, Met /*met*/) {
                     include(bounds, shrunk(bounds_of(shape), reach.least));
                   });
    // Which box a base falls to would depend on how the unseen ones were filed.
    if (target.kind == Target::Kind::things) bounds = {hull_of(bounds), kNowhere};
  }
  return bounds;
}

std::string words(const Inside& clause, const Scenario& /*scenario*/) {
  return "wholly inside " + named(clause.targets, "or");
}

Length reach_outside(const Footprint& base, const Region& region) {
  return least_range([&](Length range) { return is_nearly_inside(base, region, range); });
}

std::optional<Shortfall> shortfall(const Inside& clause, const ClauseQuery& query,
                                   const Footprint& base) {
  std::optional<Shortfall> best;
  for (const Target& target : clause.targets) {
    const auto here = nearest(
        query.state, target, query.subject,
        [&](const auto& shape, Length range) { return is_nearly_inside(base, shape, range); });
    if (here && (!best || here->gap < *best->by)) best = Shortfall{&target, here->met, here->gap};
  }
  return best;
}

std::string complaint(const Inside& clause, const ClauseQuery& query, const Footprint& base,
                      const Refusal& /*refusal*/) {
  const auto best = shortfall(clause, query, base);
  if (!best) return "must be " + words(clause, *query.state.scenario) + ", and there is none";
  if (best->by == 0) return "is not wholly inside " + query.name_of(*best);
  return "reaches " + query.table().in_words(*best->by) + " outside " + query.name_of(*best);
}

Objection check(const Outside& clause, const ClauseQuery& query, const Footprint& base) {
  const auto is_under_it = [&](const auto& shape) { return is_not_outside(base, shape); };
  for (const Target& target : clause.targets) {
    if (any_shape(query.state, target, query.subject, base.bounds(), is_under_it)) {
      return Refusal(Reason::not_outside, query.rule);
    }
  }
  return kLegal;
}

Bounds bounds(const Outside& /*clause*/, const ClauseQuery& /*query*/, Reach /*reach*/) {
  return kAnywhere;
}

std::string words(const Outside& clause, const Scenario& /*scenario*/) {
  return "outside " + named(clause.targets, "and");
}

std::optional<Shortfall> shortfall(const Outside& clause, const ClauseQuery& query,
                                   const Footprint& base) {
  for (const Target& target : clause.targets) {
    const auto found =
        nearest(query.state, target, query.subject,
                [&](const auto& shape, Length /*range*/) { return is_not_outside(base, shape); });
    if (found && found->gap == 0) return Shortfall{&target, found->met, std::nullopt};
  }
  return std::nullopt;
}

std::string complaint(const Outside& clause, const ClauseQuery& query, const Footprint& base,
                      const Refusal& /*refusal*/) {
  if (const auto found = shortfall(clause, query, base))
    return "overlaps " + query.name_of(*found) + ", and must be outside it";
  return "must be " + words(clause, *query.state.scenario);
}

}  // namespace embattle::clauses
