#include "figures/prospects.hpp"

#include <algorithm>
#include <optional>

#include "odds/forecast.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostRemembered = 256;
constexpr int kTurnsForeseen = 1000;  // a group that is later weighs under a millionth
constexpr double kNoChance = 1e-9;

void foresee(const State& state, Side side, WayId way, std::vector<Prospect>& prospects) {
  const auto forecast = way_forecast(state, side, way);
  const auto prospect_of = [&](const GroupForecast& group) -> Prospect& {
    return prospects[static_cast<std::size_t>(group.group.index - state.army(side).groups.first)];
  };
  for (const GroupForecast& group : forecast->groups) {
    for (const int entry : entries_by(state.scenario->ways[way]))
      prospect_of(group).entries.push_back({entry, {}});
  }
  const auto may_come = [](const GroupForecast& group) {
    return group.not_yet - group.never > kNoChance;
  };
  const std::optional<int> deadline = deadline_of(state, way);
  const std::vector<GroupForecast>& groups = forecast->groups;
  for (int turn = 1; turn <= deadline.value_or(state.turn + kTurnsForeseen) &&
                     std::any_of(groups.begin(), groups.end(), may_come);
       ++turn) {
    forecast->advance();
    for (const GroupForecast& group : groups) {
      for (std::size_t i = 0; i < group.now_at.size(); ++i) {
        if (group.now_at[i] > 0)
          prospect_of(group).entries[i].turns.push_back({turn, group.now_at[i]});
      }
    }
  }
  for (const GroupForecast& group : groups) {
    const bool awaits_call = state.scenario->ways[way].arrival == Arrival::call &&
                             state.groups[group.group].progress == Progress::waiting;
    if (!awaits_call)
      prospect_of(group).lost = deadline && may_come(group) ? group.not_yet : group.never;
  }
}

// All that the forecasts read.
void describe(const State& state, Side side, std::vector<int>& key) {
  key.assign({static_cast<int>(side), state.turn, static_cast<int>(state.arrival_tasks.size())});
  for (const GroupId id : state.army(side).groups) {
    const GroupState& group = state.groups[id];
    key.insert(key.end(), {group.way.index, static_cast<int>(group.progress), group.place,
                           group.rolled_entry, group.ready_turn.value_or(-1)});
  }
  for (const ArrivalTask& task : state.arrival_tasks)
    key.insert(key.end(), {static_cast<int>(task.kind), task.way.index, task.group.index});
  for (const WayId way : state.sides[side].releases) key.push_back(way.index);
}

}  // namespace

const std::vector<Prospect>& Prospects::of(const State& state, Side side) {
  describe(state, side, key_);
  if (const auto found = known_.find(key_); found != known_.end()) return found->second;
  const IdRange<GroupId> groups = state.army(side).groups;
  std::vector<Prospect> prospects(static_cast<std::size_t>(groups.count));
  for (const WayId way : state.scenario->way_order) {
    bool is_used = false;
    for (const GroupId id : groups) is_used = is_used || state.groups[id].way == way;
    if (is_used) foresee(state, side, way, prospects);
  }
  if (known_.size() == kMostRemembered) known_.clear();
  return known_.emplace(key_, std::move(prospects)).first->second;
}

}  // namespace embattle
