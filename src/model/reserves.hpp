// How a side's reserves are chosen, diced for and brought on.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/roads.hpp"
#include "model/where.hpp"
#include "text/words.hpp"

namespace embattle {

constexpr int kLastTurn = 10000;

enum class Arrival : std::uint8_t { turn, roads, roll, pool, call };
constexpr auto words_of(Arrival /*tag*/) { return words("turn", "roads", "roll", "pool", "call"); }

// R8: where a group that does not come by road may enter.
enum class Way : std::uint8_t { edge, left, right, anywhere };
constexpr auto words_of(Way /*tag*/) { return words("edge", "left", "right", "anywhere"); }

enum class CountBy : std::uint8_t { units, points };
constexpr auto words_of(CountBy /*tag*/) { return words("units", "points"); }

// R5: what a group needs, from each listed turn on.
struct Schedule {
  struct Row {
    int turn;
    Band band;
  };
  std::vector<Row> rows;  // by turn

  // Null before the first turn listed.
  [[nodiscard]] const Band* on(int turn) const {
    const auto later = std::partition_point(rows.begin(), rows.end(),
                                            [&](const Row& row) { return row.turn <= turn; });
    return later == rows.begin() ? nullptr : &(later - 1)->band;
  }
};

struct EntryTable {
  Dice dice;
  DiceTable ways;  // the results are values of Way
};

struct Reserves {
  std::int64_t on_table = 100000;  // Z5, in thousandths of a percent
  CountBy count_by = CountBy::units;
  bool hold_more = false;

  Arrival arrival = Arrival::turn;
  std::shared_ptr<const Roads> roads;
  Dice dice;
  bool reroll = false;
  std::optional<int> last_turn;
  int first_turn = 1;
  Band needs;
  std::optional<int> sure_from;

  Where where;
  Way way = Way::edge;
  std::optional<EntryTable> entry_table;
  Length away = 0;
  bool flank = false;
  int entry_moves = 3;
  int entry_dice = 1;

  // R6: one die on the first turn, and one more each turn after.
  [[nodiscard]] int pool_dice(int turn) const { return std::max(0, turn - first_turn + 1); }
  // R6: how many groups a pool of `dice_rolled` releases, when `successes` of them make the band.
  [[nodiscard]] int pool_releases(int dice_rolled, int successes) const {
    return std::max(successes, sure_from && dice_rolled >= *sure_from ? 1 : 0);
  }
};

}  // namespace embattle
