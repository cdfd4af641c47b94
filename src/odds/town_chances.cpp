// Each place gathers from the roads that lead in, which is faster than scattering along those
// that lead out. Places are grouped by how many those are, so that the inner loop unrolls; but only
// within blocks, so that towns still out of reach can be skipped.
#include "odds/town_chances.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "running/interrupt.hpp"

namespace embattle {
namespace {

constexpr std::size_t kBlock = 512;
constexpr std::size_t kMostGrouped = 12;

}  // namespace

TownChances::TownChances(const Journey& journey, std::size_t start)
    : journey_(&journey),
      slots_(journey.towns + journey.entries),
      from_(journey.to.size()),
      chances_(journey.to.size()),
      at_(slots_.size()),
      next_(slots_.size()),
      reached_(journey.entries) {
  std::vector<std::uint32_t> roads_in(slots_.size());
  for (const std::uint32_t to : journey.to) ++roads_in[to];
  std::iota(slots_.begin(), slots_.end(), 0U);
  for (std::size_t block = 0; block < journey.towns; block += kBlock) {
    const std::size_t end = std::min(block + kBlock, journey.towns);
    const auto group = [&](std::size_t town) {
      return std::min<std::size_t>(roads_in[town], kMostGrouped);
    };
    std::array<std::uint32_t, kMostGrouped + 2> firsts{static_cast<std::uint32_t>(block)};
    for (std::size_t town = block; town < end; ++town) ++firsts[group(town) + 1];
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    for (std::size_t town = block; town < end; ++town) slots_[town] = firsts[group(town)]++;
  }
  at_[slots_[start]] = 1;

  std::vector<std::uint32_t> next_road(slots_.size());
  for (std::size_t place = 0; place < slots_.size(); ++place)
    next_road[slots_[place]] = roads_in[place];
  std::uint32_t road = 0;
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    const std::uint32_t roads = std::exchange(next_road[slot], road);
    if (slot % kBlock == 0 || slot >= journey.towns || runs_.back().roads != roads)
      runs_.push_back({roads, slot, 0, road});
    ++runs_.back().places;
    road += roads;
  }
  journey.for_roads([&](std::size_t town, std::size_t out, std::size_t to) {
    const std::uint32_t in = next_road[slots_[to]]++;
    from_[in] = slots_[town];
    chances_[in] = journey.ways[out] / journey.outcomes;
  });
}

std::size_t TownChances::slots_in_reach() const {
  const std::size_t towns = journey_->within[std::min(moves_, journey_->within.size() - 1)];
  return std::min((towns + kBlock - 1) / kBlock * kBlock, journey_->towns);
}

void TownChances::gather(const Run& run) {
  const auto sum_over = [&](auto roads) {
    const std::uint32_t* from = from_.data() + run.first_road;
    const double* chances = chances_.data() + run.first_road;
    const double* at = at_.data();
    double* next = &next_[run.first_slot];
    for (std::size_t i = 0; i < run.places; ++i, from += roads, chances += roads) {
      double sum = 0;
      for (std::size_t road = 0; road < roads; ++road) sum += at[from[road]] * chances[road];
      next[i] = sum;
    }
  };
  switch (run.roads) {
    case 1: sum_over(std::integral_constant<std::size_t, 1>()); break;
    case 2: sum_over(std::integral_constant<std::size_t, 2>()); break;
    case 3: sum_over(std::integral_constant<std::size_t, 3>()); break;
    case 4: sum_over(std::integral_constant<std::size_t, 4>()); break;
    case 5: sum_over(std::integral_constant<std::size_t, 5>()); break;
    default: sum_over(run.roads); break;
  }
}

void TownChances::move() {
  stop_if_interrupted();
  ++moves_;
  const std::size_t in_reach = slots_in_reach();
  const std::size_t town_runs = runs_.size() - journey_->entries;
  for (std::size_t i = 0; runs_[i].first_slot < in_reach; ++i) gather(runs_[i]);
  for (std::size_t entry = 0; entry < journey_->entries; ++entry) {
    gather(runs_[town_runs + entry]);
    reached_[entry] += next_[journey_->towns + entry];
  }
  at_.swap(next_);
}

std::optional<double> TownChances::steady_factor(double tolerance) const {
  if (next_[0] == 0) return std::nullopt;
  const double factor = at_[0] / next_[0];
  for (std::size_t slot = 0; slot < journey_->towns; ++slot) {
    if (std::abs(at_[slot] - factor * next_[slot]) > tolerance * at_[slot]) return std::nullopt;
  }
  return factor;
}

double TownChances::still_wandering() const {
  return std::accumulate(at_.data(), at_.data() + slots_in_reach(), 0.0);
}

}  // namespace embattle
