#include "bots/planner/pieces.hpp"

#include <cmath>

#include "bots/laying.hpp"
#include "bots/planner/battlefield.hpp"
#include "game/sampling.hpp"

namespace embattle {
namespace {

// What is wrong with each place for one piece, in inches.
class PlaceFaults {
 public:
  PlaceFaults(const Seat& seat, const Layable& piece, BotRng& rng)
      : seat_(seat),
        piece_(piece),
        profile_(seat),
        has_edges_(seat.edge(seat.side()).has_value()),
        field_(seat, profile_,
               has_edges_ ? front_for(seat, seat.table().box(), 0.5 + wobble(rng) / 2)
                          : Front{facing_from(seat.table().first_edge), std::nullopt, true}),
        table_(field_.extent_of(seat.table().box())),
        pieces_(seat.pieces()),
        objectives_(seat.objectives()),
        radius_(radius_of(piece)),
        lane_(0.3 * table_.width() * wobble(rng)) {
    // Works and mines cover what there is to hold.
    std::vector<double> lanes;
    for (const KnownObjective& objective : objectives_) {
      const Station station = field_.station_of(objective.at);
      if (station.ahead <= 0) lanes.push_back(station.right);
    }
    const bool guards = piece.kind == PieceKind::works || piece.kind == PieceKind::token;
    if (guards && !lanes.empty()) lane_ = blend(lane_, lanes[rng.below(lanes.size())], 0.7);
  }

  [[nodiscard]] Facing heading() const { return field_.front.heading; }

  [[nodiscard]] double fault_of(Point at) const {
    const Station station = field_.station_of(at);
    const Length from_rim = -overhang(seat_.table().box(), {at, at});
    const double fault = crowding(station) + 0.25 * std::abs(station.right - lane_) +
                         1.5 * std::max(0.0, radius_ + 4 - field_.inches(from_rim));
    return fault + (has_edges_ ? disadvantage(at, station) : 0.25 * std::abs(station.ahead));
  }

 private:
  [[nodiscard]] double radius_of(const Layable& piece) const {
    if (piece.kind != PieceKind::terrain)
      return field_.inches(std::max(piece.base.frontage, piece.base.depth)) / 2;
    const Point size = piece.feature.region.bounds().high - piece.feature.region.bounds().low;
    return field_.inches(std::max(size.x, size.y)) / 2;
  }

  [[nodiscard]] double disadvantage(Point at, Station station) const {
    const double own = field_.inches(distance(at, nearest_ground_of(seat_, seat_.side(), at)));
    const double enemy =
        field_.inches(distance(at, nearest_ground_of(seat_, enemy_of(seat_.side()), at)));
    const Footing footing = field_.footing_at(at);
    // How far it is from the front of a side's own ground, in it or out.
    const double off_our_front = own > 0 ? own : depth_within(at);
    switch (piece_.kind) {
      case PieceKind::objective:
        return own - 0.5 * std::min(enemy, 30.0) + (footing.cover == (own < enemy) ? 0 : 3);
      case PieceKind::works:
        return std::max(off_our_front, station.ahead + 6) - 4 * std::sqrt(footing.level) +
               (footing.rough || footing.road ? 6 : 0);
      case PieceKind::token:
        return std::abs(off_our_front - 2) + (own > 0 ? 0 : 2) - (footing.road ? 3 : 0);
      case PieceKind::terrain: break;
    }
    const Terrain kind = piece_.feature.kind;
    if (kind == Terrain::road || kind == Terrain::field) return 0.3 * std::abs(station.ahead);
    const bool hinders = bars_bases(kind) || kind == Terrain::wetland || kind == Terrain::rough;
    return hinders ? std::abs(enemy - radius_ - 2) - 0.3 * own : std::abs(off_our_front - 1);
  }

  // How far behind the front of its own ground a point in that lies.
  [[nodiscard]] double depth_within(Point at) const {
    int behind = 0;
    for (; behind < 24; behind += 2) {
      const Point next = at + turned(0, field_.length(behind + 2), heading());
      if (nearest_ground_of(seat_, seat_.side(), next) != next) break;
    }
    return behind;
  }

  // Nothing lies on anything else of its sort, and terrain leaves lanes.
  [[nodiscard]] double crowding(Station station) const {
    double fault = 0;
    const auto keep_off = [&](Point other, double radius, double clear) {
      const double gap = gap_between(field_.station_of(other), station) - radius - radius_;
      fault += std::max(0.0, clear - gap) + 10 * std::max(0.0, -gap);
    };
    if (piece_.kind == PieceKind::objective) {
      for (const KnownObjective& objective : objectives_) keep_off(objective.at, 0, 10);
    } else if (piece_.kind == PieceKind::terrain) {
      for (const Feature& feature : seat_.terrain()) {
        const Box box = feature.region.bounds();
        const Point size = box.high - box.low;
        if (feature.kind != Terrain::road)
          keep_off(midpoint(box.low, box.high), field_.inches(std::min(size.x, size.y)) / 2, 5);
      }
    } else {
      for (const KnownPiece& other : pieces_) {
        if (other.piece->kind != PieceKind::terrain)
          keep_off(other.pose.at, radius_of(*other.piece), 1);
      }
    }
    return fault;
  }

  const Seat& seat_;
  const Layable& piece_;
  ArmyProfile profile_;
  bool has_edges_;
  Battlefield field_;
  Extent table_;
  std::vector<KnownPiece> pieces_;
  std::vector<KnownObjective> objectives_;
  double radius_;
  double lane_;  // that it would best lie in
};

}  // namespace

std::optional<Lay> lay_to_advantage(const Seat& seat, BotRng& rng) {
  constexpr int kLooks = 40;
  std::optional<Lay> best = lay_anywhere(seat, rng);
  if (!best) return best;
  const PlaceFaults faults(seat, seat.layable(best->copy), rng);
  double least = faults.fault_of(best->at) + 1;
  // The first may have had to be turned to fit, and then the others may too.
  for (const Facing facing : {faults.heading(), *best->facing}) {
    const PieceCopy copy = best->copy;
    bool found = false;
    sample(seat.bounds(copy, facing), kLooks, rng, [&](Point at) {
      const Lay lay{seat.side(), copy, at, facing};
      if (seat.check(lay)) return false;
      found = true;
      if (const double fault = faults.fault_of(at); fault < least) {
        best = lay;
        least = fault;
      }
      return false;
    });
    if (found) break;
  }
  return best;
}

}  // namespace embattle
