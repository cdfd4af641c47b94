#include "odds/journey.hpp"

#include <algorithm>
#include <numeric>

namespace embattle {

Journey::Journey(const Roads& table, std::vector<int> starts)
    : entries(table.along.size()),
      outcomes(static_cast<double>(table.dice.outcomes())),
      places(std::move(starts)) {
  constexpr std::uint32_t kUnreached = 0xFFFFFFFFU;
  const Roads::Packed& all = table.packed;
  std::vector<std::uint32_t> number(table.rows.size(), kUnreached);
  number.resize(table.names.size());
  auto found = static_cast<std::uint32_t>(places.size());
  for (std::uint32_t i = 0; i < found; ++i) number[static_cast<std::size_t>(places[i])] = i;
  places.resize(table.rows.size() + 1);
  first.resize(table.rows.size() + 1);
  to.resize(all.to.size());
  ways.resize(all.to.size());
  within.push_back(found);
  std::uint32_t roads = 0;
  for (; towns < found; first[++towns] = roads) {
    if (towns == within.back()) within.push_back(found);
    const auto town = static_cast<std::size_t>(places[towns]);
    for (std::uint32_t road = all.first[town]; road < all.first[town + 1]; ++road, ++roads) {
      const std::uint32_t place = to[roads] = all.to[road];
      ways[roads] = all.ways[road];
      // Written without a branch, which on a tangled table could not be predicted.
      const bool is_new = number[place] == kUnreached;
      places[found] = static_cast<int>(place);
      number[place] = std::min(number[place], found);
      found += is_new ? 1 : 0;
    }
  }
  places.resize(towns);
  first.resize(towns + 1);
  to.resize(roads);
  ways.resize(roads);
  std::iota(number.begin() + table.town_count(), number.end(), found);
  for (std::uint32_t& place : to) place = number[place];
}

}  // namespace embattle
