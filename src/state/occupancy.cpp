#include "state/occupancy.hpp"

#include <utility>

namespace embattle {

void Occupancy::clear(const Table& table) {
  constexpr Length kMostCells = 64;
  const Length least = std::max(table.inches(6), std::max(table.width, table.depth) / kMostCells);
  Length size = 1;
  for (shift_ = 0; size < least; ++shift_) size *= 2;
  cells_ = {table.width / size + 1, table.depth / size + 1};
  reach_ = {};
  firsts_.assign(static_cast<std::size_t>(cells_.x * cells_.y), kEnd);
  slots_.clear();
  first_free_ = kEnd;
}

void Occupancy::add(const Point& centre, const Point& reach, Side side, UnitOrBlind piece,
                    int model) {
  // A crowded table gets smaller cells, until they are about the size of the largest base.
  if (first_free_ == kEnd && slots_.size() > 2 * firsts_.size() &&
      (Length{1} << shift_) > 2 * std::max(reach_.x, reach_.y) + kStep) {
    firsts_ = std::vector<std::uint32_t>(4 * firsts_.size(), kEnd);
    cells_ = cells_ + cells_;
    --shift_;
    for (std::uint32_t each = 0; each < slots_.size(); ++each) {
      const Box& bounds = slots_[each].occupant.bounds;
      slots_[each].next = std::exchange(first_in_cell_of(midpoint(bounds.low, bounds.high)), each);
    }
  }
  std::uint32_t slot = first_free_;
  if (slot == kEnd) {
    slot = static_cast<std::uint32_t>(slots_.size());
    slots_.emplace_back();
  } else {
    first_free_ = slots_[slot].next;
  }
  Slot& filed = slots_[slot];
  filed.occupant.bounds = grown({centre, centre}, reach);
  filed.occupant.side = side;
  filed.occupant.piece = piece;
  filed.occupant.model = model;
  filed.next = std::exchange(first_in_cell_of(centre), slot);
  reach_ = {std::max(reach_.x, reach.x), std::max(reach_.y, reach.y)};
}

void Occupancy::remove(Side side, UnitOrBlind piece) {
  for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
    Slot& found = slots_[slot];
    if (found.occupant.side != side || !(found.occupant.piece == piece)) continue;
    std::uint32_t* link =
        &first_in_cell_of(midpoint(found.occupant.bounds.low, found.occupant.bounds.high));
    while (*link != slot) link = &slots_[*link].next;
    *link = found.next;
    found = {{kNowhere, side, {}}, first_free_};
    first_free_ = slot;
  }
}

}  // namespace embattle
