#include "documents/values.hpp"
#include "documents/write.hpp"

namespace embattle {

std::string write_odds(const Scenario& scenario, const ReserveOdds& odds) {
  const auto by_entry = [&](const auto& values) {
    Json object = Json::object();
    for (std::size_t i = 0; i < values.size(); ++i) object.add(odds.entries[i], values[i]);
    return object;
  };
  Json groups = Json::object();
  for (const GroupOdds& group : odds.groups) {
    Json percentiles = Json::object();
    for (std::size_t i = 0; i < kPercentiles.size(); ++i) {
      percentiles.add(std::to_string(kPercentiles[i]), maybe(group.percentiles[i]));
    }
    groups.add(scenario.groups[group.group].name, {{"by_turn", group.by_turn},
                                                   {"by_turn_at", by_entry(group.by_turn_at)},
                                                   {"entries", by_entry(group.entries)},
                                                   {"never", group.never},
                                                   {"mean_turn", maybe(group.mean_turn)},
                                                   {"sd_turn", maybe(group.spread)},
                                                   {"percentiles", percentiles},
                                                   {"first", maybe(group.first)},
                                                   {"first_alone", maybe(group.first_alone)}});
  }
  const Json object = {{"side", scenario.armies[odds.side].name},
                       {"groups", groups},
                       {"count_by_turn", odds.count_by_turn},
                       {"points_by_turn", odds.points_by_turn}};
  return object.dump();
}

}  // namespace embattle
