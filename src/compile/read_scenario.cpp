#include "compile/read_scenario.hpp"

#include <utility>

#include "chance/deck.hpp"
#include "compile/doubts.hpp"
#include "compile/read_army.hpp"
#include "compile/read_geometry.hpp"
#include "geometry/arrangement.hpp"
#include "rules/zones.hpp"
#include "text/measures.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr int kMostCorners = 20000;

Table read_table(const Node& node) {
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
  if (const auto edges = node.find("edges")) {
    const std::vector<Node> pair = edges->items(2, 2);
    const auto edge = pair[0].keyword<Edge>("edge");
    if (pair[1].keyword<Edge>("edge") != opposite(edge)) {
      edges->fail(R"(the sides face each other: write ["south", "north"] or ["west", "east"])");
    }
    table.first_edge = std::min(edge, opposite(edge));
  }
  return table;
}

Edge read_played_edge(const Node& node, Edge edge, const Table& table) {
  if (table.is_played_from(edge)) return edge;
  node.fail("nobody plays from the " + std::string(word(edge)) + " edge; table.edges are " +
            std::string(word(table.edges()[0])) + " and " + std::string(word(table.edges()[1])));
}

Feature read_feature(const Node& node, const Table& table, int& corners_left) {
  Feature feature;
  feature.region =
      Region({read_patch(node, table.measure, {"name", "kind", "height", "meta"}, corners_left)});
  if (feature.region.is_empty()) node.at("minus").fail("this leaves nothing of the region");
  if (const auto name = node.find("name")) feature.name = name->name();
  feature.kind = node.at("kind").keyword<Terrain>("kind");
  const bool flat = feature.kind == Terrain::wetland || feature.kind == Terrain::water;
  feature.height = flat ? 0 : 1000;
  if (const auto height = node.find("height")) feature.height = height->thousandths(0, 1000);
  if (!overlaps(feature.region.bounds(), table.box())) node.fail("this lies wholly off the table");
  return feature;
}

void read_terrain(const Node& node, Scenario& scenario, int& corners_left) {
  std::vector<Curve> borders;
  for (const Node& item : node.items_at("terrain", 1000)) {
    const Feature& feature =
        scenario.terrain.emplace_back(read_feature(item, scenario.table, corners_left));
    if (bars_bases(feature.kind)) scenario.barriers.push_back(scenario.terrain.size() - 1);
    for (const Region::Border& border : feature.region.boundary()) borders.push_back(border.curve);
  }
  if (cross_more_than(std::move(borders), kMostCorners)) {
    node.at("terrain").fail("the outlines of the features may cross 20,000 times in all");
  }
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

Marshaling read_marshaling(const Node& node) {
  Marshaling rules;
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
  return rules;
}

Deployment read_deployment(const Node& node, const Table& table, Warnings& warnings) {
  node.only({"method", "suit_order", "same_suit_first", "jokers", "spend", "unspent", "guard_range",
             "mission", "order", "depth", "defender_depth", "flank_depth", "zones", "cohesion",
             "behind", "blind_base"});
  Deployment rules;
  node.read_keyword("method", rules.method);
  rules.marshaling = read_marshaling(node);
  node.read_keyword("mission", rules.mission);
  rules.order = rules.mission == Mission::meeting ? Order::alternate : Order::sides;
  node.read_keyword("order", rules.order);

  const bool cards = rules.method == Method::cards;
  rules.flank_depth = length_at(node, "flank_depth", table.measure, cards ? 0 : table.inches(12));
  if (2 * rules.flank_depth >= table.along(table.first_edge)) {
    throw InputError(node.path() + ".flank_depth",
                     "flank zones " + table.in_words(rules.flank_depth) +
                         " deep leave no ground between them; make them shallower, or 0");
  }
  rules.cohesion = length_at(node, "cohesion", table.measure, table.inches(6));
  rules.behind = length_at(node, "behind", table.measure, table.inches(3));
  rules.blind_base = {BaseShape::rectangle, table.inches(4), table.inches(2)};
  if (const auto base = node.find("blind_base")) rules.blind_base = read_base(*base, table.measure);

  warnings.unless(cards, node,
                  {"suit_order", "same_suit_first", "jokers", "spend", "unspent", "guard_range"},
                  R"(method is "cards")");
  warnings.unless(!cards, node, {"mission", "order", "depth", "defender_depth", "zones"},
                  R"(method is "zones")");
  warnings.unless(cards || rules.mission == Mission::attack_defend, node, {"defender_depth"},
                  R"(mission is "attack_defend")");
  return rules;
}

// Z1 to Z3. A zone is made for either edge, so that it follows whoever takes that edge.
void read_zones(const Node& node, Scenario& scenario, int& corners_left, Warnings& warnings) {
  const Table& table = scenario.table;
  const Length depth = length_at(node, "depth", table.measure, table.inches(12));
  const Length defender_depth = length_at(node, "defender_depth", table.measure, table.inches(24));
  const Node shapes = node.section("zones");
  shapes.only({"south", "north", "west", "east"});
  for (const Edge edge : {Edge::south, Edge::north, Edge::west, Edge::east}) {
    const auto shape = shapes.find(word(edge));
    if (!shape && !table.is_played_from(edge)) continue;
    std::optional<Patch> given;
    if (shape) {
      read_played_edge(*shape, edge, table);
      given = read_patch(*shape, table.measure, {}, corners_left);
      if (!node.find("flank_depth")) doubt_clipping(*shape, *given, scenario, warnings);
    }
    if (scenario.by_cards()) continue;
    for (const Side side : kSides) {
      const bool defends =
          scenario.deployment.mission == Mission::attack_defend && scenario.defender == side;
      const Box strip =
          table.strip(edge, std::min(defends ? defender_depth : depth, table.across(edge)));
      Army& army = scenario.armies[side];
      Region zone = zone_from(scenario, edge, given.value_or(Patch{polygon_of(strip), {}}),
                              army.deploy_in_flanks);
      if (shape && (zone.is_empty() || !overlaps(zone.bounds(), table.box()))) {
        shape->fail("this zone has no ground on the table and outside the flank zones");
      }
      army.zones[static_cast<std::size_t>(edge) % 2] = std::move(zone);
    }
  }
}

ObjectiveSettings read_objectives(const Node& node, const Table& table, Warnings& warnings) {
  node.only({"method", "card_length", "markers"});
  ObjectiveSettings settings;
  node.read_keyword("method", settings.method);
  settings.card_length = length_at(node, "card_length", table.measure, table.mils(3500));
  for (const Node& item : node.items_at("markers", kMostMarkers)) {
    item.only({"name", "at", "value"});
    Marker marker{
        {}, read_point(item.at("at"), table.measure), item.at("value").integer(0, 1000000)};
    if (const auto name = item.find("name")) marker.name = name->name();
    if (!contains(table.box(), marker.at)) item.at("at").fail("this point is off the table");
    settings.markers.push_back(std::move(marker));
  }
  const bool fixed = settings.method == ObjectiveMethod::fixed;
  if (fixed && settings.markers.empty()) node.fail(R"(method "fixed" needs at least one marker)");
  if (!fixed) settings.markers.clear();
  warnings.unless(fixed, node, {"markers"}, R"(method is "fixed")");
  warnings.unless(settings.method == ObjectiveMethod::cards, node, {"card_length"},
                  R"(method is "cards")");
  return settings;
}

// The one side that has this flag set, if any does.
std::optional<Side> side_marked(const std::vector<Node>& sides, const char* flag) {
  std::optional<Side> marked;
  for (const Side side : kSides) {
    const auto node = sides[static_cast<std::size_t>(side)].find(flag);
    if (!node || !node->flag()) continue;
    if (marked) node->fail(std::string("only one side may have ") + flag + " = true");
    marked = side;
  }
  return marked;
}

void read_roles(const Node& list, const std::vector<Node>& sides, Scenario& scenario) {
  const auto fortunate = side_marked(sides, "fortunate");
  if (!fortunate && (scenario.by_cards() || scenario.objectives.method == ObjectiveMethod::cards)) {
    list.fail("where cards are drawn, one side needs fortunate = true (C3)");
  }
  scenario.fortunate = fortunate.value_or(Side::first);
  scenario.defender = side_marked(sides, "defender");
  if (!scenario.defender && !scenario.by_cards() &&
      scenario.deployment.mission == Mission::attack_defend) {
    list.fail(R"(in an "attack_defend" mission one side needs defender = true (Z2))");
  }
  for (const Side side : kSides) {
    const auto node = sides[static_cast<std::size_t>(side)].find("edge");
    if (!node) continue;
    const Edge edge = read_played_edge(*node, node->keyword<Edge>("edge"), scenario.table);
    const Edge first_sides = side == Side::first ? edge : opposite(edge);
    if (scenario.first_sides_edge.value_or(first_sides) != first_sides) {
      node->fail("both sides have this edge, but they must face each other (G1)");
    }
    scenario.first_sides_edge = first_sides;
  }
}

void read_colours(const std::vector<Node>& sides, Scenario& scenario) {
  BySide<std::optional<Colour>> wished;
  for (const Side side : kSides) {
    const auto node = sides[static_cast<std::size_t>(side)].find("colour");
    wished[side] = node ? node->blame([&] { return colour_named(node->text()); })
                        : colour_in(scenario.armies[side].name);
  }
  const BySide<Colour> colours = told_apart(wished);
  for (const Side side : kSides) {
    scenario.armies[side].colour = colours[side];
    scenario.armies[side].colour_code = code_of(colours[side]);
  }
}

}  // namespace

void refuse_later(const Node& version, int latest, std::string_view what) {
  if (version.integer(1, 1000000) <= latest) return;
  version.fail(std::string(what) + " " + version.written() +
               " comes from a later embattle; this one reads up to " + std::to_string(latest));
}

Scenario read_scenario(const Node& node) {
  if (const auto format = node.find("format")) refuse_later(*format, kFormat, "format");
  node.only({"format", "name", "description", "table", "terrain", "unit_types", "sides", "deck",
             "deployment", "objectives", "meta", "$schema"});
  Scenario scenario;
  Warnings warnings;
  int corners_left = kMostCorners;
  const auto name = node.find("name");
  scenario.name = name ? name->name() : "Untitled";
  if (const auto description = node.find("description")) scenario.description = description->text();
  scenario.table = read_table(node.at("table"));
  read_terrain(node, scenario, corners_left);
  scenario.deck = read_deck(node.section("deck"));
  scenario.deployment = read_deployment(node.section("deployment"), scenario.table, warnings);
  scenario.objectives = read_objectives(node.section("objectives"), scenario.table, warnings);

  const std::vector<Node> sides = node.at("sides").items(2, 2);
  // Each side is read first for its keys, so that a misspelt role is named as such.
  for (const Node& side : sides) check_army_keys(side);
  read_roles(node.at("sides"), sides, scenario);
  for (const Side side : kSides) {
    const Node& army = sides[static_cast<std::size_t>(side)];
    read_army(army, node.section("unit_types"), side, scenario, warnings);
    const bool attacked =
        !scenario.by_cards() && scenario.deployment.mission == Mission::attack_defend;
    warnings.unless(scenario.defender != side || attacked || scenario.armies[side].defences.any(),
                    army, {"defender"}, R"(the mission is "attack_defend" or it has defences)");
  }
  if (lower_case(scenario.armies[Side::first].name) ==
      lower_case(scenario.armies[Side::second].name)) {
    sides[1].at("name").fail("both sides have this name");
  }
  read_zones(node.section("deployment"), scenario, corners_left, warnings);
  read_colours(sides, scenario);
  doubt_layout(node, scenario, warnings);

  scenario.source = node.written();
  if (scenario.source.size() > kDocumentLimits.mebibytes << 20U) {
    node.fail("written out in full, the scenario is larger than 32 MiB");
  }
  scenario.warnings = std::move(warnings.messages);
  return scenario;
}

}  // namespace embattle
