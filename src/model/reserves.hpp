// How reserves are chosen, and the ways by which they are diced for and brought on.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/roads.hpp"
#include "model/steps.hpp"
#include "text/words.hpp"

namespace embattle {

constexpr int kLastTurn = 10000;

enum class Arrival : std::uint8_t { turn, roads, roll, pool, call };
constexpr auto words_of(Arrival /*tag*/) { return words("turn", "roads", "roll", "pool", "call"); }

// R8: where a group that does not come by road may enter.
enum class Approach : std::uint8_t { edge, left, right, anywhere };
constexpr auto words_of(Approach /*tag*/) { return words("edge", "left", "right", "anywhere"); }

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
  DiceTable rolls;  // the results index `tags`; or, if there are none, are values of Approach
  Tags tags;
};

constexpr std::int64_t kWholeShare = 100000;  // in thousandths of a percent

// Z5, Z8: what a side may hold back for its usual way.
struct Holding {
  std::int64_t on_table = kWholeShare;
  CountBy count_by = CountBy::units;
  bool hold_more = false;
  bool flank = false;
};

constexpr std::size_t kMostWays = 32;

// One way for groups to come on later. A side's own `reserves` is its usual way.
struct Way {
  std::string name;
  bool is_usual = false;
  RoleId who;  // if none, both sides may use it
  When when;
  Selector units;
  bool must = false;
  bool rest = false;
  Limit at_most;
  Tags notes;

  Arrival arrival = Arrival::turn;
  int turn = 2;                           // R4
  std::shared_ptr<const Schedule> turns;  // R5
  std::shared_ptr<const Roads> roads;
  Dice dice;
  bool reroll = false;
  std::optional<int> last_turn;
  int first_turn = 1;
  int grow = 1;
  Band needs;
  std::optional<int> sure_from;

  Where where;
  bool has_own_where = false;  // or else Z6, R2 or R8 apply
  std::optional<Modes> modes;
  Approach approach = Approach::edge;
  std::optional<EntryTable> entry_table;
  Length away = 0;
  int entry_moves = 0;
  int entry_dice = 0;
  bool at_once = false;
  std::optional<int> lost_after;

  // R6: one die on the first turn, and more each turn after.
  [[nodiscard]] int pool_dice(int on_turn) const {
    return on_turn < first_turn ? 0 : std::min(1 + grow * (on_turn - first_turn), kLastTurn);
  }
  // R6: how many groups a pool of `dice_rolled` releases, when `successes` of them make the band.
  [[nodiscard]] int pool_releases(int dice_rolled, int successes) const {
    return std::max(successes, sure_from && dice_rolled >= *sure_from ? 1 : 0);
  }
};

}  // namespace embattle
