#include "bots/planner/massing.hpp"

#include <cmath>

#include "bots/planner/battle_plan.hpp"

namespace embattle {
namespace {

constexpr int kMostProbes = 600;

// In inches.
struct Ranks {
  double left;
  double right;
  double interval;
  double depth;  // of all the ranks
};

// As few ranks, and as loose, as leave room for the whole of a player's army.
Ranks ranks_for(const Battlefield& field, Choice choice, Box ground) {
  const Seat& seat = field.seat;
  const IdRange<UnitId> units = seat.own_army().units;
  double count = 0;
  double frontages = 0;
  double depths = 0;
  for (int i = 0; i < units.count; i += field.profile.stride()) {
    const UnitId id = units.nth(i);
    if (seat.own_state(id).status > Status::placed ||
        seat.own_unit(id).player != seat.own_unit(choice.unit).player)
      continue;
    ++count;
    frontages += field.inches(seat.base_of(Choice::of(id)).frontage);
    depths += field.inches(seat.base_of(Choice::of(id)).depth);
  }
  const auto [left, right] = frontage_for(field, choice, ground);
  const Extent extent = field.extent_of(ground);
  const double room = std::min(extent.high.ahead, 0.0) - extent.low.ahead;
  const double depth = depths / std::max(count, 1.0);
  Ranks ranks{};
  for (const double interval : {0.5, 0.25, 0.1, 0.002}) {
    const double length = (frontages + count * interval) * field.profile.stride();
    const double many = std::ceil(1.1 * length / (right - left));
    const double margin = interval < 0.1 ? 0 : (right - left - length / std::max(many, 1.0)) / 2;
    ranks = {left + margin, right, interval, many * (depth + interval) + 0.01};
    if (ranks.depth < 0.75 * room) break;
  }
  return ranks;
}

std::optional<UnitId> unit_before(const Seat& seat, UnitId own) {
  const IdRange<UnitId> units = seat.own_army().units;
  for (int i = own.index - units.first; i-- > 0;) {
    const Unit& unit = seat.own_unit(units.nth(i));
    if (unit.player != seat.own_unit(own).player) break;
    if (seat.own_state(units.nth(i)).status == Status::placed && !unit.at && !unit.is_static)
      return units.nth(i);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Place> draw_up(const Seat& seat, const ArmyProfile& profile, Choice choice) {
  const IdRange<UnitId> units = seat.own_army().units;
  const Front front = front_for(seat, hull_of(seat.bounds(choice, seat.facing())),
                                (choice.unit.index - units.first + 0.5) / units.count);
  const Battlefield field(seat, profile, front);
  const Box ground = hull_of(seat.bounds(choice, front.heading));
  if (is_empty(ground)) return std::nullopt;
  const Ranks ranks = ranks_for(field, choice, ground);
  const Extent extent = field.extent_of(ground);
  const double frontage = field.inches(seat.base_of(choice).frontage);
  const double depth = field.inches(seat.base_of(choice).depth);
  const double limit = front.post ? field.station_of(*front.post).ahead : -1 - depth / 2;
  const double first_file = std::max(ranks.left + frontage / 2, extent.low.right);
  const double last_file = std::min(ranks.right - frontage / 2, extent.high.right);

  Station next{first_file, 0};
  double head = field.foremost(choice, ground, next.right, limit);
  double passed = 0;  // the depth of the ranks that have reached the right
  double file_width = frontage;
  next.ahead = head;
  if (const auto before = unit_before(seat, choice.unit)) {
    const Base& base = seat.base_of(Choice::of(*before));
    const Station last = field.station_of(seat.own_state(*before).pose.at);
    head = field.foremost(choice, ground, last.right, limit);
    passed = ranks.depth * std::floor(std::max(head - last.ahead + 0.02, 0.0) / ranks.depth);
    file_width = field.inches(base.frontage);
    next = {last.right, last.ahead - (field.inches(base.depth) + depth) / 2 - ranks.interval};
  }
  for (int probes = 0, full_files = 0; probes < kMostProbes; ++probes) {
    if (head - next.ahead + depth > passed + ranks.depth || next.ahead < extent.low.ahead) {
      // It strides on ever faster past files that are full.
      next.right += (file_width + frontage) / 2 + ranks.interval +
                    (frontage + ranks.interval) * std::floor(full_files++ / 4.0);
      file_width = frontage;
      if (next.right > last_file) {
        next.right = first_file;
        passed += ranks.depth;
      }
      head = field.foremost(choice, ground, next.right, limit);
      next.ahead = head - passed;
      if (passed > extent.high.ahead - extent.low.ahead) break;
    }
    const Pose pose{field.point_of(next), front.heading};
    if (seat.fits(choice, pose)) return Place{seat.side(), choice, pose.at, pose.facing};
    next.ahead -= depth + ranks.interval;
  }
  return std::nullopt;
}

}  // namespace embattle
