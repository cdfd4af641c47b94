#include "bots/battle_plan.hpp"

#include <cmath>

namespace embattle {
namespace {

class Mean {
 public:
  void add(Station station) {
    sum_ = {sum_.right + station.right, sum_.ahead + station.ahead};
    ++count_;
  }
  [[nodiscard]] double count() const { return count_; }
  [[nodiscard]] Station value() const { return {sum_.right / count_, sum_.ahead / count_}; }

 private:
  Station sum_{0, 0};
  double count_ = 0;
};

double blend(double from, double to, double share) { return from + (to - from) * share; }

double line_width(const Field& field) {
  double width = 0;
  for (const UnitId id : field.seat.own_army().units) {
    const Unit& unit = field.seat.own_unit(id);
    const Role role = field.role_of(unit);
    const Status status = field.seat.own_state(id).status;
    if ((role == Role::foot || role == Role::guns || role == Role::light_foot) &&
        status <= Status::placed) {
      width += field.inches(field.seat.base_of(Choice::of(id)).frontage) +
               (field.is_modern() ? 1.5 : 0.5);
    }
  }
  return width;
}

// The marker that matters most: one to hold if there is any, and else one to take.
std::optional<KnownObjective> prize_of(const Seat& seat) {
  std::optional<KnownObjective> prize;
  const auto worth = [&](const KnownObjective& one) {
    return std::pair{one.holder == seat.side(), one.value.value_or(0)};
  };
  for (const KnownObjective& objective : seat.objectives()) {
    if (!prize || worth(*prize) < worth(objective)) prize = objective;
  }
  return prize;
}

}  // namespace

BattlePlan plan_for(const Field& field, Whim& whim) {
  const Seat& seat = field.seat;
  const Region* zone = seat.zone(seat.side());
  const Box ground = shared(zone != nullptr ? zone->bounds() : seat.table().half(seat.own().edge),
                            seat.table().box());
  const Station a = field.station_of(ground.low);
  const Station b = field.station_of(ground.high);
  BattlePlan plan{{}, 0, std::min(a.right, b.right), std::max(a.right, b.right)};
  const double span = plan.right_end - plan.left_end;
  const double front = std::max(a.ahead, b.ahead);
  plan.half_width = std::min(line_width(field) / 2, 0.36 * span);

  // With no zone between the armies, a line stands back from the enemy's half.
  plan.centre = {
      plan.left_end + span * (0.5 + 0.12 * wobble(whim)),
      zone != nullptr ? front - 2.5 + wobble(whim) * 0.5 : front - 5 + 1.5 * wobble(whim)};
  if (const auto prize = prize_of(seat)) {
    const Station station = field.station_of(prize->at);
    plan.centre.right =
        blend(plan.centre.right, station.right, prize->holder == seat.side() ? 0.6 : 0.4);
    if (prize->holder == seat.side() && station.ahead > front - 10)
      plan.centre.ahead = std::min(plan.centre.ahead, station.ahead + 4);
  }
  if (field.commander) {
    plan.centre.right = blend(plan.centre.right, field.commander->station.right, 0.7);
    plan.centre.ahead = std::clamp(field.commander->station.ahead + 3.5, plan.centre.ahead - 5,
                                   std::min(plan.centre.ahead + 1.5, front - 1));
  }
  Mean line;
  for (const Stand& stand : field.friends) {
    if (stand.role != Role::foot) continue;
    if (line.count() == 0 || stand.station.ahead > plan.centre.ahead)
      plan.centre.ahead = stand.station.ahead;
    line.add(stand.station);
  }
  if (line.count() > 0) plan.centre.right = blend(plan.centre.right, line.value().right, 0.5);

  // The more of the enemy's army is down, the more the line shifts to face it.
  Mean enemy;
  for (const Stand& stand : field.enemies) {
    if (stand.station.ahead > front) enemy.add(stand.station);
  }
  if (enemy.count() > 0) {
    plan.centre.right =
        blend(plan.centre.right, enemy.value().right, 0.6 * enemy.count() / (enemy.count() + 3));
  }
  const double margin = std::min(plan.half_width + 5, span / 2);
  plan.centre.right =
      std::max(std::min(plan.centre.right, plan.right_end - margin), plan.left_end + margin);
  return plan;
}

Station post_for(const Field& field, const BattlePlan& plan, Role role, Whim& whim) {
  const Station centre = plan.centre;
  // Positive where the right has more need of one of these than the left: fewer of ours, or more
  // of the enemy's.
  double need = 0.5 * wobble(whim);
  double left = centre.right - plan.half_width;
  double right = centre.right + plan.half_width;
  for (const Stand& stand : field.friends) {
    if (stand.role == role) need += stand.station.right < centre.right ? 1 : -1;
    if (stand.role != Role::foot && stand.role != Role::guns) continue;
    left = std::min(left, stand.station.right - stand.frontage / 2);
    right = std::max(right, stand.station.right + stand.frontage / 2);
  }
  for (const Stand& stand : field.enemies) {
    if (stand.role == Role::horse && role == Role::horse)
      need += stand.station.right < centre.right ? -0.8 : 0.8;
  }
  const double way = need > 0 ? 1 : -1;
  switch (role) {
    case Role::commander: return {centre.right, centre.ahead - 3.5};
    case Role::foot: return centre;
    case Role::guns: return {centre.right + way * plan.half_width * 0.5, centre.ahead};
    case Role::support: return {centre.right + way * 3, centre.ahead - 5};
    case Role::light_foot: return {centre.right + way * plan.half_width * 0.9, centre.ahead};
    case Role::garrison: return {centre.right, centre.ahead - 7};
    case Role::horse:
    case Role::decoy: break;
  }
  return {std::clamp(way > 0 ? right + 3 : left - 3, plan.left_end, plan.right_end),
          centre.ahead - 2};
}

}  // namespace embattle
