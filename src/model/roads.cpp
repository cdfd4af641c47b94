#include "model/roads.hpp"

#include <numeric>

#include "text/input_error.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {

void Roads::pack() {
  packed = {{0}, {}, {}};
  for (const DiceTable& town : rows) {
    for (const DiceTable::Row& road : town.rows()) {
      packed.to.push_back(static_cast<std::uint32_t>(road.result));
      packed.ways.push_back(static_cast<double>(dice.ways(road.span.low, road.span.high)));
    }
    packed.first.push_back(static_cast<std::uint32_t>(packed.to.size()));
  }
}

std::optional<int> Roads::find(std::string_view place) const {
  const auto entries = names.begin() + town_count();
  auto found = std::lower_bound(names.begin(), entries, place);
  if (found == entries || *found != place) found = std::find(entries, names.end(), place);
  if (found == names.end()) return std::nullopt;
  return static_cast<int>(found - names.begin());
}

int Roads::town_named(std::string_view town) const {
  const auto place = find(town);
  if (!place) {
    throw InputError(unknown_name("town", town, {names.begin(), names.begin() + town_count()}));
  }
  if (is_entry(*place)) {
    throw InputError(in_quotes(town) + " is an entry; a journey starts in an off-table town");
  }
  return *place;
}

Length Roads::from_left(int entry_place, Length edge) const {
  const Length entry = entry_place - town_count();
  return along[static_cast<std::size_t>(entry)].value_or(
      nearest_step(edge * (2 * entry + 1) / (Length{2} * entry_count())));
}

std::vector<int> Roads::shortest_ways() const {
  std::vector<std::vector<std::size_t>> ways_in(names.size());
  for (std::size_t town = 0; town < rows.size(); ++town) {
    for (const DiceTable::Row& road : rows[town].rows()) {
      ways_in[static_cast<std::size_t>(road.result)].push_back(town);
    }
  }
  std::vector<int> moves(names.size(), 0);
  std::vector<std::size_t> queue(along.size());
  std::iota(queue.begin(), queue.end(), rows.size());
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const std::size_t place = queue[i];
    for (const std::size_t town : ways_in[place]) {
      if (moves[town] != 0) continue;
      moves[town] = moves[place] + 1;
      queue.push_back(town);
    }
  }
  moves.resize(rows.size());
  return moves;
}

}  // namespace embattle
