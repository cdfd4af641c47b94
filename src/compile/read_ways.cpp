#include "compile/read_ways.hpp"

#include "compile/dead_clauses.hpp"
#include "compile/likely_mistakes.hpp"
#include "compile/read_bindings.hpp"
#include "compile/read_reserves.hpp"
#include "compile/read_tags.hpp"
#include "compile/read_where.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostNotes = 100;

Limit::Quota read_quota(const Node& node, bool whole) {
  if (!node.is_text())
    return {
        whole ? std::int64_t{1000} * node.integer(0, kMostUnits) : node.thousandths(0, 1000000000),
        0};
  const auto share = share_written(node.name());
  if (!share) node.fail(R"(expected a number, or a share such as "25%" or "1/3")");
  return {share->first, share->second};
}

void read_entry_table(Compilation& c, const Node& node, Way& way) {
  EntryTable table{dice_at(node), {}, {}};
  table.rolls = read_dice_table(node.at("rolls"), table.dice, [&](const Node& item) {
    const Tag tag = written_tag(c, item, item.text());
    if (!has(table.tags, tag)) table.tags.push_back(tag);
    return static_cast<int>(std::find(table.tags.begin(), table.tags.end(), tag) -
                            table.tags.begin());
  });
  way.entry_table = std::move(table);
}

void read_timing(Compilation& c, const Node& node, Way& way) {
  read_arrival(node, c.table(), way, c.warnings);
  node.read("turn", way.turn, 1, kLastTurn);
  if (way.arrival == Arrival::roll || node.find("turns"))
    way.turns = std::make_shared<Schedule>(read_schedule(node.at("turns"), way));
  if (const auto last = node.find("lost_after")) way.lost_after = last->integer(1, kLastTurn);
  if (way.lost_after && first_turn_of(way) > *way.lost_after) {
    node.at("lost_after").fail("this is before any group could be ready, so all would be lost");
  }
  node.read("at_once", way.at_once);
  node.read("entry_moves", way.entry_moves, 0, 100);
  way.entry_dice = node.find("entry_moves") ? 1 : 0;
  node.read("entry_dice", way.entry_dice, 0, 100);
}

void read_placing(Compilation& c, const Node& node, Way& way) {
  std::vector<Reading> readings;  // all is settled by the time that anything comes on
  const auto where = node.find("where");
  way.has_own_where = where.has_value();
  way.where = where ? read_where(c, *where, way.name, readings)
                    : Where{{{clauses::AtEntry{}}}, way.name, false};
  if (where) way.approach = Approach::anywhere;
  way.modes = read_modes(c, node);
  if (const auto entry = node.find("entry"); entry && way.arrival != Arrival::roads)
    read_entry_table(c, *entry, way);
  c.warnings.unless(way.has_own_where, node, {"note", "entry"},
                    R"(the way has a "where" that asks for those tags)");
  for (const Node& item : node.items_at("note", kMostNotes))
    way.notes.push_back(written_tag(c, item, item.text()));
  warn_of_dead_clauses(c, node, way);
}

Way read_way(Compilation& c, const std::string& name, const Node& node) {
  Way way;
  way.name = node.checked_name(name);
  for (const Way& other : c.scenario.ways.values) {
    if (lower_case(other.name) != lower_case(way.name)) continue;
    node.fail(other.is_usual ? R"("reserves" is each side's own way; give this one another name)"
                             : "another way has this name");
  }
  std::vector<Reading> readings;
  if (const auto who = node.find("who")) way.who = read_who(c, *who, c.early_readings);
  way.when = read_when(c, node, readings);
  if (const auto units = node.find("units")) way.units = read_unit_selector(c, *units);
  node.read("must", way.must);
  node.read("rest", way.rest);
  way.at_most = read_limit(c, node);
  c.warnings.unless(!way.must, node, {"at_most"}, "the groups have a choice");
  read_timing(c, node, way);
  read_placing(c, node, way);
  return way;
}

// Entry towns are told apart by their number on a side's one road table.
void note_roads(Compilation& c, WayId id, const Node& node) {
  const Way& way = c.scenario.ways[id];
  for (const Side side : kSides) {
    if (way.arrival != Arrival::roads ||
        (way.who && c.scenario.bindings.roles[way.who].value_or(side) != side))
      continue;
    Army& army = c.scenario.armies[side];
    if (army.roads_way)
      node.at("arrival").fail(army.name + " could have two ways by road, and a side may have one");
    army.roads_way = id;
  }
}

void survey_entry_tags(Compilation& c, const Node& node) {
  const Node entry = node.section("entry");
  entry.only({"dice", "rolls"});
  for (const auto& [band, tag] : entry.section("rolls").members(kMostNotes))
    c.given_tags.push_back(written_tag(c, tag, tag.text()));
}

// A side's `reserves`, if they have a `where` in place of Z6 and R8.
std::optional<Node> reserves_with_where(const Compilation& c, Side side) {
  Node reserves =
      c.root.at("sides").items(2, 2)[static_cast<std::size_t>(side)].section("reserves");
  const auto where = reserves.find("where");
  if (!where) return std::nullopt;
  if (const auto entry = reserves.find("entry"); entry && !entry->is_object())
    entry->fail(R"(beside a "where", this is a table of "rolls" that give tags)");
  return reserves;
}

}  // namespace

int first_turn_of(const Way& way) {
  if (way.arrival == Arrival::turn) return way.turn;
  if (way.arrival == Arrival::roll) return way.turns->rows.front().turn;
  return way.arrival == Arrival::pool ? way.first_turn : 1;
}

Limit read_limit(const Compilation& c, const Node& node) {
  const Node limit = node.section("at_most");
  limit.only({"units", "points"});
  Limit read;
  if (const auto units = limit.find("units")) read.units = read_quota(*units, true);
  const auto points = limit.find("points");
  if (!points) return read;
  read.points = read_quota(*points, false);
  if (c.unit_without_points) {
    points->fail(c.scenario.units[c.unit_without_points].name +
                 " has no points to count; give some to it or to its type");
  }
  return read;
}

void survey_ways(Compilation& c) {
  for (const auto& [name, node] : c.root.section("ways").members(kMostWays)) {
    node.only({"who",       "units", "when",        "must",      "rest",       "at_most", "where",
               "modes",     "note",  "entry",       "at_once",   "lost_after", "arrival", "turn",
               "dice",      "turns", "reroll",      "last_turn", "first_turn", "grow",    "needs",
               "sure_from", "roads", "entry_moves", "entry_dice"});
    for (const Node& note : node.items_at("note", kMostNotes))
      c.given_tags.push_back(written_tag(c, note, note.text()));
    survey_entry_tags(c, node);
    survey_modes(c, node);
  }
  for (const Side side : kSides) {
    if (const auto reserves = reserves_with_where(c, side)) survey_entry_tags(c, *reserves);
  }
}

void read_ways(Compilation& c) {
  Scenario& scenario = c.scenario;
  for (const Side side : kSides) {
    if (const auto reserves = reserves_with_where(c, side))
      read_placing(c, *reserves, scenario.ways[scenario.armies[side].usual_way]);
  }
  for (const auto& [name, node] : c.root.section("ways").members(kMostWays))
    note_roads(c, scenario.ways.add(read_way(c, name, node)), node);
  for (const WayId id : scenario.ways.ids()) scenario.way_order.push_back(id);
  std::stable_sort(scenario.way_order.begin(), scenario.way_order.end(), [&](WayId a, WayId b) {
    return lower_case(scenario.ways[a].name) < lower_case(scenario.ways[b].name);
  });
}

}  // namespace embattle
