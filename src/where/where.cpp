#include "where/where.hpp"

#include "text/text.hpp"
#include "where/clauses.hpp"

namespace embattle {
namespace {

// Of two pairs of boxes, one is taken as a whole.
void narrow(Bounds& bounds, const Bounds& other) {
  const Box whole = hull_of(is_empty(other[1]) ? other : bounds);
  if (!is_empty(other[1])) bounds = other;
  for (Box& box : bounds) box = is_empty(box) || is_empty(whole) ? kNowhere : shared(box, whole);
}

}  // namespace

Objection check(const State& state, const Where& where, const Subject& subject,
                const Footprint& base) {
  const clauses::Asking asking{state, subject, where.rule.c_str()};
  for (const Clause& clause : where.clauses) {
    Objection objection =
        std::visit([&](const auto& kind) { return check(kind, asking, base); }, clause.kind);
    if (!objection) continue;
    objection->clause = &clause;
    return objection;
  }
  return kLegal;
}

Bounds bounds(const State& state, const Where& where, const Subject& subject, Point reach) {
  const clauses::Asking asking{state, subject, where.rule.c_str()};
  Bounds all{shrunk(state.table().box(), reach), kNowhere};
  for (const Clause& clause : where.clauses) {
    narrow(all,
           std::visit([&](const auto& kind) { return bounds(kind, asking, reach); }, clause.kind));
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
  return listed(parts, "and");
}

std::string complaint(const State& state, const Subject& subject, const Footprint& base,
                      const Refusal& refusal) {
  const clauses::Asking asking{state, subject, refusal.rule};
  return std::visit([&](const auto& kind) { return complaint(kind, asking, base, refusal); },
                    refusal.clause->kind);
}

}  // namespace embattle
