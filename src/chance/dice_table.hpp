// A result for every total that the dice can make.
#pragma once

#include <vector>

#include "chance/band.hpp"

namespace embattle {

class DiceTable {
 public:
  struct Row {
    Span span;
    int result;
  };

  DiceTable() = default;
  // Throws InputError, naming the roll, if the rows leave a gap or overlap.
  DiceTable(std::vector<Row> rows, const Dice& dice);

  // In ascending order of roll.
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  // `total` must be one that the dice can make.
  [[nodiscard]] int result(int total) const;

 private:
  std::vector<Row> rows_;
};

}  // namespace embattle
