#include "compile/read_scenario.hpp"

#include <utility>

#include "chance/deck.hpp"
#include "compile/check_starts.hpp"
#include "compile/likely_mistakes.hpp"
#include "compile/preset.hpp"
#include "compile/read_additions.hpp"
#include "compile/read_areas.hpp"
#include "compile/read_army.hpp"
#include "compile/read_bindings.hpp"
#include "compile/read_geometry.hpp"
#include "compile/read_pieces.hpp"
#include "compile/read_squads.hpp"
#include "compile/read_steps.hpp"
#include "compile/read_tags.hpp"
#include "compile/read_terrain.hpp"
#include "compile/read_ways.hpp"
#include "compile/unit_defaults.hpp"
#include "text/measures.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

void read_table_edges(const Compilation& c, const Node& node, Table& table) {
  std::vector<Edge> edges;
  for (const Node& item : node.items(2, 4)) edges.push_back(item.keyword<Edge>("edge"));
  table.all_round = std::is_permutation(edges.begin(), edges.end(), kEdges.begin(), kEdges.end());
  if (table.all_round) {
    c.need_format_2(node);
    if (table.width != table.depth)
      node.fail("only a square table may be played from all four edges");
  } else if (edges.size() != 2 || edges[1] != opposite(edges[0])) {
    node.fail(R"(the sides face each other: write ["south", "north"] or ["west", "east"])");
  }
  table.home = edges[0];
  table.first_edge = std::min(edges[0], opposite(edges[0]));
}

Table read_table(const Compilation& c, const Node& node) {
  node.only({"width", "depth", "unit", "edges"});
  Table table;
  if (const auto unit = node.find("unit")) {
    const std::string name = lower_case(unit->text());
    if (name != "in" && name != "cm" && measured("1" + name, 1)) {
      unit->fail(R"(a table's unit is "in" or "cm"; but any length may give its own, as in "6)" +
                 name + "\"");
    }
    table.measure = unit->keyword<Measure>("unit");
  }
  table.width = read_length(node.at("width"), table.measure, kUnit);
  table.depth = read_length(node.at("depth"), table.measure, kUnit);
  if (const auto edges = node.find("edges")) read_table_edges(c, *edges, table);
  return table;
}

DeckSettings read_deck(const Node& node) {
  node.only({"drawn", "top", "values"});
  DeckSettings deck;
  CardSet listed;
  for (const auto& [key, cards] : {std::pair{"drawn", &deck.drawn}, std::pair{"top", &deck.top}}) {
    for (const Node& item : node.items_at(key, kCards)) {
      const Card card = item.blame([&] { return card_named(item.text()); });
      if (listed.has(card)) item.fail(std::string("the deck has only one ") + name_of(card));
      listed.add(card);
      cards->push_back(card);
    }
  }
  std::array<bool, kRankNames.size()> given{};
  for (const auto& member : node.section("values").members(kRankNames.size())) {
    const auto rank = static_cast<std::size_t>(std::distance(
        kRankNames.begin(), std::find_if(kRankNames.begin(), kRankNames.end(), [&](auto name) {
          return lower_case(name) == lower_case(member.first);
        })));
    if (rank == kRankNames.size()) {
      member.second.fail(
          unknown_name("rank", member.first, {kRankNames.begin(), kRankNames.end()}));
    }
    if (std::exchange(given[rank], true)) member.second.fail("this rank is given twice");
    deck.values.by_rank[rank] = member.second.integer(1, 1000);
  }
  return deck;
}

void choose_preset(Compilation& c) {
  const Node deployment = c.root.section("deployment");
  deployment.only({"method", "suit_order", "same_suit_first", "jokers", "spend", "unspent",
                   "guard_range", "mission", "order", "depth", "defender_depth", "flank_depth",
                   "zones", "cohesion", "behind", "blind_base"});
  c.root.section("objectives").only({"method", "card_length", "markers"});
  const Preset preset = read_preset(c.root);
  if (c.root.find("steps")) {
    for (const char* key : {"method", "mission", "order"}) {
      if (const auto node = deployment.find(key)) node->fail("the steps say this, so leave it out");
    }
    if (const auto method = c.root.section("objectives").find("method");
        method && preset.objectives != ObjectiveMethod::fixed) {
      method->fail(
          R"(the steps say this, so leave it out; for cards, add a "card_objectives" step)");
    }
    return;
  }
  c.preset = preset;
  const bool cards = preset.method == Method::cards;
  c.scenario.turn_rules = {cards ? "C4" : "Z4", cards ? "C5" : "Z4"};
  const ById<RoleId, std::optional<Side>>& roles = c.scenario.bindings.roles;
  if (!roles[kFortunate] && (cards || preset.objectives == ObjectiveMethod::cards)) {
    c.root.at("sides").fail("where cards are drawn, one side needs fortunate = true (C3)");
  }
  if (!roles[kDefender] && !cards && preset.mission == Mission::attack_defend) {
    c.root.at("sides").fail(R"(in an "attack_defend" mission one side needs defender = true (Z2))");
  }
}

void read_deployment(Compilation& c) {
  const Node node = c.root.section("deployment");
  const Table& table = c.table();
  Deployment& rules = c.scenario.deployment;
  read_marshaling(node, rules.marshaling);
  const bool has_flanks = c.scenario.format < 2 && c.preset->method == Method::zones;
  rules.flank_depth =
      length_at(node, "flank_depth", table.measure, has_flanks ? table.inches(12) : 0);
  if (2 * rules.flank_depth >= table.along(table.first_edge)) {
    throw InputError(node.path() + ".flank_depth",
                     "flank zones " + table.in_words(rules.flank_depth) +
                         " deep leave no ground between them; make them shallower, or 0");
  }
  rules.cohesion = length_at(node, "cohesion", table.measure, table.inches(6));
  rules.behind = length_at(node, "behind", table.measure, table.inches(3));
  rules.blind_base = {BaseShape::rectangle, table.inches(4), table.inches(2)};
  if (const auto base = node.find("blind_base")) rules.blind_base = read_base(*base, table.measure);
  rules.from_transport.clauses.push_back({clauses::NearItsTransport{}});
  rules.from_blind.clauses.push_back({clauses::NearItsBlind{}});
}

void read_marker(Compilation& c, const Node& node) {
  c.only(node, {"name", "at", "value"}, {"defender", "of", "when"});
  Marker marker;
  marker.at = read_point(node.at("at"), c.measure());
  marker.defended_by_half = c.scenario.format < 2;
  marker.value =
      c.scenario.format < 2 || node.find("value") ? node.at("value").integer(0, 1000000) : 1;
  if (const auto name = node.find("name")) marker.name = name->name();
  if (!contains(c.table().box(), marker.at)) node.at("at").fail("this point is off the table");
  std::vector<Reading> readings;
  if (const auto defender = node.find("defender")) {
    marker.defended_by_half = is_keyword(c, *defender, "half");
    if (!marker.defended_by_half) marker.defender = read_who(c, *defender, readings);
  }
  marker.when = read_when(c, node, readings);
  marker.tags.push_back(kObjectiveTag);
  answer_to(c, marker.tags, marker.name);
  for (const RoleId owner : read_owners(c, node, readings)) {
    marker.turns_with = owner;
    c.scenario.objectives.markers.push_back(marker);
    c.marker_nodes.push_back(node);
  }
  c.scenario.has_conditions = c.scenario.has_conditions || !readings.empty();
}

void read_objectives(Compilation& c) {
  const Node node = c.root.section("objectives");
  ObjectiveSettings& settings = c.scenario.objectives;
  settings.card_length = length_at(node, "card_length", c.measure(), c.table().mils(3500));
  for (const Node& item : node.items_at("markers", kMostMarkers)) read_marker(c, item);
  if (!c.preset) return;
  const bool fixed = c.preset->objectives == ObjectiveMethod::fixed;
  if (fixed && settings.markers.empty()) node.fail(R"(method "fixed" needs at least one marker)");
  if (fixed) return;
  settings.markers.clear();
  c.marker_nodes.clear();
}

void warn_of_idle_presets(Compilation& c, const std::vector<Node>& sides) {
  const Node deployment = c.root.section("deployment");
  const Node objectives = c.root.section("objectives");
  const Preset& preset = *c.preset;
  const bool attacked = !c.by_cards && preset.mission == Mission::attack_defend;
  Warnings& warnings = c.warnings;
  warnings.unless(c.by_cards, deployment,
                  {"suit_order", "same_suit_first", "jokers", "spend", "unspent", "guard_range"},
                  R"(method is "cards")");
  warnings.unless(!c.by_cards, deployment, {"mission", "order", "depth", "defender_depth", "zones"},
                  R"(method is "zones")");
  warnings.unless(c.by_cards || attacked, deployment, {"defender_depth"},
                  R"(mission is "attack_defend")");
  warnings.unless(preset.objectives == ObjectiveMethod::fixed, objectives, {"markers"},
                  R"(method is "fixed")");
  warnings.unless(preset.objectives == ObjectiveMethod::cards, objectives, {"card_length"},
                  R"(method is "cards")");
  for (const Side side : kSides) {
    const Node& node = sides[static_cast<std::size_t>(side)];
    warnings.unless(!c.by_cards, node, {"deploy_in_flanks"}, R"(deployment.method is "zones")");
    const bool idle = c.scenario.format < 2 && c.scenario.bindings.roles[kDefender] == side &&
                      !attacked && !c.scenario.armies[side].defences.any();
    warnings.unless(!idle, node, {"defender"},
                    R"(the mission is "attack_defend" or it has defences)");
  }
}

void warn_of_idle_settings(Compilation& c, const std::vector<Node>& sides, bool card_objectives) {
  const Node deployment = c.root.section("deployment");
  Warnings& warnings = c.warnings;
  const std::string usual_zones = R"(a step uses "zone", and no area has that name)";
  warnings.unless(c.by_cards, deployment,
                  {"suit_order", "same_suit_first", "jokers", "spend", "unspent", "guard_range"},
                  R"(there is a "card_rounds" step)");
  warnings.unless(c.has_usual_zones, deployment, {"depth", "defender_depth", "zones"}, usual_zones);
  warnings.unless(card_objectives, c.root.section("objectives"), {"card_length"},
                  R"(there is a "card_objectives" step)");
  for (const Node& side : sides)
    warnings.unless(c.has_usual_zones, side, {"deploy_in_flanks"}, usual_zones);
}

void compile_scenario(Compilation& c) {
  const Node& node = c.root;
  Scenario& scenario = c.scenario;
  if (const auto format = node.find("format")) {
    refuse_later(*format, kFormat, "format");
    scenario.format = format->integer(1, kFormat);
  }
  c.only(node,
         {"format", "name", "description", "briefing", "table", "terrain", "unit_types", "sides",
          "deck", "deployment", "objectives", "meta", "$schema"},
         {"tags", "terrain_kinds", "options", "areas", "steps", "lists", "ends_after", "ways",
          "pieces", "unit_defaults"});
  const auto name = node.find("name");
  scenario.name = name ? name->name() : "Untitled";
  if (const auto description = node.find("description")) scenario.description = description->text();
  if (const auto briefing = node.find("briefing")) scenario.briefing = briefing->text();
  if (const auto lists = node.find("lists"))
    scenario.open_lists = lists->index_among("lists", {"secret", "open"}) == 1;
  node.read("ends_after", scenario.last_turn, 1, kLastTurn);
  scenario.table = read_table(c, node.at("table"));
  scenario.deck = read_deck(node.section("deck"));

  // Each side is read first for its keys, so that a misspelt role is named as such.
  const std::vector<Node> sides = node.at("sides").items(2, 2);
  for (const Node& side : sides) check_army_keys(c, side);
  read_sides(c, sides);
  read_options(c);
  declare_tags(c);
  choose_preset(c);
  read_deployment(c);
  const Json usual_steps = c.preset ? steps_of(*c.preset, scenario) : Json();
  std::vector<StepFacts> steps =
      survey_steps(c, c.preset ? Node(usual_steps, "deployment") : node.at("steps"));
  const bool card_objectives = std::any_of(steps.begin(), steps.end(),
                                           [](const StepFacts& step) { return step.draws_last; });

  scenario.rolled_tags = c.given_tags;
  survey_ways(c);
  read_terrain(c);
  read_pieces(c);
  read_objectives(c);
  check_unit_defaults(c);
  for (const Side side : kSides) read_army(c, sides[static_cast<std::size_t>(side)], side);
  check_starts(c);
  read_areas(c);
  for (const Side side : kSides) read_relations(c, sides[static_cast<std::size_t>(side)], side);
  read_ways(c);
  read_steps(c, std::move(steps));
  check_laying_limits(c);
  scenario.has_conditions = scenario.has_conditions || !c.early_readings.empty();
  c.preset ? warn_of_idle_presets(c, sides) : warn_of_idle_settings(c, sides, card_objectives);
  warn_of_the_whole(c);

  scenario.source = node.written();
  if (scenario.source.size() > kDocumentLimits.mebibytes << 20U) {
    node.fail("written out in full, the scenario is larger than 32 MiB");
  }
  scenario.definitions = definitions_in(node);
  scenario.warnings = std::move(c.warnings.messages);
}

void compile_table(Compilation& c) {
  c.root.only({"format", "name", "table", "terrain", "terrain_kinds", "areas", "tags", "deployment",
               "objectives", "meta", "$schema"});
  c.root.section("deployment").only({"depth", "zones", "flank_depth", "behind"});
  c.root.section("objectives").only({"card_length", "markers"});
  if (const auto format = c.root.find("format")) refuse_later(*format, kFormat, "format");
  c.scenario.format = kFormat;
  const auto name = c.root.find("name");
  c.scenario.name = name ? name->name() : "Field";
  c.scenario.table = read_table(c, c.root.at("table"));
  const Json first = {{"name", word(c.table().home)}};
  const Json second = {{"name", word(opposite(c.table().home))}};
  read_sides(c, {Node(first, "table"), Node(second, "table")});
  declare_tags(c);
  read_deployment(c);
  read_terrain(c);
  read_objectives(c);
  read_areas(c);
}

}  // namespace

void refuse_later(const Node& version, int latest, std::string_view what) {
  if (version.integer(1, 1000000) <= latest) return;
  version.fail(std::string(what) + " " + version.written() +
               " comes from a later embattle; this one reads up to " + std::to_string(latest));
}

Scenario read_scenario(const Node& node) {
  Compilation c(node);
  compile_scenario(c);
  return std::move(c.scenario);
}

void compile_table_or_scenario(Compilation& c) {
  c.root.find("sides") ? compile_scenario(c) : compile_table(c);
}

Json assumed_in(const Scenario& scenario) {
  const Document document(scenario.source);
  Compilation c(document.root());
  if (c.root.find("unit_defaults")) compile_scenario(c);
  return std::move(c.assumed);
}

}  // namespace embattle
