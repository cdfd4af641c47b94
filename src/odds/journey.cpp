#include "odds/journey.hpp"

#include <algorithm>
#include <numeric>

namespace embattle {

Journey::Journey(const Roads& table, std::vector<int> starts)
    : entries(table.along.size()),
      outcomes(static_cast<double>(table.dice.outcomes())),
      places(std::move(starts)) {
  constexpr std::uint32_t kUnreached = 0xFFFFFFFFU;
  std::vector<std::uint32_t> number(table.names.size(), kUnreached);
  for (std::uint32_t i = 0; i < places.size(); ++i) number[static_cast<std::size_t>(places[i])] = i;
  first.reserve(table.rows.size() + 1);
  to.reserve(3 * table.rows.size());
  ways.reserve(3 * table.rows.size());
  first.push_back(0);
  within.push_back(static_cast<std::uint32_t>(places.size()));
  for (std::size_t i = 0; i < places.size(); ++i) {
    for (const DiceTable::Row& road : table.row(places[i]).rows()) {
      const auto place = static_cast<std::uint32_t>(road.result);
      if (!table.is_entry(road.result) && number[place] == kUnreached) {
        number[place] = static_cast<std::uint32_t>(places.size());
        places.push_back(road.result);
      }
      to.push_back(place);
      ways.push_back(static_cast<double>(table.dice.ways(road.span.low, road.span.high)));
    }
    first.push_back(static_cast<std::uint32_t>(to.size()));
    if (i + 1 == within.back()) within.push_back(static_cast<std::uint32_t>(places.size()));
  }
  towns = places.size();
  std::iota(number.begin() + table.town_count(), number.end(), static_cast<std::uint32_t>(towns));
  for (std::uint32_t& place : to) place = number[place];
}

}  // namespace embattle
