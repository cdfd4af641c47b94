// Z2, Z3: a side deploys in its zone, and in the flank zones only if its mission says so.
#include "where/zones.hpp"

#include "where/clauses.hpp"
#include "where/targets.hpp"

namespace embattle::clauses {

Objection check(const InZone& /*clause*/, const ClauseQuery& query, const Footprint& base) {
  const State& state = query.state;
  if (zone_of(state, query.subject.side)->contains(base)) return kLegal;
  const Length into = into_flank_zone(*state.scenario, query.edge(), base);
  if (into > 0 && !state.army(query.subject.side).deploy_in_flanks) {
    return Refusal(Reason::flank_zone, "Z3", into);
  }
  return Refusal(Reason::outside_zone, "Z2");
}

Bounds bounds(const InZone& /*clause*/, const ClauseQuery& query, Reach reach) {
  return {shrunk(zone_of(query.state, query.subject.side)->bounds(), reach.least), kNowhere};
}

std::string words(const InZone& /*clause*/, const Scenario& /*scenario*/) {
  return "wholly inside its own zone";
}

std::string complaint(const InZone& /*clause*/, const ClauseQuery& query, const Footprint& /*base*/,
                      const Refusal& refusal) {
  if (refusal.reason == Reason::flank_zone) {
    return "reaches " + query.table().in_words(refusal.amount) + " into a flank zone";
  }
  return "is not wholly in the zone of " + query.state.army(query.subject.side).name;
}

}  // namespace embattle::clauses
