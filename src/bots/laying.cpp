#include "bots/laying.hpp"

#include <algorithm>
#include <vector>

#include "game/sampling.hpp"
#include "running/interrupt.hpp"

namespace embattle {

std::optional<Lay> lay_anywhere(const Seat& seat, BotRng& rng) {
  std::vector<PieceCopy> copies = seat.copies();
  if (copies.empty()) return std::nullopt;
  // It starts with any kind of piece, and takes the copies of each in order.
  const LayableId first = copies[rng.below(copies.size())].piece;
  const auto is_first = [&](PieceCopy copy) { return copy.piece == first; };
  std::rotate(copies.begin(), std::find_if(copies.begin(), copies.end(), is_first), copies.end());
  const Facing ahead = seat.edge(seat.side()) ? seat.facing() : 0;
  for (const int tries : {200, 20000}) {
    LayableId tried;
    for (const PieceCopy copy : copies) {
      if (tries > 200 && copy.piece == tried) continue;
      tried = copy.piece;
      for (const Facing turn : {0, 900, 450, 1350}) {
        Lay lay{seat.side(), copy, {}, (ahead + turn) % kFullTurn};
        const auto is_legal = [&](Point at) {
          stop_if_interrupted();
          lay.at = at;
          return !seat.check(lay);
        };
        if (sample(seat.bounds(copy, *lay.facing), tries, rng, is_legal)) return lay;
      }
    }
  }
  return std::nullopt;
}

}  // namespace embattle
