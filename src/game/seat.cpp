#include "game/seat.hpp"

namespace embattle {

std::uint64_t Seat::progress() const {
  const auto field = [](auto value, unsigned shift) {
    return static_cast<std::uint64_t>(value) << shift;
  };
  return field(own().decisions, 0) | field(state().objectives.size(), 24) | field(turn(), 40) |
         field(state().edges_known, 56) | field(state().due.decision[side_] == Verb::orders, 57);
}

TrialTable::TrialTable(const Seat& seat) : state_(seat.state()), side_(seat.side()) {
  const Side enemy = enemy_of(side_);
  for (const UnitId id : state_.army(enemy).units) {
    if (state_.units[id].status == Status::placed && !state_.units[id].seen) {
      state_.occupancy.remove(enemy, {id});
    }
  }
}

}  // namespace embattle
