// A unit that comes out of something is placed within `cohesion` of it: of where its lifted blind
// stood (H1), or of its transport.
#include "where/clauses.hpp"

namespace embattle::clauses {
namespace {

UnitOrBlind lifted_blind(const ClauseQuery& query) {
  return {{}, query.state.units[query.subject.choice.unit].blind};
}

Footprint where_it_stood(const ClauseQuery& query) {
  const UnitOrBlind blind = lifted_blind(query);
  return {query.state.base_of(blind), query.state.pose_of(query.subject.side, blind)};
}

UnitId transport_of(const ClauseQuery& query) {
  return query.state.units[query.subject.choice.unit].host;
}

}  // namespace

Objection check(const NearItsBlind& /*clause*/, const ClauseQuery& query, const Footprint& base) {
  const Length cohesion = query.state.scenario->deployment.cohesion;
  if (within(base, where_it_stood(query), cohesion)) return kLegal;
  return Refusal(Reason::out_of_cohesion, "H1", 0, cohesion);
}

Bounds bounds(const NearItsBlind& /*clause*/, const ClauseQuery& query, Reach reach) {
  const Length cohesion = query.state.scenario->deployment.cohesion;
  return {grown(grown(where_it_stood(query).bounds(), reach.most), cohesion), kNowhere};
}

std::string words(const NearItsBlind& /*clause*/, const Scenario& scenario) {
  return "within " + scenario.table.in_words(scenario.deployment.cohesion) +
         " of where its blind stood";
}

std::string complaint(const NearItsBlind& /*clause*/, const ClauseQuery& query,
                      const Footprint& /*base*/, const Refusal& refusal) {
  return "must be within " + query.table().in_words(refusal.limit) + " of where " +
         blind_name(lifted_blind(query).blind) + " stood";
}

Objection check(const NearItsTransport& /*clause*/, const ClauseQuery& query,
                const Footprint& base) {
  const Length cohesion = query.state.scenario->deployment.cohesion;
  const auto is_near_it = [&](const Footprint& transport) {
    return within(base, transport, cohesion);
  };
  if (any_base(query.state, transport_of(query), is_near_it)) return kLegal;
  return Refusal(Reason::out_of_cohesion, "", 0, cohesion);
}

Bounds bounds(const NearItsTransport& /*clause*/, const ClauseQuery& query, Reach reach) {
  const Length cohesion = query.state.scenario->deployment.cohesion;
  Bounds all = kNoBounds;
  for_each_base(query.state, transport_of(query), [&](const Base& base, const Pose& pose) {
    include(all, grown(grown(Footprint(base, pose).bounds(), reach.most), cohesion));
  });
  return all;
}

std::string words(const NearItsTransport& /*clause*/, const Scenario& scenario) {
  return "within " + scenario.table.in_words(scenario.deployment.cohesion) + " of its transport";
}

std::string complaint(const NearItsTransport& /*clause*/, const ClauseQuery& query,
                      const Footprint& /*base*/, const Refusal& refusal) {
  return "must be within " + query.table().in_words(refusal.limit) + " of " +
         query.state.unit(transport_of(query)).name;
}

}  // namespace embattle::clauses
