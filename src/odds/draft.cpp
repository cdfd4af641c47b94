#include "odds/draft.hpp"

#include <cmath>

namespace embattle {

Draft::Draft(const Roads& roads, const std::vector<int>& starts)
    : roads_(&roads), journey_(roads, starts), first_ways_(journey_.ways) {
  for (int total = roads.dice.lowest(); total <= roads.dice.highest(); ++total) {
    if (roads.dice.can_make(total)) totals_.push_back(total);
  }
  for (const int town : journey_.places) {
    for (const DiceTable::Row& row : roads.row(town).rows()) {
      widths_.push_back(
          static_cast<int>(std::upper_bound(totals_.begin(), totals_.end(), row.span.high) -
                           std::lower_bound(totals_.begin(), totals_.end(), row.span.low)));
    }
  }
}

template <typename Visit>
void Draft::for_bands(std::size_t town, Visit visit) const {
  auto low = totals_.begin();
  for (std::size_t road = journey_.first[town]; road < journey_.first[town + 1]; ++road) {
    visit(road, Span{*low, low[widths_[road] - 1]});
    low += widths_[road];
  }
}

void Draft::weigh(std::size_t town) {
  for_bands(town, [&](std::size_t road, Span span) {
    double& ways = journey_.ways[road];
    moved_ -= std::abs(ways - first_ways_[road]) / 2;
    ways = static_cast<double>(roads_->dice.ways(span.low, span.high));
    moved_ += std::abs(ways - first_ways_[road]) / 2;
  });
}

void Draft::set(const std::vector<int>& widths) {
  widths_ = widths;
  for (std::size_t town = 0; town < journey_.towns; ++town) weigh(town);
}

void Draft::shift(std::size_t town, std::size_t from, std::size_t to, int count) {
  widths_[from] -= count;
  widths_[to] += count;
  weigh(town);
}

Roads Draft::finished() const {
  Roads roads = *roads_;
  for (std::size_t town = 0; town < journey_.towns; ++town) {
    DiceTable& table = roads.rows[static_cast<std::size_t>(journey_.places[town])];
    std::vector<DiceTable::Row> rows = table.rows();
    for_bands(town,
              [&](std::size_t road, Span span) { rows[road - journey_.first[town]].span = span; });
    table = DiceTable(std::move(rows), roads.dice);
  }
  roads.pack();
  return roads;
}

}  // namespace embattle
