#include "odds/forecast.hpp"

#include <map>

#include "model/names.hpp"

namespace embattle {
namespace {

// The entries that a way has off the roads, with their chances (R8).
std::map<int, double> entries_of(const Way& way) {
  if (!way.entry_table) return {{static_cast<int>(way.approach), 1.0}};
  const Dice& dice = way.entry_table->dice;
  std::map<int, double> chances;
  for (const DiceTable::Row& row : way.entry_table->rolls.rows())
    chances[row.result] += static_cast<double>(dice.ways(row.span.low, row.span.high));
  for (auto& entry : chances) entry.second /= static_cast<double>(dice.outcomes());
  return chances;
}

}  // namespace

std::vector<int> entries_by(const Way& way) {
  std::vector<int> entries;
  if (way.arrival == Arrival::roads) {
    for (int i = 0; i < way.roads->entry_count(); ++i)
      entries.push_back(way.roads->town_count() + i);
  } else {
    for (const auto& entry : entries_of(way)) entries.push_back(entry.first);
  }
  return entries;
}

double chance_of(const Band& band, const Dice& dice) {
  return static_cast<double>(band.ways(dice)) / static_cast<double>(dice.outcomes());
}

double chance_against(const Band& band, const Dice& dice) {
  return static_cast<double>(dice.outcomes() - band.ways(dice)) /
         static_cast<double>(dice.outcomes());
}

int tasks_left(const State& state, Side side, WayId way, GroupId group, ArrivalTask::Kind kind) {
  return static_cast<int>(std::count_if(
      state.arrival_tasks.begin(), state.arrival_tasks.end(), [&](const ArrivalTask& task) {
        return task.side == side && task.way == way && task.group == group && task.kind == kind;
      }));
}

void set_now(GroupForecast& group, double now, double not_yet) {
  group.now = now;
  group.not_yet = not_yet;
  for (std::size_t i = 0; i < group.entries.size(); ++i) {
    group.now_at[i] = now == 0 ? 0 : now * group.entries[i] / (1 - group.never);
  }
}

Forecast::Forecast(const State& state, Side side, WayId way_id) {
  const Way& way = state.scenario->ways[way_id];
  const bool by_road = way.arrival == Arrival::roads;
  const std::map<int, double> chances = by_road ? std::map<int, double>() : entries_of(way);
  const int first_entry = by_road ? way.roads->town_count() : 0;
  if (by_road) entries.assign(way.roads->names.begin() + first_entry, way.roads->names.end());
  for (const auto& entry : chances)
    entries.emplace_back(entry_name(*state.scenario, way, entry.first));

  for (const GroupId id : state.army(side).groups) {
    const GroupState& now = state.groups[id];
    if (now.way != way_id) continue;
    GroupForecast group;
    group.group = id;
    for (const auto& [entry, chance] : chances)
      group.entries.push_back(now.rolled_entry < 0 ? chance : (entry == now.rolled_entry ? 1 : 0));
    group.entries.resize(entries.size());
    if (by_road && now.place >= first_entry) {
      group.entries[static_cast<std::size_t>(now.place - first_entry)] = 1;
    }
    group.now_at.resize(entries.size());
    groups.push_back(std::move(group));
  }
}

}  // namespace embattle
