#include "compile/likely_mistakes.hpp"

#include "compile/read_tags.hpp"
#include "text/text.hpp"
#include "where/zones.hpp"

namespace embattle {
namespace {

// Whether they are two sides' zones, and share ground whichever way the sides sit.
bool overlap(const Scenario& scenario, const Area& one, const Area& other) {
  if (!one.is_zone || !other.is_zone || !one.owner || !other.owner || one.owner == other.owner ||
      !are_compatible(one.when, other.when)) {
    return false;
  }
  const auto side = scenario.bindings.roles[one.owner];
  if (side && side == scenario.bindings.roles[other.owner]) return false;
  for (const Edge edge : scenario.table.edges()) {
    const Edge first_sides = side == Side::second ? opposite(edge) : edge;
    if (side && scenario.first_sides_edge.value_or(first_sides) != first_sides) continue;
    if (share_ground(one.from(edge), other.from(opposite(edge)), scenario.table.box())) return true;
  }
  return false;
}

void warn_of_zones(Compilation& c) {
  constexpr std::size_t kMostCompared = 16;  // each pair is dear
  const std::vector<Area>& areas = c.scenario.areas;
  std::vector<const Area*> zones;
  for (const Area& area : areas) {
    if (area.is_zone && zones.size() < kMostCompared) zones.push_back(&area);
  }
  for (std::size_t i = 0; i < zones.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!overlap(c.scenario, *zones[j], *zones[i])) continue;
      const Node deployment = c.root.section("deployment");
      c.warnings.add(
          c.has_usual_zones ? deployment.find("zones").value_or(deployment) : c.root.at("areas"),
          "the two sides' zones overlap, so both may deploy on the same ground");
      return;
    }
  }
}

void warn_of_markers(Compilation& c) {
  const Table& table = c.table();
  for (std::size_t i = 0; i < c.marker_nodes.size(); ++i) {
    const Marker& marker = c.scenario.objectives.markers[i];
    if (i > 0 && c.marker_nodes[i].path() == c.marker_nodes[i - 1].path()) continue;
    const std::vector<Edge> edges =
        marker.turns_with ? table.edges() : std::vector<Edge>{table.home};
    for (const Feature& feature : c.scenario.terrain) {
      const auto lies_in_it = [&](Edge edge) {
        return feature.region.contains(table.turned_to(edge, marker.at));
      };
      if (!bars_bases(feature.kind) || !are_compatible(feature.when, marker.when) ||
          std::none_of(edges.begin(), edges.end(), lies_in_it)) {
        continue;
      }
      c.warnings.add(c.marker_nodes[i].at("at"),
                     "this marker lies in " + name_of(feature) + ", where no base may stand");
      break;
    }
  }
}

const Node& node_of(const Compilation& c, UnitId id) {
  return c.unit_nodes[static_cast<std::size_t>(id.index)];
}

// One warning a side says it. On the mid line a unit is as near one edge as the other.
void warn_of_starts(Compilation& c, Side side) {
  const Table& table = c.table();
  for (const UnitId id : c.scenario.armies[side].units) {
    const Unit& unit = c.scenario.units[id];
    if (!unit.at || unit.turns_with ||
        table.from_edge(table.first_edge, *unit.at) == table.mid_line())
      continue;
    c.warnings.add(
        node_of(c, id).at("at"),
        std::string("the edges are chosen in play, so this may be on the enemy's ground; ") +
            (c.scenario.format < 2 ? R"(give a side its "edge")"
                                   : R"(let it turn with of = "each")"));
    return;
  }
}

Tags rolled_before(const Compilation& c, const Step& step) {
  Tags rolled;
  for (const Step* earlier = c.scenario.steps.values.data(); earlier != &step; ++earlier) {
    if (const auto* roll = std::get_if<steps::RollEach>(&earlier->kind)) {
      for (const auto& band : roll->rolls) {
        if (has(c.given_tags, band.second)) rolled.push_back(band.second);
      }
    }
  }
  return rolled;
}

bool may_select(const Compilation& c, const Step& step, const Selector& selector,
                const Unit& unit) {
  return may_match(selector, unit.tags, rolled_before(c, step));
}

bool has_a_mode(const Compilation& c, const Step& step, const std::optional<Modes>& modes,
                const Unit& unit) {
  return !modes || std::any_of(kModes.begin(), kModes.end(), [&](Mode mode) {
    return (*modes)[mode] && may_select(c, step, *(*modes)[mode], unit);
  });
}

bool may_place(const Compilation& c, const Step& step, const Unit& unit) {
  if (const auto* rounds = std::get_if<steps::CardRounds>(&step.kind))
    return has_a_mode(c, step, rounds->modes, unit);
  const auto* place = std::get_if<steps::Place>(&step.kind);
  if (place == nullptr || !are_compatible(step.when, unit.when) ||
      !may_select(c, step, place->units, unit))
    return false;
  const RoleId who = place->turns.who;
  if (who && c.scenario.bindings.roles[who].value_or(unit.side) != unit.side) return false;
  return has_a_mode(c, step, place->modes, unit);
}

bool has_a_way(const Compilation& c, const Unit& unit) {
  const std::vector<Way>& ways = c.scenario.ways.values;
  return std::any_of(ways.begin(), ways.end(), [&](const Way& way) {
    return !way.is_usual &&
           (!way.who || c.scenario.bindings.roles[way.who].value_or(unit.side) == unit.side) &&
           may_match(way.units, unit.tags, c.given_tags);
  });
}

void warn_of_placing(Compilation& c, Side side) {
  const Scenario& scenario = c.scenario;
  const std::vector<Step>& steps = scenario.steps.values;
  const Army& army = scenario.armies[side];
  const Node* last = nullptr;
  for (const UnitId id : army.units) {
    const Unit& unit = scenario.units[id];
    const Node& node = node_of(c, id);
    const bool held = scenario.groups[unit.group].always_held || army.holding.on_table == 0 ||
                      has_a_way(c, unit) || unit.joins;
    if (unit.at || held || scenario.bindings.rule_out(unit.when) ||
        (last != nullptr && last->path() == node.path()) ||
        std::any_of(steps.begin(), steps.end(),
                    [&](const Step& step) { return may_place(c, step, unit); })) {
      continue;
    }
    c.warnings.add(
        node, "no step places " + node.at("name").name() +
                  (c.by_cards ? ", so the umpire must set it aside" : ", so it will be set aside"));
    last = &node;
  }
  const bool asked = std::any_of(steps.begin(), steps.end(), [](const Step& step) {
    const auto* orders = std::get_if<steps::Orders>(&step.kind);
    return orders != nullptr && orders->asks;
  });
  const Node reserves =
      c.root.at("sides").items(2, 2)[static_cast<std::size_t>(side)].section("reserves");
  c.warnings.unless(asked, reserves, {"hold_more", "flank"}, R"(there is an "orders" step)");
  for (const UnitId id : army.attaches && !asked ? army.units : IdRange<UnitId>()) {
    if (!scenario.units[id].joins && !scenario.units[id].carries) continue;
    c.warnings.add(node_of(c, id),
                   R"(it can join or carry nothing unless there is an "orders" step)");
    break;
  }
  for (const Way& way : scenario.ways.values) {
    if (asked || side != Side::first || way.is_usual || way.must || way.rest) continue;
    c.warnings.add(c.root.at("ways"),
                   "nothing comes by " + in_quotes(way.name) +
                       R"( unless there is an "orders" step, or it has "must" or "rest")");
  }
}

template <typename Things>
bool is_on(const Things& things, Tag tag) {
  return std::any_of(things.begin(), things.end(),
                     [&](const auto& thing) { return has(thing.tags, tag); });
}

bool is_on_no_unit(const Compilation& c, Term term) {
  return !term.negated && !is_on(c.scenario.units.values, term.tag) && !has(c.given_tags, term.tag);
}

// A step's `where` replaces its default, which is easily taken to be added to.
void warn_of_idle_zone(Compilation& c) {
  const std::vector<Step>& steps = c.scenario.steps.values;
  const auto places = [](const Step& step) {
    return std::holds_alternative<steps::Place>(step.kind);
  };
  if (c.zone_is_read || std::none_of(steps.begin(), steps.end(), places)) return;
  const std::vector<Area>& areas = c.scenario.areas;
  if (std::any_of(areas.begin(), areas.end(), [](const Area& area) { return area.is_zone; })) {
    c.warnings.add(
        c.root.at("areas"),
        R"(no rule reads the zone; a step's "where" replaces its default, so add inside = "own zone" to keep units there)");
  }
}

void warn_of_early_move(Compilation& c) {
  const std::vector<Unit>& units = c.scenario.units.values;
  if (std::any_of(units.begin(), units.end(), [](const Unit& unit) { return unit.at.has_value(); }))
    return;
  for (const Step& step : c.scenario.steps.values) {
    if (std::holds_alternative<steps::Place>(step.kind) ||
        std::holds_alternative<steps::CardRounds>(step.kind))
      return;
    if (!std::holds_alternative<steps::Move>(step.kind)) continue;
    c.warnings.add(c.root.at("steps"), "the step " + in_quotes(step.label) +
                                           " moves nothing, since no unit is on the table yet");
  }
}

}  // namespace

void warn_of_dice(const Node& dice, Warnings& warnings) {
  const auto digits = digits_perhaps_meant(dice.text());
  if (!digits) return;
  const std::string name = Dice(dice.text()).name();
  warnings.add(dice, name + " is one die of " + name.substr(1) + " sides; write " +
                         in_quotes(*digits) + " for a die to each digit, or " +
                         in_quotes("1" + name) + " to keep it");
}

void warn_of_clipping(const Node& shape, const Region& zone, const Scenario& scenario,
                      Warnings& warnings) {
  const Table& table = scenario.table;
  for (const Flank flank : {Flank::left, Flank::right}) {
    if (scenario.deployment.flank_depth == 0 ||
        !overlaps(zone.bounds(), flank_zone(scenario, table.first_edge, flank)))
      continue;
    warnings.add(shape, "the flank zones, " + table.in_words(scenario.deployment.flank_depth) +
                            " deep by default, cut into this zone; set flank_depth, to 0 for none");
    return;
  }
}

void warn_of_half(const Node& shape, const Region& zone, Edge edge, const Table& table,
                  Warnings& warnings) {
  if (overlaps(zone.bounds(), table.half(edge))) return;
  warnings.add(shape, "this zone lies wholly on the " + std::string(word(opposite(edge))) +
                          " half, but is drawn for the " + std::string(word(edge)) +
                          " edge; the origin is the table's south-west corner");
}

bool only_terrain_matches(const Compilation& c, const SelectorItem& item) {
  const Scenario& scenario = c.scenario;
  return std::any_of(item.terms.begin(), item.terms.end(), [&](Term term) {
    return is_on_no_unit(c, term) && is_on(scenario.terrain, term.tag) &&
           !is_on(scenario.objectives.markers, term.tag) &&
           !is_on(scenario.layables.values, term.tag);
  });
}

void warn_unless_of_units(Compilation& c, const Node& node, const SelectorItem& item) {
  const Scenario& scenario = c.scenario;
  for (const Term term : item.terms) {
    const char* what = is_on(scenario.terrain, term.tag) ? "terrain" : nullptr;
    if (is_on(scenario.objectives.markers, term.tag)) what = "a marker";
    if (is_on(scenario.layables.values, term.tag)) what = "a piece";
    if (what == nullptr || !is_on_no_unit(c, term)) continue;
    c.warnings.add(node, in_quotes(scenario.tags[term.tag]) + " is " + what +
                             ", and no unit, so it has no effect here");
  }
}

Selector read_unit_selector(Compilation& c, const Node& node) {
  Selector selector = read_selector(c, node);
  for (const SelectorItem& item : selector.any_of) warn_unless_of_units(c, node, item);
  return selector;
}

void warn_of_the_whole(Compilation& c) {
  warn_of_zones(c);
  warn_of_markers(c);
  if (!c.preset) {
    warn_of_idle_zone(c);
    warn_of_early_move(c);
  }
  for (const Side side : kSides) {
    if (c.scenario.edges_by_step && !c.scenario.first_sides_edge) warn_of_starts(c, side);
    if (!c.preset) warn_of_placing(c, side);
  }
}

}  // namespace embattle
