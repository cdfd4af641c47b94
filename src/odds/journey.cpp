#include "odds/journey.hpp"

#include <algorithm>
#include <numeric>

namespace embattle {

Journey::Journey(const Roads& table, int start)
    : entries(table.along.size()), outcomes(static_cast<double>(table.dice.outcomes())) {
  constexpr std::uint32_t kUnreached = 0xFFFFFFFFU;
  std::vector<std::uint32_t> number(table.names.size(), kUnreached);
  std::vector<int> order{start};
  number[static_cast<std::size_t>(start)] = 0;
  first.push_back(0);
  within.push_back(1);
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (const DiceTable::Row& road : table.row(order[i]).rows()) {
      const auto place = static_cast<std::uint32_t>(road.result);
      if (!table.is_entry(road.result) && number[place] == kUnreached) {
        number[place] = static_cast<std::uint32_t>(order.size());
        order.push_back(road.result);
      }
      to.push_back(place);
      ways.push_back(static_cast<double>(table.dice.ways(road.span.low, road.span.high)));
    }
    first.push_back(static_cast<std::uint32_t>(to.size()));
    if (i + 1 == within.back()) within.push_back(static_cast<std::uint32_t>(order.size()));
  }
  towns = order.size();
  std::iota(number.begin() + table.town_count(), number.end(), static_cast<std::uint32_t>(towns));
  for (std::uint32_t& place : to) place = number[place];
}

Wandering::Wandering(const Journey& journey)
    : journey_(&journey),
      chances_(journey.ways),
      at_(journey.towns + journey.entries),
      next_(at_.size()),
      just_reached_(journey.entries) {
  for (double& chance : chances_) chance /= journey.outcomes;
  at_[0] = 1;
}

std::size_t Wandering::towns_in_reach() const {
  return journey_->within[std::min(moves_, journey_->within.size() - 1)];
}

void Wandering::move() {
  const std::uint32_t* first = journey_->first.data();
  const std::uint32_t* to = journey_->to.data();
  const double* chances = chances_.data();
  double* at = at_.data();
  double* next = next_.data();
  const std::size_t in_reach = towns_in_reach();
  for (std::size_t town = 0; town < in_reach; ++town) {
    const double here = at[town];
    at[town] = 0;
    for (std::uint32_t road = first[town]; road < first[town + 1]; ++road) {
      next[to[road]] += here * chances[road];
    }
  }
  for (std::size_t entry = 0; entry < journey_->entries; ++entry) {
    const std::size_t place = journey_->towns + entry;
    just_reached_[entry] = next[place];
    next[place] += at[place];
    at[place] = 0;
  }
  at_.swap(next_);
  ++moves_;
}

double Wandering::still_wandering() const {
  return std::accumulate(at_.data(), at_.data() + towns_in_reach(), 0.0);
}

}  // namespace embattle
