// H1: the units of a lifted blind are placed within `cohesion` of where it stood.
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

}  // namespace

Objection check(const NearItsBlind& /*clause*/, const Asking& asking, const Footprint& base) {
  const Length cohesion = asking.state.scenario->deployment.cohesion;
  if (within(base, where_it_stood(asking), cohesion)) return kLegal;
  return Refusal(Reason::out_of_cohesion, "H1", 0, cohesion);
}

Bounds bounds(const NearItsBlind& /*clause*/, const Asking& asking, Point reach) {
  const Length cohesion = asking.state.scenario->deployment.cohesion;
  return {grown(grown(where_it_stood(asking).bounds(), reach), cohesion), kNowhere};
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

}  // namespace embattle::clauses
