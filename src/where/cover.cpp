// Being out of sight.
#include "state/sight.hpp"
#include "where/clauses.hpp"
#include "where/targets.hpp"

namespace embattle::clauses {
namespace {

// The first in scenario order.
const Occupant* watcher(const UnseenBy& clause, const ClauseQuery& query, Point at) {
  const State& state = query.state;
  return first_visible(state, query.subject.side, state.table().box(), [&](const Occupant& other) {
    return stands_for(state, clause.target, query.subject, other) &&
           in_sight(state.ground(), state.pose_of(other.side, other.piece).at, at);
  });
}

}  // namespace

Objection check(const UnseenBy& clause, const ClauseQuery& query, const Footprint& /*base*/) {
  if (watcher(clause, query, query.all->at) == nullptr) return kLegal;
  return Refusal(Reason::in_sight, query.rule);
}

Bounds bounds(const UnseenBy& /*clause*/, const ClauseQuery& /*query*/, Reach /*reach*/) {
  return kAnywhere;
}

std::string words(const UnseenBy& clause, const Scenario& /*scenario*/) {
  return "out of sight of " + clause.target.words;
}

std::optional<Shortfall> shortfall(const UnseenBy& clause, const ClauseQuery& query,
                                   const Footprint& /*base*/) {
  return Shortfall{&clause.target, Met{watcher(clause, query, query.all->at)}, std::nullopt};
}

std::string complaint(const UnseenBy& clause, const ClauseQuery& query, const Footprint& base,
                      const Refusal& /*refusal*/) {
  return "can be seen by " + query.name_of(*shortfall(clause, query, base));
}

Objection check(const Screened& clause, const ClauseQuery& query, const Footprint& base) {
  if (hides_a_unit(query.state, query.subject.side, base.centre()) == clause.wanted) return kLegal;
  return Refusal(clause.wanted ? Reason::not_in_cover : Reason::not_outside, query.rule);
}

Bounds bounds(const Screened& /*clause*/, const ClauseQuery& /*query*/, Reach /*reach*/) {
  return kAnywhere;
}

std::string words(const Screened& clause, const Scenario& scenario) {
  if (!clause.wanted) return "neither in nor behind terrain";
  return "in woods or buildings or within " + scenario.table.in_words(scenario.deployment.behind) +
         " behind something higher";
}

std::string complaint(const Screened& clause, const ClauseQuery& query, const Footprint& /*base*/,
                      const Refusal& /*refusal*/) {
  return "must be " + words(clause, *query.state.scenario);
}

}  // namespace embattle::clauses
