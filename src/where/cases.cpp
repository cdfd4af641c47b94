// Alternatives, and the clauses that say for whom and when each is meant.
#include "model/names.hpp"
#include "state/pieces.hpp"
#include "state/tags.hpp"
#include "text/text.hpp"
#include "where/clauses.hpp"

namespace embattle::clauses {
namespace {

bool applies(const Tagged& clause, const ClauseQuery& query) {
  const Subject& subject = query.subject;
  if (!subject.copy.piece) return selects(query.state, clause.selector, subject.choice);
  return clause.selector.matches(
      [&](Tag tag) { return copy_answers_to(query.state, subject.side, subject.copy, tag); });
}

bool applies(const InMode& clause, const ClauseQuery& query) {
  return std::count(clause.modes.begin(), clause.modes.end(), query.subject.choice.mode) > 0;
}

bool applies(const OnTurn& clause, const ClauseQuery& query) {
  return clause.turns.has(query.state.turn);
}

Objection eligible_if(bool holds, const ClauseQuery& query) {
  if (holds) return kLegal;
  return Refusal(Reason::not_eligible, query.rule);
}

Bounds anywhere_if(bool holds) { return holds ? kAnywhere : kNoBounds; }

}  // namespace

Objection check(const Tagged& clause, const ClauseQuery& query, const Footprint& /*base*/) {
  return eligible_if(applies(clause, query), query);
}

Bounds bounds(const Tagged& clause, const ClauseQuery& query, Reach /*reach*/) {
  return anywhere_if(applies(clause, query));
}

std::string words(const Tagged& clause, const Scenario& scenario) {
  const std::string units = in_words(scenario, clause.selector);  // "units tagged ..."
  const std::size_t space = units.find(' ');
  return space == std::string::npos ? "a unit" : units.substr(space + 1);
}

std::string complaint(const Tagged& clause, const ClauseQuery& query, const Footprint& /*base*/,
                      const Refusal& /*refusal*/) {
  return "is not among " + in_words(*query.state.scenario, clause.selector);
}

Objection check(const InMode& clause, const ClauseQuery& query, const Footprint& /*base*/) {
  return eligible_if(applies(clause, query), query);
}

Bounds bounds(const InMode& clause, const ClauseQuery& query, Reach /*reach*/) {
  return anywhere_if(applies(clause, query));
}

std::string words(const InMode& clause, const Scenario& /*scenario*/) {
  std::vector<std::string> modes;
  modes.reserve(clause.modes.size());
  for (const Mode mode : clause.modes) modes.emplace_back(in_words(mode));
  return listed(modes, "or");
}

std::string complaint(const InMode& clause, const ClauseQuery& query, const Footprint& /*base*/,
                      const Refusal& /*refusal*/) {
  return "must be " + words(clause, *query.state.scenario);
}

Objection check(const OnTurn& clause, const ClauseQuery& query, const Footprint& /*base*/) {
  return eligible_if(applies(clause, query), query);
}

Bounds bounds(const OnTurn& clause, const ClauseQuery& query, Reach /*reach*/) {
  return anywhere_if(applies(clause, query));
}

std::string words(const OnTurn& clause, const Scenario& /*scenario*/) {
  std::vector<std::string> turns;
  turns.reserve(clause.turns.spans.size());
  for (const Span span : clause.turns.spans) {
    turns.push_back(span.high == kLastTurn ? std::to_string(span.low) + " or later"
                                           : name_of(span));
  }
  return "in turn " + listed(turns, "or");
}

std::string complaint(const OnTurn& clause, const ClauseQuery& query, const Footprint& /*base*/,
                      const Refusal& /*refusal*/) {
  return "may go there only " + words(clause, *query.state.scenario);
}

// The reason is that of the first branch that is meant for the subject. Compiling has put the
// clauses that say so at the head of each.
Objection check(const AnyOf& clause, const ClauseQuery& query, const Footprint& /*base*/) {
  Objection first;
  for (const Where& branch : clause.branches) {
    const Objection objection = embattle::check(query.state, branch, query.subject, *query.all);
    if (!objection) return kLegal;
    if (!first || first->reason == Reason::not_eligible) first = objection;
  }
  return first;
}

Bounds bounds(const AnyOf& clause, const ClauseQuery& query, Reach reach) {
  Bounds all = kNoBounds;
  for (const Where& branch : clause.branches) {
    for (const Box box : embattle::bounds(query.state, branch, query.subject, reach))
      include(all, box);
  }
  return all;
}

std::string words(const AnyOf& clause, const Scenario& scenario) {
  std::string text;
  for (const Where& branch : clause.branches) {
    Where meant_for;
    Where position;
    for (const Clause& one : branch.clauses) {
      const bool says_for_whom = std::holds_alternative<Tagged>(one.kind) ||
                                 std::holds_alternative<InMode>(one.kind) ||
                                 std::holds_alternative<OnTurn>(one.kind);
      (says_for_whom ? meant_for : position).clauses.push_back(one);
    }
    text += text.empty() ? "either " : ", or else ";
    if (!meant_for.clauses.empty()) text += "(if " + embattle::words(scenario, meant_for) + ") ";
    text += position.clauses.empty() ? "anywhere" : embattle::words(scenario, position);
  }
  return text;
}

// It tells of every branch that is meant for the subject, since mending any one would do.
std::string complaint(const AnyOf& clause, const ClauseQuery& query, const Footprint& /*base*/,
                      const Refusal& refusal) {
  std::string text;
  for (const Where& branch : clause.branches) {
    const Objection objection = embattle::check(query.state, branch, query.subject, *query.all);
    if (objection->reason == Reason::not_eligible && refusal.reason != Reason::not_eligible)
      continue;
    if (!text.empty()) text += "; failing that, it ";
    text += embattle::complaint(query.state, query.subject, *query.all, *objection);
  }
  return text;
}

}  // namespace embattle::clauses
