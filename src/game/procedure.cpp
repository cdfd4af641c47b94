#include "game/procedure.hpp"

#include "game/way_sentences.hpp"
#include "model/names.hpp"
#include "text/text.hpp"
#include "where/where.hpp"

namespace embattle {
namespace {

std::string capitalised(std::string text) {
  if (text.rfind("the ", 0) == 0 || text.rfind("each ", 0) == 0)
    text[0] = text[0] == 't' ? 'T' : 'E';
  return text;
}

std::string counted(int count, const std::string& noun) {
  return spelt(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string share_in_words(const Amount& share) {
  if (share.out_of == 100) return std::to_string(share.number) + "%";
  if (2 * share.number == share.out_of) return "half";
  return std::to_string(share.number) + "/" + std::to_string(share.out_of);
}

class ProcedureWriter {
 public:
  explicit ProcedureWriter(const Scenario& scenario) : scenario_(scenario) {}

  [[nodiscard]] std::string who(RoleId role) const {
    const std::string& name = scenario_.roles[role];
    if (is_a_side(role)) return name;
    if (role == kFortunate || role == kUnfortunate) return "the " + name + " side";
    if (lower_case(name) == "starts") return "the starting side";
    return counterpart_of(role) ? "the " + name : "the " + in_quotes(name) + " side";
  }

  [[nodiscard]] std::string when(const When& conditions) const {
    std::vector<std::string> parts;
    for (const Condition& condition : conditions) {
      const std::vector<std::string>& names =
          condition.option ? scenario_.options[condition.option].values : scenario_.roles.values;
      std::vector<std::string> values;
      for (std::size_t i = 0; i < std::min(names.size(), kMostOptionValues); ++i) {
        if (condition.allows(static_cast<int>(i)))
          values.push_back(condition.option ? in_quotes(names[i]) : names[i]);
      }
      parts.push_back((condition.option ? option(condition.option) : who(condition.role)) + " is " +
                      listed(values, "or"));
    }
    return parts.empty() ? "" : "(Only if " + listed(parts, "and") + ".) ";
  }

  [[nodiscard]] std::string opening() const {
    std::vector<std::string> facts;
    for (const RoleId role : {kFortunate, kDefender}) {
      if (const auto side = scenario_.bindings.roles[role])
        facts.push_back(who(role_of(*side)) + " as " + who(role));
    }
    for (const OptionId id : scenario_.options.ids()) {
      if (const auto value = scenario_.bindings.options[id])
        facts.push_back(value_of(id, *value) + " as " + option(id));
    }
    if (!scenario_.edges_by_step || scenario_.first_sides_edge) {
      const Edge edge = scenario_.first_sides_edge.value_or(scenario_.table.home);
      facts.push_back(who(role_of(Side::first)) + " on the " + std::string(word(edge)) + " edge");
      facts.push_back(who(role_of(Side::second)) + " on the " + std::string(word(opposite(edge))));
    }
    return facts.empty() ? "" : "The game starts with " + listed(facts, "and") + ".";
  }

  [[nodiscard]] std::string closing() const {
    for (const RoleId role : scenario_.roles.ids()) {
      if (!is_a_side(role) && lower_case(scenario_.roles[role]) == "starts") {
        return "The battle begins, and " + who(role) + " has the first turn.";
      }
    }
    return "The battle begins.";
  }

  // A step that does nothing that the players would notice has no words.
  std::string operator()(const steps::RollOff& step) const {
    std::string text = step.dice ? "Both sides roll " + step.dice->name() + ", rerolling ties"
                                 : "Both sides draw a card";
    for (const auto& [role, modifier] : step.add) {
      text += "; " + who(role) + (modifier < 0 ? " subtracts " : " adds ") +
              std::to_string(std::abs(modifier));
    }
    if (!step.roles.first) return text + ". The loser is " + who(step.roles.second) + ".";
    text += ". The winner is " + who(step.roles.first);
    return text + (step.roles.second ? ", and the loser " + who(step.roles.second) : "") + ".";
  }

  std::string operator()(const steps::ChooseEdge& step) const {
    if (scenario_.first_sides_edge) return {};
    std::vector<std::string> edges;
    for (const Edge edge : step.choice ? std::vector<Edge>{*step.choice} : step.edges)
      edges.emplace_back(word(edge));
    return capitalised(who(step.who)) + (step.choice ? " takes the " : " chooses the ") +
           listed(edges, "or") + " edge, and the other side takes the opposite one.";
  }

  std::string operator()(const steps::Choose& step) const {
    if (!step.option) {
      const std::array<std::string, 2> roles = {who(step.roles.first), who(step.roles.second)};
      const auto taken = static_cast<std::size_t>(step.choice.value_or(0));
      if (step.choice)
        return capitalised(who(step.who)) + " is " + roles[taken] + ", and the other is " +
               roles[1 - taken] + ".";
      return capitalised(who(step.who)) + " chooses to be " + roles[0] + " or " + roles[1] +
             ", and its enemy takes the other role.";
    }
    if (scenario_.bindings.options[step.option]) return {};
    if (step.choice)
      return capitalised(option(step.option)) + " is " + value_of(step.option, *step.choice) + ".";
    std::vector<std::string> values;
    values.reserve(step.choices.size());
    for (const std::string& value : step.choices) values.push_back(in_quotes(value));
    return capitalised(who(step.who)) + " chooses " + option(step.option) + ": " +
           listed(values, "or") + ".";
  }

  std::string operator()(const steps::RollOption& step) const {
    if (scenario_.bindings.options[step.option]) return {};
    const Option& rolled = scenario_.options[step.option];
    std::vector<std::string> rows;
    for (const DiceTable::Row& row : rolled.rolls.rows())
      rows.push_back(value_of(step.option, row.result) + " on " + name_of(row.span));
    return "Roll " + rolled.dice->name() + " for " + option(step.option) + ": " +
           listed(rows, "and") + ".";
  }

  std::string operator()(const steps::RollEach& step) const {
    std::vector<std::string> rows;
    rows.reserve(step.rolls.size());
    for (const auto& [band, tag] : step.rolls)
      rows.push_back(in_quotes(scenario_.tags[tag]) + " on " + name_of(band));
    if (step.of_pieces) {
      return "Roll " + step.dice.name() + " for each copy of the " + pieces(step.things) +
             ". It is tagged " + listed(rows, "or") + ".";
    }
    const std::string units = in_words(scenario_, step.things);
    return capitalised(actor(step.who)) + " rolls " + step.dice.name() +
           " in secret for each of its groups" + (units == "units" ? "" : " with " + units) +
           ". The group is tagged " + listed(rows, "or") + ".";
  }

  std::string operator()(const steps::Orders& step) const {
    if (!step.asks) return {};
    return capitalised(actor(step.who)) +
           " notes in secret which groups it holds in reserve, if it has a choice." +
           (scenario_.has_named_ways() ? " It says by which way each will come." : "") +
           (step.at_most.units || step.at_most.points
                ? " The ways may take " + in_words(step.at_most) + " between them."
                : "") +
           (step.reveal ? " The reserves are then declared." : "");
  }

  std::string operator()(const steps::Place& step) const {
    std::string text =
        turns(step.turns, "place", step.units) + must_be("Each unit must be", step.where);
    std::vector<std::string> stages;
    for (const Selector& selector : step.sequence) {
      const std::string units = in_words(scenario_, selector);
      stages.push_back(units == "units" ? "the rest" : units);
    }
    if (!stages.empty()) {
      text += " A side places " + stages[0] + " first";
      for (std::size_t i = 1; i < stages.size(); ++i) text += ", then " + stages[i];
      text += ".";
    }
    if (step.turns.optional) text += " A side may stop early.";
    return text + modes(step.modes) + finished(step.turns);
  }

  std::string operator()(const steps::Lay& step) const {
    const Turns& taking = step.turns;
    const std::string count = how_many(taking.count);
    std::string text =
        taking.who ? capitalised(who(taking.who)) + " lays " : "The sides take turns to lay ";
    text += pieces(step.pieces) + (taking.who ? "" : ", " + pace(taking));
    if (!count.empty())
      text += ": " + count + (taking.who ? "" : (taking.shared_count ? " between them" : " each"));
    text += taking.who ? "." : ". " + capitalised(who(taking.first)) + " goes first.";
    return text + must_be("Each must be", step.where) +
           (taking.optional ? " A side may stop early." : "") + finished(taking);
  }

  std::string operator()(const steps::Move& step) const {
    std::string reach = "any distance";
    if (step.up_to) reach = "up to " + scenario_.table.in_words(*step.up_to);
    if (step.up_to_its_move) reach = "up to its own move";
    return turns(step.turns, "move", step.units) + " Each may move once, " + reach +
           ", and none has to." + must_be("It must end", step.where) + finished(step.turns);
  }

  std::string operator()(const steps::CardRounds& step) const {
    const Marshaling& rules = scenario_.deployment.marshaling;
    std::vector<std::string> suits;
    suits.reserve(rules.suit_order.size());
    for (const Suit suit : rules.suit_order) suits.emplace_back(word(suit));
    return "The armies go down in rounds. In each, both sides draw a card, and place in the "
           "order of the suits: " +
           listed(suits, "and") + ". On equal suits the " +
           std::string(word(rules.same_suit_first)) + " side goes first, and a joker goes " +
           std::string(word(rules.jokers)) + ". A side " +
           (rules.spend == Spend::all ? "must spend all that it can of" : "may spend") +
           " its card's value on units, and what is left is " + std::string(word(rules.unspent)) +
           ". Static units go down first, for nothing, and then the commander." +
           must_be("A static unit must be", step.for_statics) +
           must_be("Any other unit must be", step.for_actives) + modes(step.modes);
  }

  std::string operator()(const steps::CardObjectives& step) const {
    std::string text = "Cards are drawn and laid as objectives, at least " +
                       scenario_.table.in_words(scenario_.objectives.card_length) + " apart";
    const char* joint = ": ";
    for (const steps::CardObjectives::Row& card : step.cards) {
      text += joint + std::string("one by ") + who(card.by) + " on " + half_of(card) +
              (card.face_up ? "" : ", face down");
      joint = "; ";
    }
    return text + ". Each goes in a village, on a hill, by the " +
           (scenario_.objectives.line_from_centre ? "table's centre" : "mid line") +
           ", at a depot, or under a battery or " +
           (scenario_.objectives.either_guard ? "either commander." : "the commander.");
  }

 private:
  [[nodiscard]] std::string actor(RoleId role) const { return role ? who(role) : "each side"; }
  [[nodiscard]] std::string option(OptionId id) const {
    return "the " + scenario_.options[id].name;
  }
  [[nodiscard]] std::string value_of(OptionId id, int value) const {
    return in_quotes(scenario_.options[id].values[static_cast<std::size_t>(value)]);
  }

  static std::string supply_of(const Layable& piece) {
    const std::string most = piece.is_limited ? std::to_string(piece.most) : "";
    if (piece.hidden) return most.empty() ? " (hidden)" : " (hidden, " + most + " for each side)";
    return most.empty() ? "" : " (" + most + " in all)";
  }

  [[nodiscard]] std::string pieces(const Selector& selector) const {
    std::vector<std::string> names;
    for (const Layable& piece : scenario_.layables.values) {
      if (may_match(selector, piece.tags, scenario_.rolled_tags))
        names.push_back(in_quotes(piece.name) + supply_of(piece));
    }
    return "pieces " + listed(names, "or");
  }

  [[nodiscard]] std::string half_of(const steps::CardObjectives::Row& card) const {
    if (card.half == card.by) return "its own half";
    if (card.half == counterpart_of(card.by)) return "the enemy's half";
    return "the half of " + who(card.half);
  }

  [[nodiscard]] std::string must_be(const std::string& lead, const Where& where) const {
    return where.clauses.empty() ? "" : " " + lead + " " + words(scenario_, where) + ".";
  }

  static std::string how_many(const Amount& count) {
    switch (count.kind) {
      case Amount::Kind::number: return spelt(count.number);
      case Amount::Kind::share: return share_in_words(count) + " (rounded up)";
      case Amount::Kind::all_but: return "all but " + spelt(count.number);
      case Amount::Kind::dice: return count.dice.name() + " (rolled once)";
      case Amount::Kind::all: break;
    }
    return {};
  }

  static std::string pace(const Turns& taking) {
    if (taking.by_group == ByGroup::always) return "a group at a time";
    if (taking.by_group == ByGroup::if_asked) return "one unit or one whole group at a time";
    if (taking.per_turn.kind == Amount::Kind::all) return "all at once";
    if (taking.per_turn.kind == Amount::Kind::share)
      return share_in_words(taking.per_turn) + " of them at a time";
    return spelt(taking.per_turn.number) + " at a time";
  }

  [[nodiscard]] std::string turns(const Turns& taking, const std::string& verb,
                                  const Selector& selector) const {
    const std::string count = how_many(taking.count);
    const std::string units = in_words(scenario_, selector);
    const std::string does = verb + "s " + (count.empty() ? "" : count + " of ") + "its " + units;
    if (taking.who) return capitalised(who(taking.who)) + " " + does + ".";
    if (taking.per_turn.kind == Amount::Kind::all && !taking.shared_count)
      return capitalised(who(taking.first)) + " " + does + ", and then the other side does.";
    std::string text = "The sides take turns to " + verb + " their " + units + ", " + pace(taking);
    if (!count.empty()) {
      text += taking.shared_count ? ", until between them they have " : ", until each has ";
      text += verb + "d " + count;
    }
    return text + ". " + capitalised(who(taking.first)) + " goes first.";
  }

  [[nodiscard]] std::string modes(const std::optional<Modes>& allowed) const {
    if (!allowed) return {};
    std::vector<std::string> parts;
    for (const Mode mode : kModes) {
      if (!(*allowed)[mode]) continue;
      const std::string units = in_words(scenario_, *(*allowed)[mode]);
      parts.push_back(std::string(in_words(mode)) +
                      (units == "units" ? "" : " (only " + units + ")"));
    }
    return " A unit goes down " + listed(parts, "or") + ".";
  }

  [[nodiscard]] std::string finished(const Turns& taking) const {
    if (!taking.finished) return {};
    return " Whoever finishes first is " + who(taking.finished->first) + ", and the other is " +
           who(taking.finished->second) + ".";
  }

  const Scenario& scenario_;
};

}  // namespace

std::vector<std::string> procedure_in_words(const Scenario& scenario) {
  const ProcedureWriter teller(scenario);
  std::vector<std::string> sentences;
  if (std::string opening = teller.opening(); !opening.empty())
    sentences.push_back(std::move(opening));
  for (const Step& step : scenario.steps.values) {
    if (scenario.bindings.rule_out(step.when)) continue;
    const std::string done = std::visit(teller, step.kind);
    if (done.empty() && step.text.empty()) continue;
    const std::string condition = scenario.bindings.hold(step.when) ? "" : teller.when(step.when);
    sentences.push_back(condition + done + (done.empty() || step.text.empty() ? "" : " ") +
                        step.text);
  }
  sentences.push_back(teller.closing());
  return sentences;
}

std::vector<std::string> battle_in_words(const Scenario& scenario) {
  const ProcedureWriter teller(scenario);
  std::vector<std::string> sentences;
  for (const WayId id : scenario.way_order) {
    const Way& way = scenario.ways[id];
    if (way.is_usual || scenario.bindings.rule_out(way.when)) continue;
    sentences.push_back((scenario.bindings.hold(way.when) ? "" : teller.when(way.when)) +
                        in_words(scenario, way, way.who ? teller.who(way.who) : ""));
  }
  if (scenario.last_turn < kLastTurn)
    sentences.push_back("The game ends after turn " + std::to_string(scenario.last_turn) + ".");
  return sentences;
}

std::vector<std::string> own_rules_in_words(const Scenario& scenario, Side side) {
  const Army& army = scenario.armies[side];
  const Holding& reserves = army.holding;
  std::vector<std::string> sentences;
  for (const UnitId id : army.units) {
    const Unit& unit = scenario.units[id];
    if (unit.joins)
      sentences.push_back(unit.name + " may join one of the " + in_words(scenario, *unit.joins) +
                          ", in orders.");
    if (!unit.carries) continue;
    const std::string cargo = in_words(scenario, unit.carries->units);
    sentences.push_back(unit.name + " may carry " + counted(unit.carries->models, "model") +
                        (cargo == "units" ? "" : " of " + cargo) + ".");
  }
  if (army.may_use_blinds) sentences.emplace_back("It may put a group down as a blind.");
  if (army.dummies > 0) sentences.push_back("It has " + counted(army.dummies, "dummy blind") + ".");
  if (army.may_hide) sentences.emplace_back("It may hide units in or behind terrain.");
  if (army.defences.trench > kFarthest) {
    sentences.emplace_back("It has defences to dig any number of units in.");
  } else if (army.defences.any()) {
    sentences.push_back("Its defences are " + scenario.table.in_words(army.defences.trench) +
                        " of trench and " + counted(army.defences.revetments, "revetment") + ".");
  }
  if (!army.may_hold_back) return sentences;
  if (reserves.on_table == 0) {
    sentences.emplace_back("It starts with every group in reserve that may be held back.");
  } else if (reserves.on_table < kWholeShare) {
    sentences.push_back("At most " + decimal(reserves.on_table, 3) + "% of its " +
                        std::string(word(reserves.count_by)) + " start on the table.");
  }
  sentences.push_back(reserves_in_words(scenario, army));
  return sentences;
}

std::string sector_in_words(const Scenario& scenario, const Player& player) {
  return words(scenario, player.where);
}

}  // namespace embattle
