// The bases on the table, filed in a coarse grid by their centres.
#pragma once

#include <algorithm>
#include <vector>

#include "state/action.hpp"

namespace embattle {

struct Occupant {
  Box bounds;
  Side side;
  UnitOrBlind piece;
  int model = 0;
};

class Occupancy {
 public:
  void clear(const Table& table);
  void add(const Point& centre, const Point& reach, Side side, UnitOrBlind piece, int model = 0);
  // All its bases.
  void remove(Side side, UnitOrBlind piece);
  template <typename Translate>
  void translate_units(Translate translate) {
    for (Slot& slot : slots_) slot.occupant.piece.unit = translate(slot.occupant.piece.unit);
  }

  // Calls `visit` once for each occupant whose bounds meet `box`, in no particular order.
  template <typename Visit>
  void near(Box box, Visit visit) const {
    const Box centres = grown(box, reach_);
    const Point low = cell_of(centres.low);
    const Point high = cell_of(centres.high);
    for (Point cell = low; cell.y <= high.y; ++cell.y) {
      for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
        for (std::uint32_t i = firsts_[index_of(cell)]; i != kEnd; i = slots_[i].next) {
          if (meets(slots_[i].occupant.bounds, box)) visit(slots_[i].occupant);
        }
      }
    }
  }

 private:
  static constexpr std::uint32_t kEnd = 0xFFFFFFFFU;

  struct Slot {
    Occupant occupant;
    std::uint32_t next;
  };

  [[nodiscard]] Point cell_of(Point p) const {
    const auto cell = [&](Length coordinate, Length count) {
      const auto size = static_cast<std::uint64_t>(std::max<Length>(coordinate, 0));
      return std::min(static_cast<Length>(size >> shift_), count - 1);
    };
    return {cell(p.x, cells_.x), cell(p.y, cells_.y)};
  }
  [[nodiscard]] std::size_t index_of(Point cell) const {
    return static_cast<std::size_t>(cell.y * cells_.x + cell.x);
  }
  std::uint32_t& first_in_cell_of(Point centre) { return firsts_[index_of(cell_of(centre))]; }

  unsigned shift_ = 0;  // a cell is 2^shift_ ticks square
  Point cells_{};
  Point reach_{};  // no occupant extends farther from its centre
  std::vector<std::uint32_t> firsts_;
  std::vector<Slot> slots_;
  std::uint32_t first_free_ = kEnd;
};

}  // namespace embattle
