#include "game/seat.hpp"

namespace embattle {

std::uint64_t Seat::progress() const {
  const auto field = [](auto value, unsigned shift) {
    return static_cast<std::uint64_t>(value) << shift;
  };
  return field(own().placements, 0) | field(state().objectives.size(), 24) | field(turn(), 40) |
         field(state().edges_known(), 56) | field(own().orders_due, 57);
}

std::optional<int> Seat::budget() const {
  if (state().step != Step::statics && state().step != Step::round) return std::nullopt;
  return own().budget;
}

Rehearsal::Rehearsal(const Seat& seat) : state_(seat.state()), side_(seat.side()) {
  const Side enemy = enemy_of(side_);
  for (const UnitId id : state_.army(enemy).units) {
    if (state_.units[id].status == Status::placed && !state_.units[id].seen) {
      state_.occupancy.remove(enemy, {id});
    }
  }
}

}  // namespace embattle
