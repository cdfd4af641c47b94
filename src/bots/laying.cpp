#include "bots/laying.hpp"

#include <cmath>

#include "bots/sampling.hpp"

namespace embattle {

std::optional<Lay> lay_anywhere(const Seat& seat, Whim& whim) {
  std::vector<Copy> copies = seat.copies();
  if (copies.empty()) return std::nullopt;
  // It starts with any kind of piece, and takes the copies of each in order.
  const LayableId first = copies[whim.below(copies.size())].piece;
  std::stable_partition(copies.begin(), copies.end(),
                        [&](Copy copy) { return copy.piece == first; });
  const Facing ahead = seat.edge(seat.side()) ? seat.facing() : 0;
  for (const int tries : {200, 20000}) {
    std::vector<LayableId> tried;
    for (const Copy copy : copies) {
      if (tries > 200 && std::find(tried.begin(), tried.end(), copy.piece) != tried.end()) continue;
      tried.push_back(copy.piece);
      for (const Facing turn : {0, 900, 450, 1350}) {
        Lay lay{seat.side(), copy, {}, (ahead + turn) % kFullTurn};
        const auto is_legal = [&](Point at) {
          lay.at = at;
          return !seat.check(lay);
        };
        if (sample(seat.bounds(copy, *lay.facing), tries, whim, is_legal)) return lay;
      }
    }
  }
  return std::nullopt;
}

std::optional<Lay> lay_to_advantage(const Seat& seat, Whim& whim) {
  std::optional<Lay> best = lay_anywhere(seat, whim);
  if (!best || !seat.edge(seat.side())) return best;
  const Field field(seat);
  const double wanted = field.depth() / (seat.layable(best->copy).kind == PieceKind::works ? 2 : 3);
  const auto fault_of = [&](Point at) {
    const Station station = field.station_of(at);
    double fault =
        std::abs(station.ahead - wanted) + 0.2 * std::abs(station.right - field.width() / 2);
    for (const KnownPiece& other : seat.pieces())
      fault += 2 * std::max(0.0, 8 - gap_between(field.station_of(other.pose.at), station));
    return fault;
  };
  double least = fault_of(best->at);
  sample(seat.bounds(best->copy, *best->facing), 24, whim, [&](Point at) {
    const Lay lay{seat.side(), best->copy, at, best->facing};
    if (const double fault = fault_of(at); fault < least && !seat.check(lay)) {
      best = lay;
      least = fault;
    }
    return false;
  });
  return best;
}

}  // namespace embattle
