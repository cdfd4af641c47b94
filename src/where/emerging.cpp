// A unit that comes out of something is placed within `cohesion` of it: of where its lifted blind
// stood (H1), or of its transport.
#include "where/clauses.hpp"

namespace embattle::clauses {
namespace {

Piece lifted_blind(const Asking& asking) {
  return {{}, asking.state.units[asking.subject.choice.unit].blind};
}

Footprint where_it_stood(const Asking& asking) {
  const Piece blind = lifted_blind(asking);
  return {asking.state.base_of(blind), asking.state.pose_of(asking.subject.side, blind)};
}

UnitId transport_of(const Asking& asking) {
  return asking.state.units[asking.subject.choice.unit].host;
}

}  // namespace

Objection check(const NearItsBlind& /*clause*/, const Asking& asking, const Footprint& base) {
  const Length cohesion = asking.state.scenario->deployment.cohesion;
  if (within(base, where_it_stood(asking), cohesion)) return kLegal;
  return Refusal(Reason::out_of_cohesion, "H1", 0, cohesion);
}

Bounds bounds(const NearItsBlind& /*clause*/, const Asking& asking, Reach reach) {
  const Length cohesion = asking.state.scenario->deployment.cohesion;
  return {grown(grown(where_it_stood(asking).bounds(), reach.most), cohesion), kNowhere};
}

std::string words(const NearItsBlind& /*clause*/, const Scenario& scenario) {
  return "within " + scenario.table.in_words(scenario.deployment.cohesion) +
         " of where its blind stood";
}

std::string complaint(const NearItsBlind& /*clause*/, const Asking& asking,
                      const Footprint& /*base*/, const Refusal& refusal) {
  return "must be within " + asking.table().in_words(refusal.limit) + " of where " +
         blind_name(lifted_blind(asking).blind) + " stood";
}

Objection check(const NearItsTransport& /*clause*/, const Asking& asking, const Footprint& base) {
  const Length cohesion = asking.state.scenario->deployment.cohesion;
  const auto is_near_it = [&](const Footprint& transport) {
    return within(base, transport, cohesion);
  };
  if (any_base(asking.state, transport_of(asking), is_near_it)) return kLegal;
  return Refusal(Reason::out_of_cohesion, "", 0, cohesion);
}

Bounds bounds(const NearItsTransport& /*clause*/, const Asking& asking, Reach reach) {
  const Length cohesion = asking.state.scenario->deployment.cohesion;
  Bounds all = kNoBounds;
  for_each_base(asking.state, transport_of(asking), [&](const Base& base, const Pose& pose) {
    include(all, grown(grown(Footprint(base, pose).bounds(), reach.most), cohesion));
  });
  return all;
}

std::string words(const NearItsTransport& /*clause*/, const Scenario& scenario) {
  return "within " + scenario.table.in_words(scenario.deployment.cohesion) + " of its transport";
}

std::string complaint(const NearItsTransport& /*clause*/, const Asking& asking,
                      const Footprint& /*base*/, const Refusal& refusal) {
  return "must be within " + asking.table().in_words(refusal.limit) + " of " +
         asking.state.unit(transport_of(asking)).name;
}

}  // namespace embattle::clauses
