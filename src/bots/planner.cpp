#include "bots/planner.hpp"

#include "bots/planner/arriving.hpp"
#include "bots/planner/battlefield.hpp"
#include "bots/planner/massing.hpp"
#include "bots/planner/objective_cards.hpp"
#include "bots/planner/orders.hpp"
#include "bots/planner/pieces.hpp"
#include "bots/planner/scouting.hpp"
#include "bots/planner/selecting.hpp"
#include "bots/planner/siting.hpp"
#include "bots/planner/spreading.hpp"
#include "bots/random_bot.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

// How much better the half at this edge is than the other, for high ground, cover and objectives.
double advantage_of(const Seat& seat, Edge edge, double from) {
  for (const Feature& feature : seat.terrain()) {
    const Box bounds = feature.region.bounds();
    double worth = is_settled(feature.kind) ? 0.7 : 0;
    if (feature.kind == Terrain::hill) worth = 1 + static_cast<double>(feature.height) / 2000;
    if (feature.kind == Terrain::wetland || feature.kind == Terrain::rough ||
        bars_bases(feature.kind))
      worth = -0.3;
    from += contains(seat.table().half(edge), midpoint(bounds.low, bounds.high)) ? worth : -worth;
  }
  for (const KnownObjective& objective : seat.objectives()) {
    const Table& table = seat.table();
    const Length nearer = table.across(edge) / 2 - table.from_edge(edge, objective.at);
    from += 2 * std::clamp(static_cast<double>(nearer) / static_cast<double>(table.inches(8)), -1.0,
                           1.0);
  }
  return from;
}

// The best half, though not every time.
Edge best_edge(const Seat& seat, BotRng& rng) {
  const std::vector<Edge>& edges = *seat.terms().edges;
  std::optional<std::pair<double, Edge>> best;
  for (const Edge edge : edges) {
    const bool is_other_half = best && best->second == opposite(edge);
    const double merit = is_other_half ? -best->first : advantage_of(seat, edge, 2.5 * wobble(rng));
    if (!best || merit >= best->first) best = {merit, edge};
  }
  return best->second;
}

std::optional<Place> find_ground(const Seat& seat, const ArmyProfile& profile, Choice choice,
                                 BotRng& rng) {
  if (seat.in_battle()) return bring_on(seat, profile, choice, rng);
  if (!profile.is_massed()) return site(seat, profile, choice, rng);
  std::optional<Place> place = choice.unit ? draw_up(seat, profile, choice) : std::nullopt;
  for (const Mode mode : {Mode::dug_in, Mode::hidden}) {
    if (!place || !seat.own_army().conceals) break;
    Place concealed = *place;
    concealed.choice.mode = mode;
    if (!seat.check(concealed)) return concealed;
  }
  return place;
}

std::optional<Place> place(const Seat& seat, Choices& choices, BotRng& rng) {
  stop_if_interrupted();
  const ArmyProfile profile(seat);
  const std::optional<Choice> choice = next_choice(seat, profile, choices, rng);
  if (!choice) return std::nullopt;
  std::optional<Place> sited = find_ground(seat, profile, *choice, rng);
  if (!sited) return kRandomBot.place(seat, choices, rng);
  // Whole groups finish sooner, and stand together.
  if (seat.terms().may_commit && sited->choice.unit) {
    sited->choice.whole = true;
    sited->choice.whole = !seat.check(sited->choice);
  }
  return opened_out(seat, profile, std::move(*sited));
}

std::optional<Action> decide(const Seat& seat, BotRng& rng) {
  stop_if_interrupted();
  const std::optional<Verb> verb = seat.decision();
  if (verb == Verb::choose_edge) return ChooseEdge{seat.side(), best_edge(seat, rng)};
  if (verb == Verb::orders) return plan_orders(seat, rng);
  if (verb == Verb::lay) return lay_to_advantage(seat, rng);
  if (verb == Verb::place_objective) return site_a_card(seat, rng);
  if (verb == Verb::move) return scout(seat, rng);
  return std::nullopt;
}

}  // namespace

const Bot kPlanner = {"planner", decide, place};

}  // namespace embattle
