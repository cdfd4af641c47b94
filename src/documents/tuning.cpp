#include "documents/tuning.hpp"

#include "documents/values.hpp"
#include "text/spelling.hpp"

namespace embattle {
namespace {

double read_chance(const Node& node) {
  const double chance = node.number();
  if (chance < 0 || chance > 1)
    node.fail("expected a chance from 0 to 1, but found " + node.written());
  return chance;
}

void read_shares(const Node& node, const Roads& roads, TuningTarget& target) {
  double sum = 0;
  for (const auto& [name, share] : node.members(roads.along.size())) {
    const auto place = roads.find(name);
    if (!place || !roads.is_entry(*place)) {
      share.fail(unknown_name("entry", name,
                              {roads.names.begin() + roads.town_count(), roads.names.end()}));
    }
    sum += target.shares.emplace_back(*place - roads.town_count(), read_chance(share)).second;
  }
  std::sort(target.shares.begin(), target.shares.end());
  // Thirds written as 33% each mean thirds.
  const bool all = target.shares.size() == roads.along.size();
  if (sum > 1.021 || (all && sum < 0.979)) {
    node.fail("these shares add up to " + std::to_string(std::llround(sum * 100)) + "%, not 100%");
  }
  for (auto& share : target.shares) share.second /= all ? sum : std::max(sum, 1.0);
}

}  // namespace

TuningTarget read_target(const Node& node, const Roads& roads) {
  node.only({"chance", "turn", "mean_moves", "entries", "towns", "within"});
  TuningTarget target;
  target.towns = roads.starts;
  if (const auto towns = node.find("towns")) {
    target.towns.clear();
    for (const Node& town : towns->items(1, 1000)) {
      target.towns.push_back(town.blame([&] { return roads.town_named(town.text()); }));
    }
  }
  std::sort(target.towns.begin(), target.towns.end());
  target.towns.erase(std::unique(target.towns.begin(), target.towns.end()), target.towns.end());

  if (node.find("chance") || node.find("turn")) {
    target.chance = read_chance(node.at("chance"));
    target.turn = node.at("turn").integer(1, 100);
  }
  if (const auto mean = node.find("mean_moves")) {
    if (target.chance) mean->fail("give a chance by a turn or a mean, not both");
    target.mean_moves = mean->number();
    if (mean->number() < 1 || mean->number() > 1e12)
      mean->fail("expected a mean from 1 to 10^12 moves");
  }
  if (const auto entries = node.find("entries")) read_shares(*entries, roads, target);
  if (!target.chance && !target.mean_moves && target.shares.empty()) {
    node.fail("give a target: a chance by a turn, a mean number of moves, or the entries' shares");
  }
  target.within = 0.005;
  if (const auto within = node.find("within")) {
    target.within = within->number();
    if (target.within < 1e-9 || target.within > 1) within->fail("expected a number from 1e-9 to 1");
  }
  return target;
}

std::string write_tuning(const TuningTarget& target, const Tuning& tuning) {
  const Roads& roads = tuning.roads;
  const auto range = [](Range values) { return Json::array({values.least, values.most}); };
  Json reachable = Json::object();
  if (tuning.timing) reachable.add(target.chance ? "chance" : "mean_moves", range(*tuning.timing));
  Json entries = Json::object();
  for (std::size_t i = 0; i < target.shares.size(); ++i) {
    const int place = roads.town_count() + static_cast<int>(target.shares[i].first);
    entries.add(roads.name(place), range(tuning.shares[i]));
  }
  if (!target.shares.empty()) reachable.add("entries", std::move(entries));
  const Json report = {
      {"met", tuning.met},
      {"in_reach", tuning.in_reach},
      {"moved", tuning.moved},
      {"towns", list_json(target.towns, [&](int town) { return roads.name(town); })},
      {"reachable", reachable}};
  return report.dump();
}

}  // namespace embattle
