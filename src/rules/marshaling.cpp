#include "rules/marshaling.hpp"

#include "rules/objectives.hpp"
#include "rules/placement.hpp"

namespace embattle {
namespace {

bool commander_due(const State& state, Side side) {
  return state.units[state.army(side).commander].status == Status::unplaced;
}

bool holds_commander(const State& state, Side side, Choice choice) {
  const UnitId commander = state.army(side).commander;
  if (!commander_due(state, side)) return false;
  return choice.mode == Mode::blind ? choice.group == state.unit(commander).group
                                    : choice.unit == commander;
}

bool can_afford_a_unit(const State& state, Side side) {
  const std::vector<std::uint64_t>& awaiting = state.sides[side].awaiting.words;
  const std::vector<std::uint64_t>& allowed = marshaling_allows(state, side).words;
  for (std::size_t i = 0; i < awaiting.size(); ++i) {
    if ((awaiting[i] & allowed[i]) != 0) return true;
  }
  return false;
}

// C9
Length guard_range(const State& state, Side side) {
  return state.unit(state.army(side).commander).move;
}

Point centre_of(const Table& table) { return {table.width / 2, table.depth / 2}; }

Objection check_guard_range(const State& state, Side side, const Footprint& footprint) {
  const Table& table = state.table();
  const Length range = guard_range(state, side);
  if (state.scenario->deployment.marshaling.guard_range == GuardRange::centre) {
    if (within(footprint, centre_of(table), range)) return kLegal;
    return Refusal(Reason::far_from_mid_line, "C9", distance(footprint, centre_of(table)), range);
  }
  const Length gap =
      table.from_edge(opposite(state.sides[side].edge), footprint.bounds()) - table.mid_line();
  if (gap <= range) return kLegal;
  return Refusal(Reason::far_from_mid_line, "C9", gap, range);
}

}  // namespace

bool fortunate_places_first(const Marshaling& rules, Card fortunates, Card unfortunates) {
  const Suit own = suit_of(fortunates);
  const Suit other = suit_of(unfortunates);
  if (own == Suit::joker || other == Suit::joker) {
    return (fortunates > unfortunates) == (rules.jokers == Jokers::first);
  }
  if (own == other) return rules.same_suit_first == Fortune::fortunate;
  const auto& order = rules.suit_order;
  return std::find(order.begin(), order.end(), own) < std::find(order.begin(), order.end(), other);
}

std::optional<Side> next_to_draw(const State& state) {
  const Side fortunate = state.scenario->fortunate;
  for (const Side side : {enemy_of(fortunate), fortunate}) {
    if (state.sides[side].draws && !state.sides[side].card) return side;
  }
  return std::nullopt;
}

void discard_hands(State& state) {
  for (SideState& side : state.sides.values) {
    if (side.card) state.deck.discard(*side.card);
    side.card.reset();
    side.draws = false;
  }
}

// C11: a side with nothing left to place draws no more.
void begin_round(State& state) {
  state.step = Step::round_draw;
  for (SideState& side : state.sides.values) side.draws = has_anything_left(side);
  if (next_to_draw(state)) return;
  state.mid_line_measured = true;
  begin_objectives(state);
}

// C5, C6, C9: the card's value, less any debt, is the round's budget.
void deal_budgets(State& state, Sink sink) {
  const Scenario& scenario = *state.scenario;
  BySide<std::optional<int>> budgets;
  for (const Side side : kSides) {
    SideState& own = state.sides[side];
    own.round_over = !own.card;
    own.placed_this_round = false;
    if (!own.card) continue;
    const int points = scenario.deck.values.of(*own.card) + own.carried;
    own.budget = std::max(points, 0);
    own.carried = std::min(points, 0);
    budgets[side] = own.budget;
  }
  const auto& fortunates = state.sides[scenario.fortunate].card;
  const auto& unfortunates = state.sides[enemy_of(scenario.fortunate)].card;
  const bool fortunate_leads =
      fortunates && (!unfortunates || fortunate_places_first(scenario.deployment.marshaling,
                                                             *fortunates, *unfortunates));
  state.leader = fortunate_leads ? scenario.fortunate : enemy_of(scenario.fortunate);
  state.acting = state.leader;
  state.step = ++state.round == 1 ? Step::statics : Step::round;
  sink.emit(kForAll, events::Round{state.round, state.leader, budgets});
}

// C7, C8: both sides' statics go down, and only then is the mid line measured.
bool pass_on_statics(State& state) {
  if (state.sides[state.acting].statics_left > 0) return false;
  if (state.acting != state.leader) {
    state.mid_line_measured = true;
    state.step = Step::round;
  }
  hand_over(state);
  return true;
}

// C6: a side's round ends by itself when it can afford nothing.
bool pass_on_round(State& state) {
  SideState& own = state.sides[state.acting];
  if (!own.round_over && (own.dummies > 0 || can_afford_a_unit(state, state.acting))) return false;
  if (state.scenario->deployment.marshaling.unspent == Unspent::banked) own.carried += own.budget;
  own.budget = 0;
  hand_over(state);
  if (state.acting == state.leader) {
    discard_hands(state);
    begin_round(state);
  }
  return true;
}

// C6, C7, H1: statics and dummies are free, and a blind costs its units' sum.
int cost_of(const State& state, Choice choice) {
  int cost = 0;
  for_each_unit(state, choice, [&](UnitId id) {
    if (!state.unit(id).is_static) cost += state.unit(id).cost;
  });
  return cost;
}

// C6, C7, C9: statics first; then the commander, whatever he costs; then what the budget allows.
const UnitSet& marshaling_allows(const State& state, Side side) {
  const Army& army = state.army(side);
  if (state.step == Step::statics) return army.statics;
  if (commander_due(state, side)) return army.only_commander;
  return army.within_budget[std::min(static_cast<std::size_t>(state.sides[side].budget),
                                     army.within_budget.size() - 1)];
}

Objection check_marshaling_choice(const State& state, Side side, Choice choice) {
  if (choice.dummy) return kLegal;
  if (state.step == Step::statics) {
    if (is_static(state, choice)) return kLegal;
    return Refusal(Reason::statics_first, "C7");
  }
  const bool commander = holds_commander(state, side, choice);
  if (commander_due(state, side) && !commander) return Refusal(Reason::commander_first, "C9");
  const int budget = state.sides[side].budget;
  const int cost = cost_of(state, choice);
  if (cost <= budget || (commander && choice.mode != Mode::blind)) return kLegal;
  return Refusal(Reason::too_costly, choice.mode == Mode::blind ? "H1" : "C6", cost, budget);
}

// C9: what the commander costs beyond the card is owed.
void pay(State& state, Side side, Choice choice) {
  if (state.step != Step::round || choice.dummy) return;
  SideState& own = state.sides[side];
  const int left = own.budget - cost_of(state, choice);
  own.budget = std::max(left, 0);
  own.carried += std::min(left, 0);
  own.placed_this_round = true;
}

Objection check_round_done(const State& state, Side side) {
  if (state.step == Step::statics) return Refusal(Reason::statics_first, "C7");
  if (!can_afford_a_unit(state, side)) return kLegal;
  if (state.sides[side].placed_this_round &&
      state.scenario->deployment.marshaling.spend == Spend::any) {
    return kLegal;
  }
  return Refusal(Reason::must_place, "C6", state.sides[side].budget);
}

// C7, C9, C10
Objection check_marshaling_ground(const State& state, Side side, Choice choice,
                                  const Footprint& footprint) {
  if (state.step == Step::statics) return kLegal;
  const Length over = overhang(state.table().half(state.sides[side].edge), footprint.bounds());
  if (over > 0) return Refusal(Reason::wrong_half, "C10", over);
  if (!holds_commander(state, side, choice)) return kLegal;
  return check_guard_range(state, side, footprint);
}

Box marshaling_bounds(const State& state, Side side, Choice choice, Point reach) {
  const Table& table = state.table();
  if (state.step == Step::statics) return shrunk(table.box(), reach);
  const Box half = shrunk(table.half(state.sides[side].edge), reach);
  if (is_empty(half) || !holds_commander(state, side, choice)) return half;
  const Length range = guard_range(state, side);
  const bool of_centre = state.scenario->deployment.marshaling.guard_range == GuardRange::centre;
  return shared(half,
                grown(of_centre ? around(centre_of(table), range) : table.mid_band(range), reach));
}

}  // namespace embattle
