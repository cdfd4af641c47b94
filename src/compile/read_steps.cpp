#include "compile/read_steps.hpp"

#include <algorithm>

#include "compile/dead_clauses.hpp"
#include "compile/likely_mistakes.hpp"
#include "compile/read_areas.hpp"
#include "compile/read_bindings.hpp"
#include "compile/read_geometry.hpp"
#include "compile/read_pieces.hpp"
#include "compile/read_reserves.hpp"
#include "compile/read_tags.hpp"
#include "compile/read_turns.hpp"
#include "compile/read_ways.hpp"
#include "compile/read_where.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

enum class Do : std::uint8_t {
  roll_off,
  choose,
  roll_option,
  roll_each,
  orders,
  place,
  lay,
  move,
  card_rounds,
  card_objectives
};
constexpr auto words_of(Do /*tag*/) {
  return words("roll_off", "choose", "roll_option", "roll_each", "orders", "place", "lay", "move",
               "card_rounds", "card_objectives");
}

constexpr std::size_t kMostRolls = 100;
constexpr std::size_t kMostObjectiveCards = 20;

Do kind_of(const Node& step) { return step.at("do").keyword<Do>("step"); }

std::vector<std::string> keys_of(Do kind) {
  switch (kind) {
    case Do::roll_off: return {"winner", "loser", "dice", "by", "add"};
    case Do::choose: return {"who", "edge", "roles", "option", "choice"};
    case Do::roll_option: return {"option"};
    case Do::roll_each: return {"who", "units", "pieces", "dice", "rolls"};
    case Do::orders: return {"who", "at_most", "reveal"};
    case Do::place:
      return {"who",      "first", "per_turn", "count", "total", "optional",
              "finished", "units", "sequence", "where", "modes"};
    case Do::lay:
      return {"who",      "first",    "per_turn", "count", "total",
              "optional", "finished", "pieces",   "where"};
    case Do::move:
      return {"who",      "first",    "per_turn", "count", "total",
              "optional", "finished", "units",    "where", "up_to"};
    case Do::card_rounds:
      return {"suit_order", "same_suit_first", "jokers", "spend",
              "unspent",    "guard_range",     "modes",  "where"};
    case Do::card_objectives: break;
  }
  return {"card_length", "cards", "guard", "line"};
}

void declare_roles(Compilation& c, StepFacts& facts) {
  const Node& node = facts.node;
  RolePair& roles = facts.binds;
  if (const auto winner = node.find("winner")) roles.first = declare_role(c, *winner);
  if (const auto loser = node.find("loser")) roles.second = declare_role(c, *loser);
  for (const char* key : {"roles", "finished"}) {
    const auto list = node.find(key);
    if (!list) continue;
    const std::vector<Node> pair = list->items(2, 2);
    roles = {declare_role(c, pair[0]), declare_role(c, pair[1])};
  }
  if (!roles.first || !roles.second) return;
  if (roles.first == roles.second) node.fail("the two roles need different names");
  c.opposite_roles[roles.first.index] = roles.second;
  c.opposite_roles[roles.second.index] = roles.first;
}

StepFacts survey_step(Compilation& c, const Node& node) {
  const Do kind = kind_of(node);
  std::vector<std::string> keys = keys_of(kind);
  keys.insert(keys.end(), {"do", "name", "text", "when"});
  node.only(keys);
  StepFacts facts(node);
  declare_roles(c, facts);
  if (const auto option = node.find("option")) {
    facts.sets = read_option(c, *option);
    c.settable_options.insert(facts.sets.index);
  }
  for (const auto& [band, tag] : node.section("rolls").members(kMostRolls)) {
    c.given_tags.push_back(written_tag(c, tag, tag.text()));
  }
  survey_modes(c, node);
  if (kind == Do::card_rounds) {
    c.by_cards = true;
    read_marshaling(node, c.scenario.deployment.marshaling);
  }
  facts.chooses_edges = node.find("edge").has_value();
  c.scenario.edges_by_step = c.scenario.edges_by_step || facts.chooses_edges;
  facts.draws_last = kind == Do::card_objectives;
  facts.needs_edges =
      kind == Do::place || kind == Do::move || kind == Do::card_rounds || facts.draws_last;
  facts.needs_armies =
      facts.needs_edges || kind == Do::orders || kind == Do::roll_each || kind == Do::lay;
  facts.draws = kind == Do::card_rounds || facts.draws_last;
  return facts;
}

class StepReader {
 public:
  StepReader(Compilation& c, StepFacts& facts, std::string rule)
      : c_(c), facts_(facts), node_(facts.node), rule_(std::move(rule)) {}

  steps::All::Kind read() {
    switch (kind_of(node_)) {
      case Do::roll_off: return roll_off();
      case Do::choose:
        if ((facts_.chooses_edges ? 1 : 0) + (facts_.binds.first ? 1 : 0) + (facts_.sets ? 1 : 0) !=
            1) {
          node_.fail(R"(give just one of "edge", "roles" and "option")");
        }
        if (facts_.chooses_edges) return choose_edge();
        return choose();
      case Do::roll_option: return roll_option();
      case Do::roll_each: return roll_each();
      case Do::orders: return orders();
      case Do::place: return place();
      case Do::lay: return lay();
      case Do::move: return move();
      case Do::card_rounds: return card_rounds();
      case Do::card_objectives: break;
    }
    return card_objectives();
  }

 private:
  RoleId who(const Node& node) { return read_who(c_, node, facts_.readings); }
  RoleId who_if_any() { return node_.find("who") ? who(node_.at("who")) : RoleId(); }
  [[nodiscard]] Selector units() const {
    const auto node = node_.find("units");
    return node ? read_unit_selector(c_, *node) : Selector();
  }
  Where where() {
    const auto node = node_.find("where");
    return node ? read_where(c_, *node, rule_, facts_.readings) : Where{{}, rule_, false};
  }
  Turns turns() {
    Turns read = read_turns(c_, node_, facts_.readings);
    if (facts_.binds.first) read.finished = facts_.binds;
    return read;
  }

  // C3
  void need_fortunate() {
    if (!c_.scenario.bindings.roles[kFortunate] && !c_.may_bind(kFortunate)) {
      node_.fail(
          R"(where cards are drawn, one side needs fortunate = true, or a step must bind "fortunate" (C3))");
    }
    facts_.readings.push_back({kFortunate, {}, node_});
  }

  steps::RollOff roll_off() {
    steps::RollOff step;
    step.roles = facts_.binds;
    if (!step.roles.first && !step.roles.second)
      node_.fail(R"(name a role for the "winner", the "loser" or both)");
    const auto by = node_.find("by");
    facts_.draws = by && by->index_among("way to roll off", {"dice", "cards"}) == 1;
    for (const char* key : {"dice", "add"}) {
      if (facts_.draws && node_.find(key))
        node_.at(key).fail("a roll-off by cards takes no " + in_quotes(key));
    }
    if (!facts_.draws) step.dice = dice_at(node_);
    for (const auto& [name, modifier] : node_.section("add").members(kMostSteps)) {
      const RoleId role = who_called(c_, modifier, modifier.checked_name(name), facts_.readings);
      step.add.emplace_back(role, modifier.integer(-1000, 1000));
    }
    return step;
  }

  steps::ChooseEdge choose_edge() {
    steps::ChooseEdge step;
    step.who = who(node_.at("who"));
    const Node edge = node_.at("edge");
    if (!edge.is_list()) {
      if (edge.is_text() || !edge.flag())
        edge.fail(R"(write edge = true, or a list such as ["south", "west"])");
      step.edges = c_.table().edges();
    }
    for (const Node& item : edge.is_list() ? edge.items(1, kEdges.size()) : std::vector<Node>()) {
      const Edge one = read_played_edge(item, item.keyword<Edge>("edge"), c_.table());
      if (std::count(step.edges.begin(), step.edges.end(), one) > 0)
        item.fail("this edge is listed twice");
      step.edges.push_back(one);
    }
    if (const auto choice = node_.find("choice")) {
      step.choice = choice->keyword<Edge>("edge");
      if (std::count(step.edges.begin(), step.edges.end(), *step.choice) == 0)
        choice->fail("this edge is not on offer");
      c_.warnings.unless(!c_.scenario.first_sides_edge, node_, {"choice"},
                         "the sides leave their edges open");
    }
    return step;
  }

  steps::Choose choose() {
    steps::Choose step;
    step.roles = facts_.binds;
    step.option = facts_.sets;
    const ById<RoleId, std::string>& roles = c_.scenario.roles;
    step.choices =
        step.option ? c_.scenario.options[step.option].values
                    : std::vector<std::string>{roles[step.roles.first], roles[step.roles.second]};
    if (const auto choice = node_.find("choice"))
      step.choice = read_value({{}, step.choices, {}, {}}, *choice);
    step.who = step.option && step.choice ? who_if_any() : who(node_.at("who"));
    facts_.choice = step.choice;
    if (step.choice && !step.option) facts_.chooser = step.who;
    return step;
  }

  steps::RollOption roll_option() {
    steps::RollOption step;
    step.option = read_option(c_, node_.at("option"));
    if (!c_.scenario.options[step.option].dice) {
      node_.at("option").fail(R"(this option has no "rolls" to say what its dice give)");
    }
    return step;
  }

  steps::RollEach roll_each() {
    steps::RollEach step;
    step.who = who_if_any();
    const auto pieces = node_.find("pieces");
    if (pieces && node_.find("units")) pieces->fail(R"(give "units" or "pieces", not both)");
    step.of_pieces = pieces.has_value();
    step.things = pieces ? read_selector(c_, *pieces) : units();
    for (const LayableId id :
         pieces ? pieces_selected(c_, *pieces, step.things) : std::vector<LayableId>()) {
      const Layable& piece = c_.scenario.layables[id];
      if (!piece.is_limited)
        pieces->fail("give the piece " + in_quotes(piece.name) +
                     R"( a "most", to say how many copies roll)");
    }
    step.dice = dice_at(node_);
    for (const auto& member : node_.at("rolls").members(kMostRolls)) {
      const Node& tag = member.second;
      const Band band = tag.blame([&] { return read_band(member.first, step.dice); });
      for (const auto& earlier : step.rolls) {
        for (const Span a : band.spans) {
          for (const Span b : earlier.first.spans) {
            if (a.low <= b.high && b.low <= a.high)
              tag.fail("two bands cover a roll of " + std::to_string(std::max(a.low, b.low)));
          }
        }
      }
      step.rolls.emplace_back(band, written_tag(c_, tag, tag.text()));
    }
    if (step.rolls.empty())
      node_.at("rolls").fail(R"(give at least one band, as in { 1 = "late" })");
    return step;
  }

  steps::Orders orders() {
    steps::Orders step;
    step.who = who_if_any();
    node_.read("reveal", step.reveal);
    step.at_most = read_limit(c_, node_);
    c_.warnings.unless(c_.scenario.has_named_ways(), node_, {"at_most"},
                       R"(the scenario has "ways")");
    return step;
  }

  // Whether a side that takes part has means of concealment of its own.
  [[nodiscard]] bool may_conceal(RoleId only) const {
    const auto fixed = only ? c_.scenario.bindings.roles[only] : std::nullopt;
    return std::any_of(kSides.begin(), kSides.end(), [&](Side side) {
      const Army& army = c_.scenario.armies[side];
      return fixed.value_or(side) == side &&
             (army.may_use_blinds || army.may_hide || army.defences.any());
    });
  }

  steps::Place place() {
    steps::Place step;
    step.turns = turns();
    step.units = units();
    for (const Node& selector : node_.items_at("sequence", kMostSteps))
      step.sequence.push_back(read_unit_selector(c_, selector));
    step.modes = read_modes(c_, node_);
    if (c_.preset && areas_called(c_, "zone").size() == 2 && c_.has_usual_zones) {
      step.where = {{{clauses::InZone{}}}, "Z2", false};
    } else {
      step.where =
          node_.find("where") ? where() : inside_own_zone(c_, node_, rule_, facts_.readings);
    }
    const bool unseen = step.modes ? (*step.modes)[Mode::hidden] || (*step.modes)[Mode::dug_in] ||
                                         (*step.modes)[Mode::blind]
                                   : may_conceal(step.turns.who);
    if (unseen || c_.has_hidden_works) refuse_telling_turns(node_, step.turns, true);
    return step;
  }

  steps::Lay lay() {
    steps::Lay step;
    step.turns = turns();
    if (step.turns.by_group != ByGroup::never)
      node_.at("per_turn").fail("pieces have no groups; give a number");
    const auto pieces = node_.find("pieces");
    if (pieces) step.pieces = read_selector(c_, *pieces);
    step.where = where();
    const std::vector<LayableId> selected =
        pieces_selected(c_, pieces.value_or(node_), step.pieces);
    const auto is_hidden = [&](LayableId id) { return c_.scenario.layables[id].hidden; };
    if (std::any_of(selected.begin(), selected.end(), is_hidden))
      refuse_telling_turns(node_, step.turns, true);
    allow_for_laying(c_, node_, step.turns, selected);
    facts_.needs_edges = needs_edges(c_.scenario, step.where);
    return step;
  }

  steps::Move move() {
    steps::Move step;
    step.turns = turns();
    if (node_.find("optional") && !step.turns.optional)
      c_.warnings.add(node_.at("optional"), "has no effect, since no unit ever has to move");
    step.turns.optional = true;
    if (step.turns.by_group != ByGroup::never)
      node_.at("per_turn").fail("moves are not made by groups; give a number");
    step.units = units();
    step.where = where();
    if (const auto up_to = node_.find("up_to")) {
      step.up_to_its_move = up_to->is_text() && lower_case(trimmed(up_to->text())) == "move";
      if (!step.up_to_its_move) step.up_to = read_length(*up_to, c_.measure());
    }
    const BySide<Army>& armies = c_.scenario.armies;
    if (armies[Side::first].conceals || armies[Side::second].conceals)
      refuse_telling_turns(node_, step.turns, false);
    return step;
  }

  steps::CardRounds card_rounds() {
    need_fortunate();
    steps::CardRounds step;
    step.modes = read_modes(c_, node_);
    step.for_statics = where();
    step.for_actives = step.for_statics;
    std::vector<Clause>& clauses = step.for_actives.clauses;
    clauses.insert(clauses.begin(), {{clauses::OnOwnHalf{}}, {clauses::GuardInRange{}}});
    return step;
  }

  steps::CardObjectives card_objectives() {
    Length& length = c_.scenario.objectives.card_length;
    length = length_at(node_, "card_length", c_.measure(), length);
    ObjectiveSettings& settings = c_.scenario.objectives;
    if (const auto guard = node_.find("guard"))
      settings.either_guard = guard->index_among("guard", {"defender", "either"}) == 1;
    if (const auto line = node_.find("line"))
      settings.line_from_centre = line->index_among("line", {"line", "centre"}) == 1;
    steps::CardObjectives step;
    const auto cards = node_.find("cards");
    if (!cards) {  // O1
      need_fortunate();
      step.cards = {{kFortunate, kFortunate, true},
                    {kUnfortunate, kFortunate, true},
                    {kFortunate, kUnfortunate, true},
                    {kUnfortunate, kFortunate, false},
                    {kFortunate, kUnfortunate, false}};
      return step;
    }
    for (const Node& card : cards->items(1, kMostObjectiveCards)) {
      card.only({"by", "half", "face"});
      const auto face = card.find("face");
      step.cards.push_back({who(card.at("by")), who(card.at("half")),
                            !face || face->index_among("face", {"up", "down"}) == 0});
    }
    return step;
  }

  Compilation& c_;
  StepFacts& facts_;
  const Node& node_;
  std::string rule_;
};

// A step's luck goes by its name, so that it stays the same when others are added or moved. The
// first unnamed roll-off has the luck of Z4.
std::uint64_t luck_of(const Node& node, std::map<Do, int>& unnamed) {
  constexpr int kNamed = 2;  // neither side's number
  if (const auto name = node.find("name")) return subject_of(kNamed, lower_case(name->name()));
  const Do kind = kind_of(node);
  const int before = unnamed[kind]++;
  if (kind == Do::roll_off && before == 0) return 0;
  return subject_of(kNamed + 1, std::string(word(kind)) + " " + std::to_string(before));
}

// For a step with no name. The rolls and choices before the first placing share one.
const char* heading_of(Do kind, bool placing_has_begun) {
  switch (kind) {
    case Do::roll_off: return placing_has_begun ? "Roll-off" : "Preliminaries";
    case Do::choose: return placing_has_begun ? "Choices" : "Preliminaries";
    case Do::roll_option:
    case Do::roll_each: return placing_has_begun ? "Rolls" : "Preliminaries";
    case Do::orders: return "Orders";
    case Do::place:
    case Do::card_rounds: return "Deployment";
    case Do::lay: return "Pieces";
    case Do::move: return "Moves";
    case Do::card_objectives: break;
  }
  return "Objectives";
}

// C4: a draw is "for the edge" where its winner goes straight on to choose one.
void mark_draws_for_edges(std::vector<Step>& all) {
  for (std::size_t i = 1; i < all.size(); ++i) {
    auto* draw = std::get_if<steps::RollOff>(&all[i - 1].kind);
    const auto* choice = std::get_if<steps::ChooseEdge>(&all[i].kind);
    if (draw != nullptr && choice != nullptr) draw->for_edge = draw->roles.first == choice->who;
  }
}

// Z5: a side that has given no orders by the time it may place anything fills its table in scenario
// order.
Step usual_orders(When when, RoleId who = {}) {
  Step step;
  steps::Orders orders;
  orders.asks = false;
  orders.who = who;
  step.kind = orders;
  step.when = std::move(when);
  return step;
}

// Whose reserves are settled by now in every game. No role stands for both sides.
class Settled {
 public:
  [[nodiscard]] bool has(RoleId who) const { return both_ || roles_.count(who.index) > 0; }

  void add(const Compilation& c, RoleId who) {
    const auto opposite = c.opposite_roles.find(who.index);
    const RoleId other =
        opposite == c.opposite_roles.end() ? counterpart_of(who) : opposite->second;
    both_ = !who || has(other);
    roles_.insert(who.index);
  }

 private:
  std::set<int> roles_;
  bool both_ = false;
};

// Whose reserves a step settles, if anyone's.
std::optional<RoleId> settled_by(const Step& step) {
  if (const auto* orders = std::get_if<steps::Orders>(&step.kind)) return orders->who;
  if (const auto* place = std::get_if<steps::Place>(&step.kind)) return place->turns.who;
  if (std::holds_alternative<steps::CardRounds>(step.kind)) return RoleId();
  return std::nullopt;
}

// Puts in the usual orders that must come before a step, and warns of orders that come too late.
void settle_reserves_for(Compilation& c, const Node& node, const Step& step, Settled& settled) {
  const auto* orders = std::get_if<steps::Orders>(&step.kind);
  const bool assigns = c.scenario.has_named_ways() || c.scenario.armies[Side::first].attaches ||
                       c.scenario.armies[Side::second].attaches;
  if (orders != nullptr && settled.has(orders->who) && !orders->reveal && !assigns) {
    c.warnings.add(node,
                   "has no effect, since a side's reserves are settled by the time it places");
  }
  if (const auto who = settled_by(step); who && !settled.has(*who)) {
    if (orders == nullptr) c.scenario.steps.values.push_back(usual_orders(step.when, *who));
    if (step.when.empty()) settled.add(c, *who);
  }
}

}  // namespace

void read_marshaling(const Node& node, Marshaling& rules) {
  if (const auto order = node.find("suit_order")) {
    const std::vector<Node> suits = order->items(4, 4);
    std::transform(suits.begin(), suits.end(), rules.suit_order.begin(),
                   [](const Node& suit) { return suit.keyword<Suit>("suit"); });
    const Marshaling usual;
    if (!std::is_permutation(usual.suit_order.begin(), usual.suit_order.end(),
                             rules.suit_order.begin())) {
      order->fail("list each of the four suits once");
    }
  }
  node.read_keyword("same_suit_first", rules.same_suit_first);
  node.read_keyword("jokers", rules.jokers);
  node.read_keyword("spend", rules.spend);
  node.read_keyword("unspent", rules.unspent);
  node.read_keyword("guard_range", rules.guard_range);
}

std::vector<StepFacts> survey_steps(Compilation& c, const Node& list) {
  std::vector<StepFacts> all;
  std::set<Do> seen;
  for (const Node& node : list.items(0, kMostSteps)) {
    all.push_back(survey_step(c, node));
    const Do kind = kind_of(node);
    if (!seen.insert(kind).second && (kind == Do::card_rounds || kind == Do::card_objectives)) {
      node.fail("a scenario may have only one " + std::string(word(kind)));
    }
  }
  return all;
}

void read_steps(Compilation& c, std::vector<StepFacts> steps) {
  std::vector<Step>& all = c.scenario.steps.values;
  std::map<Do, int> unnamed;
  Settled settled;
  bool placing_has_begun = false;
  for (StepFacts& facts : steps) {
    const Node& node = facts.node;
    Step step;
    const auto name = node.find("name");
    const std::string label = name ? name->name() : std::string(word(kind_of(node)));
    step.rule = c.preset ? "Z4" : label;
    step.umpire_may_end = c.scenario.format >= 2;
    if (c.scenario.format >= 2) step.label = label;
    if (!c.preset) step.heading = name ? label : heading_of(kind_of(node), placing_has_begun);
    placing_has_begun = placing_has_begun || facts.needs_edges;
    if (const auto text = node.find("text")) step.text = text->text();
    step.when = facts.when = read_when(c, node, facts.conditions);
    step.subject = luck_of(node, unnamed);
    const auto is_namesake = [&step](const Step& earlier) {
      return earlier.subject == step.subject && are_compatible(earlier.when, step.when);
    };
    if (name && std::any_of(all.begin(), all.end(), is_namesake))
      name->fail("an earlier step has this name");
    step.kind = StepReader(c, facts, step.rule).read();
    warn_of_dead_clauses(c, node, step);

    settle_reserves_for(c, node, step, settled);
    all.push_back(std::move(step));
  }
  if (!settled.has({})) all.push_back(usual_orders({}));
  mark_draws_for_edges(all);
  check_sequence(c, steps);
}

}  // namespace embattle
