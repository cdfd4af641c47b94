// Where active units go in a card round (C9, C10).
#include "where/marshaling.hpp"

#include "where/clauses.hpp"

namespace embattle::clauses {
namespace {

UnitId guard_of(const ClauseQuery& query) {
  return commander_in(query.state, query.subject.choice);
}

bool is_from_centre(const Scenario& scenario) {
  return scenario.deployment.marshaling.guard_range == GuardRange::centre;
}

std::string measured_from(const Scenario& scenario) {
  return is_from_centre(scenario) ? "the centre of the table" : "the mid line";
}

}  // namespace

// C10: active units stay on their own half.
Objection check(const OnOwnHalf& /*clause*/, const ClauseQuery& query, const Footprint& base) {
  const Length over = overhang(query.table().half(query.edge()), base.bounds());
  if (over > 0) return Refusal(Reason::wrong_half, "C10", over);
  return kLegal;
}

Bounds bounds(const OnOwnHalf& /*clause*/, const ClauseQuery& query, Reach reach) {
  return {shrunk(query.table().half(query.edge()), reach.least), kNowhere};
}

std::string words(const OnOwnHalf& /*clause*/, const Scenario& /*scenario*/) {
  return "on its own half";
}

std::string complaint(const OnOwnHalf& /*clause*/, const ClauseQuery& query,
                      const Footprint& /*base*/, const Refusal& refusal) {
  return "crosses the mid line by " + query.table().in_words(refusal.amount);
}

// C9: the commander stands within his move of the mid line. He is already known to be on his half.
Objection check(const GuardInRange& /*clause*/, const ClauseQuery& query, const Footprint& base) {
  const UnitId guard = guard_of(query);
  if (!guard) return kLegal;
  const Table& table = query.table();
  const Length range = query.state.unit(guard).move;
  if (is_from_centre(*query.state.scenario)) {
    if (within(base, table.centre(), range)) return kLegal;
    return Refusal(Reason::far_from_mid_line, "C9", distance(base, table.centre()), range);
  }
  const Length gap = table.from_edge(opposite(query.edge()), base.bounds()) - table.mid_line();
  if (gap <= range) return kLegal;
  return Refusal(Reason::far_from_mid_line, "C9", gap, range);
}

Bounds bounds(const GuardInRange& /*clause*/, const ClauseQuery& query, Reach reach) {
  const UnitId guard = guard_of(query);
  if (!guard) return kAnywhere;
  const Table& table = query.table();
  const Box ground = is_from_centre(*query.state.scenario)
                         ? around(table.centre(), query.state.unit(guard).move)
                         : table.mid_band(query.edge(), query.state.unit(guard).move);
  return {grown(ground, reach.most), kNowhere};
}

std::string words(const GuardInRange& /*clause*/, const Scenario& scenario) {
  return "(if the commander) within his move of " + measured_from(scenario);
}

std::string complaint(const GuardInRange& /*clause*/, const ClauseQuery& query,
                      const Footprint& /*base*/, const Refusal& refusal) {
  return "is " + query.table().in_words(refusal.amount) + " from " +
         measured_from(*query.state.scenario) + "; a commander must be within its move, " +
         query.table().in_words(refusal.limit);
}

}  // namespace embattle::clauses
