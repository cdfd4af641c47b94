#include "where/where.hpp"

#include "state/squads.hpp"
#include "text/text.hpp"
#include "where/clauses.hpp"

namespace embattle {
namespace {

// An unturned rectangle that covers them all.
Footprint covering(const Bases& bases) {
  const Box box = box_around(bases);
  const Point size = box.high - box.low;
  const Base base{BaseShape::rectangle, step_above(size.x) + 2 * kStep,
                  step_above(size.y) + 2 * kStep};
  return {base, Pose{nearest_step(midpoint(box.low, box.high)), 0}};
}

template <typename Kind>
Objection judge(const Kind& kind, const clauses::ClauseQuery& query, const Bases& bases) {
  using clauses::Quorum;
  // Two short cuts for squads, which change no answer.
  if constexpr (std::is_same_v<Kind, clauses::Beyond>) {
    if (bases.count > 1) return check_together(kind, query, bases);
  } else if constexpr (std::is_same_v<Kind, clauses::Inside>) {
    if (bases.count > 2 && !check(kind, query, covering(bases))) return kLegal;
  }
  constexpr Quorum kNeeded = clauses::kQuorum<Kind>;
  Objection first = check(kind, query, *bases.first);
  for (std::size_t i = 1; i < bases.count && kNeeded != Quorum::once; ++i) {
    if (static_cast<bool>(first) == (kNeeded == Quorum::every)) break;
    const Objection next = check(kind, query, bases.first[i]);
    if (kNeeded == Quorum::every || !next || next->amount < first->amount) first = next;
  }
  return first;
}

}  // namespace

Reach::Reach(const Bases& bases) : Reach(box_around(bases), bases.at) {}

Reach::Reach(Box box, Point at) {
  const Box both = box_of(at - box.low, box.high - at);
  least = both.low;
  most = both.high;
}

// Of two pairs of boxes, one is taken as a whole.
void narrow(Bounds& bounds, const Bounds& other) {
  if (is_empty(bounds[1]) && is_empty(other[1])) {  // what is shared with an empty box is empty
    bounds[0] = shared(bounds[0], other[0]);
    return;
  }
  const Box whole = hull_of(is_empty(other[1]) ? other : bounds);
  if (!is_empty(other[1])) bounds = other;
  for (Box& box : bounds) box = is_empty(box) || is_empty(whole) ? kNowhere : shared(box, whole);
}

Objection check(const State& state, const Where& where, const Subject& subject,
                const Bases& bases) {
  const clauses::ClauseQuery query{state, subject, where.rule.c_str(), &bases};
  for (const Clause& clause : where.clauses) {
    Objection objection =
        std::visit([&](const auto& kind) { return judge(kind, query, bases); }, clause.kind);
    if (!objection) continue;
    objection->clause = &clause;
    return objection;
  }
  return kLegal;
}

Bounds bounds(const State& state, const Where& where, const Subject& subject, Reach reach) {
  const clauses::ClauseQuery query{state, subject, where.rule.c_str()};
  Bounds all{shrunk(state.table().box(), reach.least), kNowhere};
  for (const Clause& clause : where.clauses) {
    narrow(all,
           std::visit([&](const auto& kind) { return bounds(kind, query, reach); }, clause.kind));
  }
  for (Box& box : all) box = is_empty(box) ? kNowhere : on_steps(box);
  return all;
}

std::string words(const Scenario& scenario, const Where& where) {
  std::vector<std::string> parts;
  parts.reserve(where.clauses.size());
  for (const Clause& clause : where.clauses) {
    parts.push_back(
        std::visit([&](const auto& kind) { return words(kind, scenario); }, clause.kind));
  }
  // After a plain "and", a clause would read as part of the last choice before it.
  const auto is_choice = [](const Clause& clause) {
    return std::holds_alternative<clauses::AnyOf>(clause.kind);
  };
  if (parts.empty() || std::none_of(where.clauses.begin(), where.clauses.end() - 1, is_choice))
    return listed(parts, "and");
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : "; and ") + part;
  return text;
}

std::string complaint(const State& state, const Subject& subject, const Bases& bases,
                      const Refusal& refusal) {
  const clauses::ClauseQuery query{state, subject, refusal.rule, &bases};
  const auto of_first_to_fail = [&](const auto& kind) {
    const Footprint* base = bases.begin();
    while (base + 1 != bases.end() && !check(kind, query, *base)) ++base;
    return complaint(kind, query, *base, refusal);
  };
  return std::visit(of_first_to_fail, refusal.clause->kind);
}

}  // namespace embattle
