#include "compile/read_reserves.hpp"

#include "compile/likely_mistakes.hpp"
#include "compile/read_geometry.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostTowns = 100000;
constexpr std::size_t kMostEntries = 100;
constexpr std::size_t kMostBands = 1000;

Band read_needs(const Node& node, const Dice& dice) {
  if (node.is_number()) {
    node.fail("write \"" + node.written() + "+\" for that roll or more, or \"" + node.written() +
              "\" for that roll alone");
  }
  return node.blame([&] { return read_band(node.text(), dice); });
}

void read_entries(const Node& node, Measure measure, Roads& roads) {
  for (const Node& entry : node.items(1, kMostEntries)) {
    std::optional<Length> along;
    if (entry.is_object()) {
      entry.only({"name", "along"});
      if (const auto length = entry.find("along")) along = read_length(*length, measure);
    }
    const std::string name = (entry.is_object() ? entry.at("name") : entry).name();
    if (const auto place = roads.find(name)) {
      entry.fail(in_quotes(name) + (roads.is_entry(*place)
                                        ? " is listed twice"
                                        : " has a row of its own, so it cannot be an entry"));
    }
    roads.names.push_back(name);
    roads.along.push_back(along);
  }
}

void read_entry(const Node& node, Way& reserves) {
  if (!node.is_object()) {
    reserves.approach =
        node.index_among("entry", {"edge", "anywhere"}) == 0 ? Approach::edge : Approach::anywhere;
    return;
  }
  node.only({"dice", "rolls"});
  EntryTable table{dice_at(node), {}, {}};
  table.rolls = read_dice_table(node.at("rolls"), table.dice, [](const Node& way) {
    return static_cast<int>(way.index_among("place", {"edge", "left", "right"}));
  });
  reserves.entry_table = std::move(table);
}

void read_dicing(const Node& node, const Table& table, Way& reserves) {
  node.read_keyword("arrival", reserves.arrival);
  if (node.find("roads") || reserves.arrival == Arrival::roads) {
    reserves.roads = std::make_shared<Roads>(read_roads(node.at("roads"), table.measure));
    const Length edge = table.along(table.first_edge);
    for (std::size_t i = 0; i < reserves.roads->along.size(); ++i) {
      if (reserves.roads->along[i].value_or(0) <= edge) continue;
      throw InputError(node.path() + ".roads.entries[" + std::to_string(i) + "].along",
                       "this is beyond the end of the edge, which is " + table.in_words(edge));
    }
  }
  reserves.dice = dice_at(node);
  node.read("reroll", reserves.reroll);
  node.read("grow", reserves.grow, 0, 10);
  node.read("first_turn", reserves.first_turn, 1, kLastTurn);
  if (const auto last = node.find("last_turn")) reserves.last_turn = last->integer(1, kLastTurn);
  if (const auto sure = node.find("sure_from")) reserves.sure_from = sure->integer(1, kLastTurn);
  if (const auto needs = node.find("needs")) {
    reserves.needs = read_needs(*needs, reserves.dice);
  } else if (reserves.arrival == Arrival::pool) {
    if (reserves.dice.lowest() > 4 || reserves.dice.highest() < 4) {
      node.fail(R"(give "needs": its default, "4+", does not suit a )" + reserves.dice.name());
    }
    reserves.needs = read_band("4+", reserves.dice);
  }
}

void warn_of_idle_keys(const Node& node, const Way& reserves, Warnings& warnings) {
  const auto unless = [&](Arrival arrival, std::initializer_list<const char*> keys) {
    warnings.unless(reserves.arrival == arrival, node, keys,
                    "arrival is " + in_quotes(word(arrival)));
  };
  unless(Arrival::turn, {"turn"});
  unless(Arrival::roads, {"roads"});
  unless(Arrival::roll, {"turns", "reroll", "last_turn"});
  unless(Arrival::pool, {"first_turn", "grow", "needs", "sure_from"});
  warnings.unless(reserves.arrival == Arrival::roll || reserves.arrival == Arrival::pool, node,
                  {"dice"}, R"(arrival is "roll" or "pool")");
  warnings.unless(reserves.arrival != Arrival::roads, node, {"entry"}, "arrival is off the roads");
}

}  // namespace

Dice dice_at(const Node& node) {
  const auto dice = node.find("dice");
  return dice ? dice->blame([&] { return Dice(dice->text()); }) : Dice("d6");
}

DiceTable read_dice_table(const Node& node, const Dice& dice,
                          const std::function<int(const Node&)>& result_of) {
  std::vector<DiceTable::Row> rows;
  for (const auto& member : node.members(kMostBands)) {
    const Band band = member.second.blame([&] { return read_band(member.first, dice); });
    const int result = result_of(member.second);
    for (const Span span : band.spans) rows.push_back({span, result});
  }
  return node.blame([&] { return DiceTable(std::move(rows), dice); });
}

Roads read_roads(const Node& node, Measure measure) {
  if (node.find("sides"))
    node.fail("this is a scenario, not a road table; load it, and ask it for a side's roads");
  node.only({"dice", "moves_per_turn", "entries", "starts", "towns"});
  Roads roads;
  roads.dice = dice_at(node);
  node.read("moves_per_turn", roads.moves_per_turn, 1, 100);

  auto towns = node.at("towns").members(kMostTowns);
  if (towns.empty()) node.at("towns").fail("a road table needs at least one town");
  for (auto& [name, row] : towns) name = row.checked_name(name);
  std::stable_sort(towns.begin(), towns.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  for (const auto& [name, row] : towns) {
    if (!roads.names.empty() && roads.names.back() == name) row.fail("this town has two rows");
    roads.names.push_back(name);
  }
  roads.rows.resize(towns.size());
  read_entries(node.at("entries"), measure, roads);
  for (std::size_t town = 0; town < towns.size(); ++town) {
    roads.rows[town] = read_dice_table(towns[town].second, roads.dice, [&](const Node& to) {
      const auto place = roads.find(to.name());
      if (!place) to.fail(unknown_name("town", to.name(), roads.names));
      return *place;
    });
  }

  roads.pack();
  const std::vector<int> ways = roads.shortest_ways();
  const int longest = *std::max_element(ways.begin(), ways.end());
  for (std::size_t town = 0; town < ways.size(); ++town) {
    if (ways[town] == 0) {
      towns[town].second.fail("no entry can be reached from " + in_quotes(towns[town].first));
    }
    if (ways[town] == longest) roads.starts.push_back(static_cast<int>(town));  // R2
  }
  if (const auto starts = node.find("starts")) {
    roads.starts.clear();
    for (const Node& start : starts->items(1, kMostTowns)) {
      roads.starts.push_back(start.blame([&] { return roads.town_named(start.name()); }));
    }
  }
  return roads;
}

void read_arrival(const Node& node, const Table& table, Way& way, Warnings& warnings) {
  read_dicing(node, table, way);
  warn_of_idle_keys(node, way, warnings);
  if (const auto dice = node.find("dice")) warn_of_dice(*dice, warnings);
}

Way read_reserves(Compilation& c, const Node& node, Holding& holding) {
  c.only(node,
         {"on_table", "count_by", "hold_more", "arrival", "turn", "dice", "turns", "reroll",
          "last_turn", "first_turn", "needs", "sure_from", "roads", "entry", "away", "flank",
          "entry_moves", "entry_dice"},
         {"where"});
  const Table& table = c.table();
  Warnings& warnings = c.warnings;
  Way reserves;
  reserves.name = "reserves";
  reserves.is_usual = true;
  reserves.entry_moves = 3;  // Z7
  reserves.entry_dice = 1;
  reserves.where.clauses.push_back({clauses::AtEntry{}});
  if (const auto share = node.find("on_table")) holding.on_table = share->thousandths(0, 100);
  node.read_keyword("count_by", holding.count_by);
  node.read("hold_more", holding.hold_more);
  read_arrival(node, table, reserves, warnings);

  // With a `where`, the entry table gives tags. Both are read with the scenario's other ways.
  const bool has_where = node.find("where").has_value();
  if (const auto entry = node.find("entry"); entry && !has_where) read_entry(*entry, reserves);
  reserves.away = length_at(node, "away", table.measure, table.inches(9));
  node.read("entry_moves", reserves.entry_moves, 0, 100);
  node.read("entry_dice", reserves.entry_dice, 0, 100);
  node.read("flank", holding.flank);
  if (holding.flank && reserves.arrival == Arrival::roads) {
    node.at("flank").fail("a flank note cannot work with roads, where the dice pick the entry");
  }
  if (holding.flank && has_where)
    node.at("flank").fail(R"(a flank note cannot work with a "where"; give a way a "note")");
  if (holding.flank && (reserves.entry_table || reserves.approach != Approach::edge)) {
    node.at("flank").fail(R"(a flank note works only where entry is "edge")");
  }
  warnings.unless(reserves.approach == Approach::anywhere, node, {"away"},
                  R"(entry is "anywhere")");
  return reserves;
}

Schedule read_schedule(const Node& node, const Way& reserves) {
  Schedule schedule;
  for (const auto& [key, band] : node.members(kMostBands)) {
    const int turn = whole_number(trimmed(key)).value_or(0);
    if (turn < 1 || turn > kLastTurn) band.fail("expected a turn from 1 to 10000 as the key");
    if (std::any_of(schedule.rows.begin(), schedule.rows.end(),
                    [&](const Schedule::Row& row) { return row.turn == turn; })) {
      band.fail("this turn is given twice");
    }
    schedule.rows.push_back({turn, read_needs(band, reserves.dice)});
  }
  if (schedule.rows.empty()) node.fail(R"(list at least one turn, as in { 2 = "4+" })");
  std::sort(schedule.rows.begin(), schedule.rows.end(),
            [](const Schedule::Row& a, const Schedule::Row& b) { return a.turn < b.turn; });
  if (reserves.arrival == Arrival::roll && reserves.last_turn &&
      schedule.on(*reserves.last_turn) == nullptr) {
    node.fail("the first roll comes after last_turn, so no group could ever arrive");
  }
  return schedule;
}

}  // namespace embattle
