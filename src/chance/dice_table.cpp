#include "chance/dice_table.hpp"

#include <algorithm>

#include "text/input_error.hpp"

namespace embattle {
namespace {

void refuse_gap(Span gap, const Dice& dice) {
  if (dice.ways(gap.low, gap.high) == 0) return;
  while (!dice.can_make(gap.low)) ++gap.low;
  while (!dice.can_make(gap.high)) --gap.high;
  throw InputError("nothing covers a roll of " + name_of(gap) + " on a " + dice.name());
}

}  // namespace

DiceTable::DiceTable(std::vector<Row> rows, const Dice& dice) : rows_(std::move(rows)) {
  std::stable_sort(rows_.begin(), rows_.end(),
                   [](const Row& a, const Row& b) { return a.span.low < b.span.low; });
  int next = dice.lowest();
  for (const Row& row : rows_) {
    if (row.span.low < next) {
      throw InputError("two bands cover a roll of " +
                       name_of(Span{row.span.low, std::min(row.span.high, next - 1)}));
    }
    refuse_gap({next, row.span.low - 1}, dice);
    next = row.span.high + 1;
  }
  refuse_gap({next, dice.highest()}, dice);
}

int DiceTable::result(int total) const {
  return std::partition_point(rows_.begin(), rows_.end(),
                              [&](const Row& row) { return row.span.high < total; })
      ->result;
}

}  // namespace embattle
