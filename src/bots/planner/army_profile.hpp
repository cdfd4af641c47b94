// The planner's own army, sorted by the part that each unit plays.
#pragma once

#include "game/seat.hpp"

namespace embattle {

// In the order in which they are placed.
enum class Duty : std::uint8_t {
  commander,
  foot,
  guns,
  support,
  light_foot,
  horse,  // or vehicles
  hero,   // one small model in an army of larger units
  garrison,
};
constexpr std::size_t kDuties = 8;

// An army of more units is drawn up in the order of its list, with no look at each of them.
constexpr int kMostPlannedUnits = 150;

class ArmyProfile {
 public:
  explicit ArmyProfile(const Seat& seat);

  [[nodiscard]] bool is_massed() const { return stride_ > 1; }
  // Of a massed army, only one unit in so many is looked at.
  [[nodiscard]] int stride() const { return stride_; }
  // An army with loose squads, machine guns, mortars or vehicles spreads out and takes cover. Any
  // other forms a line.
  [[nodiscard]] bool is_in_open_order() const { return open_order_; }
  // In inches, between neighbours. An army that would fill its front closes up.
  [[nodiscard]] double interval() const { return interval_; }
  [[nodiscard]] bool has_room_to_spread() const { return has_room_; }

  [[nodiscard]] Duty duty_of(UnitId id) const;
  // That of most of its units.
  [[nodiscard]] Duty duty_of(GroupId id) const;
  // A dummy passes for foot.
  [[nodiscard]] Duty duty_of(Choice choice) const;

 private:
  const Seat& seat_;
  int stride_ = 1;
  Base widest_foot_;
  bool open_order_ = false;
  bool has_room_ = false;
  double interval_ = 0;
};

}  // namespace embattle
