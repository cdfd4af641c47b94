// Being near a target, or far from it.
#include "state/squads.hpp"
#include "where/clauses.hpp"
#include "where/targets.hpp"

namespace embattle::clauses {
namespace {

auto any_part_of(const Footprint& base) {
  return [&base](const auto& shape, Length range) { return is_near(base, shape, range); };
}

auto all_of(const Footprint& base) {
  return [&base](const auto& shape, Length range) { return is_wholly_near(base, shape, range); };
}

// For complaints, which say how far the whole subject is out.
auto any_part_of(const Bases& bases) {
  return [&bases](const auto& shape, Length range) {
    return std::any_of(bases.begin(), bases.end(),
                       [&](const Footprint& base) { return is_near(base, shape, range); });
  };
}

template <typename Kind, typename Holds>
bool is_in_range(const Kind& clause, const ClauseQuery& query, const Footprint& base, Holds holds) {
  return any_shape(query.state, clause.target, query.subject, grown(base.bounds(), clause.range),
                   [&](const auto& shape) { return holds(shape, clause.range); });
}

template <typename Kind, typename Holds>
Objection check_near(const Kind& clause, const ClauseQuery& query, const Footprint& base,
                     Holds holds) {
  if (is_in_range(clause, query, base, holds) ||
      is_first_of_group(query.state, clause.target, query.subject)) {
    return kLegal;
  }
  return Refusal(Reason::too_far, query.rule);
}

// Around each of the target's shapes.
Bounds bounds_near(const Target& target, const ClauseQuery& query, Point margin) {
  if (is_first_of_group(query.state, target, query.subject)) return kAnywhere;
  Bounds bounds = kNoBounds;
  for_each_shape(
      query.state, target, query.subject, kAnywhere[0],
      [&](const auto& shape, Met /*met*/) { include(bounds, grown(bounds_of(shape), margin)); });
  // Which box a base falls to would depend on how the unseen ones were filed.
  if (target.kind == Target::Kind::things || target.kind == Target::Kind::group) {
    if (!is_empty(bounds[1])) bounds = {joined(bounds[0], bounds[1]), kNowhere};
  }
  return bounds;
}

template <typename Kind, typename Holds>
std::optional<Shortfall> past_range(const Kind& clause, const ClauseQuery& query, Holds holds) {
  const auto found = nearest(query.state, clause.target, query.subject, holds);
  if (!found) return std::nullopt;
  return Shortfall{&clause.target, found->met, found->gap - clause.range};
}

template <typename Kind>
std::string too_far(const Kind& clause, const ClauseQuery& query, const Footprint& base,
                    const std::string& must) {
  const auto found = shortfall(clause, query, base);
  if (!found) return "must be " + words(clause, *query.state.scenario) + ", and none is in view";
  return "is " + query.table().in_words(*found->by) + " too far from " + query.name_of(*found) +
         " (it must " + must + ")";
}

}  // namespace

Objection check(const Within& clause, const ClauseQuery& query, const Footprint& base) {
  return check_near(clause, query, base, any_part_of(base));
}

Bounds bounds(const Within& clause, const ClauseQuery& query, Reach reach) {
  return bounds_near(clause.target, query, Point{clause.range, clause.range} + reach.most);
}

std::string words(const Within& clause, const Scenario& scenario) {
  if (clause.touching) return "touching " + clause.target.words;
  return "within " + scenario.table.in_words(clause.range) + " of " + clause.target.words;
}

std::optional<Shortfall> shortfall(const Within& clause, const ClauseQuery& query,
                                   const Footprint& /*base*/) {
  return past_range(clause, query, any_part_of(*query.all));
}

std::string complaint(const Within& clause, const ClauseQuery& query, const Footprint& base,
                      const Refusal& /*refusal*/) {
  return too_far(clause, query, base,
                 clause.touching ? "touch" : "be within " + query.table().in_words(clause.range));
}

Objection check(const WhollyWithin& clause, const ClauseQuery& query, const Footprint& base) {
  return check_near(clause, query, base, all_of(base));
}

Bounds bounds(const WhollyWithin& clause, const ClauseQuery& query, Reach reach) {
  return bounds_near(clause.target, query, Point{clause.range, clause.range} - reach.least);
}

std::string words(const WhollyWithin& clause, const Scenario& scenario) {
  return "wholly within " + scenario.table.in_words(clause.range) + " of " + clause.target.words;
}

std::optional<Shortfall> shortfall(const WhollyWithin& clause, const ClauseQuery& query,
                                   const Footprint& base) {
  return past_range(clause, query, all_of(base));
}

std::string complaint(const WhollyWithin& clause, const ClauseQuery& query, const Footprint& base,
                      const Refusal& /*refusal*/) {
  return too_far(clause, query, base, "be wholly within " + query.table().in_words(clause.range));
}

Objection check(const Beyond& clause, const ClauseQuery& query, const Footprint& base) {
  if (!is_in_range(clause, query, base, any_part_of(base))) return kLegal;
  return Refusal(Reason::too_near, query.rule);
}

Objection check_together(const Beyond& clause, const ClauseQuery& query, const Bases& bases) {
  const auto is_too_near = [&](const auto& shape) {
    const Box reach = grown(bounds_of(shape), clause.range);
    return std::any_of(bases.begin(), bases.end(), [&](const Footprint& base) {
      return meets(base.bounds(), reach) && is_near(base, shape, clause.range);
    });
  };
  const Box near = grown(box_around(bases), clause.range);
  if (!any_shape(query.state, clause.target, query.subject, near, is_too_near)) return kLegal;
  return Refusal(Reason::too_near, query.rule);
}

Bounds bounds(const Beyond& clause, const ClauseQuery& query, Reach reach) {
  if (clause.target.kind != Target::Kind::all_edges) return kAnywhere;
  return {shrunk(query.table().box(), Point{clause.range, clause.range} + reach.least), kNowhere};
}

std::string words(const Beyond& clause, const Scenario& scenario) {
  return "more than " + scenario.table.in_words(clause.range) + " from " + clause.target.words;
}

std::optional<Shortfall> shortfall(const Beyond& clause, const ClauseQuery& query,
                                   const Footprint& /*base*/) {
  auto found = past_range(clause, query, any_part_of(*query.all));
  if (found) found->by = std::max(-*found->by, kStep);
  return found;
}

std::string complaint(const Beyond& clause, const ClauseQuery& query, const Footprint& /*base*/,
                      const Refusal& /*refusal*/) {
  const Nearest met = *nearest(query.state, clause.target, query.subject, any_part_of(*query.all));
  const std::string must =
      " (it must be more than " + query.table().in_words(clause.range) + " away)";
  if (met.gap == 0) return "is right on " + met.name + must;
  const Length short_by = std::max(clause.range - met.gap, kStep);
  return "is " + query.table().in_words(short_by) + " too near " + met.name + must;
}

}  // namespace embattle::clauses
