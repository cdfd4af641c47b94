#include "bots/planner/scouting.hpp"

#include <cmath>

#include "bots/planner/battlefield.hpp"
#include "game/sampling.hpp"

namespace embattle {
namespace {

constexpr int kLooks = 24;

// In inches: ground gained, nearness to an objective, height and cover.
double worth_of(const Battlefield& field, const std::vector<Station>& objectives, Point at) {
  const Station station = field.station_of(at);
  const Footing footing = field.footing_at(at);
  double nearest = objectives.empty() ? 0 : field.inches(kFarthest);
  for (const Station goal : objectives) nearest = std::min(nearest, gap_between(goal, station));
  return -std::abs(station.ahead) - 0.7 * nearest + 2 * std::sqrt(footing.level) +
         (footing.cover ? 2 : 0);
}

// Astride a hedge, or on a friend's toes.
double awkwardness_of(const Battlefield& field, UnitOrBlind mover, Point at) {
  const Seat& seat = field.seat;
  const Pose& now = seat.pose_of(mover);
  const Base& base =
      mover.unit ? seat.base_of(Choice::of(mover.unit)) : seat.deployment().blind_base;
  double faults = field.straddled_by(base, {at, now.facing}).fence ? 4 : 0;
  for (const Stand& stand : field.friends) {
    const double gap =
        field.inches(distance(stand.at, at) - base.frontage / 2) - stand.frontage / 2;
    faults += stand.at == now.at ? 0 : std::max(0.0, 1 - gap);
  }
  return faults;
}

std::optional<Move> best_move(const Battlefield& field, const std::vector<Station>& objectives,
                              UnitOrBlind mover, Length allowance, BotRng& rng) {
  const Seat& seat = field.seat;
  const Pose from = seat.pose_of(mover);
  std::optional<Move> best;
  double most = worth_of(field, objectives, from.at) - awkwardness_of(field, mover, from.at) + 0.25;
  const auto consider = [&](Point to) {
    const Move move{seat.side(), mover, to, std::nullopt};
    double worth = worth_of(field, objectives, to);
    if (worth > most) worth -= awkwardness_of(field, mover, to);
    if (worth > most && !seat.check(move)) {
      best = move;
      most = worth;
    }
    return false;
  };
  for (const Facing aside : {0, 300, 3300, 600, 3000}) {
    for (const Length quarters : {4, 3, 2, 1}) {
      const Length reach = std::max<Length>(allowance * quarters / 4 - (aside == 0 ? 0 : kStep), 0);
      consider(nearest_step(from.at + turned(0, reach, (from.facing + aside) % kFullTurn)));
    }
  }
  sample(seat.bounds(mover), kLooks, rng, consider);
  return best;
}

}  // namespace

// A redeployment, which has no limit, is left alone: the line already stands where it was wanted.
Action scout(const Seat& seat, BotRng& rng) {
  const ArmyProfile profile(seat);
  const Battlefield field(seat, profile, front_for(seat, seat.table().box(), 0.5));
  std::vector<Station> objectives;
  for (const KnownObjective& objective : seat.objectives())
    objectives.push_back(field.station_of(objective.at));
  for (const UnitOrBlind mover : seat.movers()) {
    const auto allowance = seat.allowance(mover);
    if (const auto move =
            allowance ? best_move(field, objectives, mover, *allowance, rng) : std::nullopt)
      return *move;
  }
  return Done{seat.side()};
}

}  // namespace embattle
