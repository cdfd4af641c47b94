#include "odds/forecast.hpp"

#include <map>

namespace embattle {
namespace {

// The ways by which a side's groups can enter off the roads, with their chances (R8).
std::map<Way, double> ways_of(const Reserves& reserves) {
  if (!reserves.entry_table) return {{reserves.way, 1.0}};
  const Dice& dice = reserves.entry_table->dice;
  std::map<Way, double> ways;
  for (const DiceTable::Row& row : reserves.entry_table->ways.rows()) {
    ways[static_cast<Way>(row.result)] +=
        static_cast<double>(dice.ways(row.span.low, row.span.high));
  }
  for (auto& way : ways) way.second /= static_cast<double>(dice.outcomes());
  return ways;
}

}  // namespace

double chance_of(const Band& band, const Dice& dice) {
  return static_cast<double>(band.ways(dice)) / static_cast<double>(dice.outcomes());
}

double chance_against(const Band& band, const Dice& dice) {
  return static_cast<double>(dice.outcomes() - band.ways(dice)) /
         static_cast<double>(dice.outcomes());
}

int errands_left(const State& state, Side side, GroupId group, Errand::Kind kind) {
  return static_cast<int>(
      std::count_if(state.errands.begin(), state.errands.end(), [&](const Errand& errand) {
        return errand.side == side && errand.group == group && errand.kind == kind;
      }));
}

void set_now(GroupForecast& group, double now, double not_yet) {
  group.now = now;
  group.not_yet = not_yet;
  for (std::size_t i = 0; i < group.entries.size(); ++i) {
    group.now_at[i] = now == 0 ? 0 : now * group.entries[i] / (1 - group.never);
  }
}

Forecast::Forecast(const State& state, Side side) {
  const Reserves& reserves = state.army(side).reserves;
  const bool by_road = reserves.arrival == Arrival::roads;
  const std::map<Way, double> ways = by_road ? std::map<Way, double>() : ways_of(reserves);
  const int first_entry = by_road ? reserves.roads->town_count() : 0;
  if (by_road)
    entries.assign(reserves.roads->names.begin() + first_entry, reserves.roads->names.end());
  for (const auto& way : ways) entries.emplace_back(word(way.first));

  for (const GroupId id : state.army(side).groups) {
    const GroupState& now = state.groups[id];
    if (now.progress == Progress::deployed) continue;
    GroupForecast group;
    group.group = id;
    for (const auto& [way, chance] : ways) {
      const bool settled = now.way && reserves.entry_table;
      group.entries.push_back(settled ? (way == now.way ? 1 : 0) : chance);
    }
    group.entries.resize(entries.size());
    if (by_road && now.place >= first_entry) {
      group.entries[static_cast<std::size_t>(now.place - first_entry)] = 1;
    }
    group.now_at.resize(entries.size());
    groups.push_back(std::move(group));
  }
}

}  // namespace embattle
