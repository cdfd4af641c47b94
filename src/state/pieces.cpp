#include "state/pieces.hpp"

#include "geometry/nearness.hpp"

namespace embattle {

bool copy_answers_to(const State& state, Side side, PieceCopy copy, Tag tag) {
  return has(layable_of(state, copy).tags, tag) ||
         std::any_of(state.piece_tags.begin(), state.piece_tags.end(), [&](const PieceTag& given) {
           return given.tag == tag && given.copy.piece == copy.piece &&
                  given.copy.number == copy.number && given.side.value_or(side) == side;
         });
}

bool laid_answers_to(const State& state, Side asker, const Laid& laid, Tag tag) {
  const Layable& piece = layable_of(state, laid.copy);
  return piece.hidden && laid.side != asker ? has(piece.tags, tag)
                                            : copy_answers_to(state, laid.side, laid.copy, tag);
}

const Laid* find_laid(const State& state, Side side, PieceCopy copy) {
  for (const Laid& laid : state.laid) {
    if (laid.copy.piece == copy.piece && laid.copy.number == copy.number &&
        (laid.side == side || !layable_of(state, copy).hidden)) {
      return &laid;
    }
  }
  return nullptr;
}

std::vector<Footprint> footprints_of(const Layable& piece, const Pose& pose) {
  const auto placed = [&](Point p) { return pose.at + turned(p.x, p.y, pose.facing); };
  std::vector<Footprint> footprints;
  footprints.reserve(std::max<std::size_t>(piece.parts.size(), 1));
  if (piece.kind != PieceKind::terrain) {
    footprints.emplace_back(piece.base, pose);
  } else if (piece.parts.empty()) {
    const Length across = 2 * piece.patch.circle.radius;
    footprints.emplace_back(Base{BaseShape::round, across, across},
                            Pose{placed(piece.patch.circle.centre), 0});
  }
  for (Polygon part : piece.parts) {
    for (Point& corner : part) corner = placed(corner);
    footprints.emplace_back(part);
  }
  return footprints;
}

const Laid* works_holding(const State& state, Side side, const Bases& bases) {
  const Laid* found = nullptr;
  for (const Laid& laid : state.laid) {
    const Layable& piece = layable_of(state, laid.copy);
    if (laid.side != side || laid.removed || piece.kind != PieceKind::works) continue;
    const Footprint works(piece.base, laid.pose);
    const bool holds = std::all_of(bases.begin(), bases.end(),
                                   [&](const Footprint& base) { return lies_in(base, works); });
    if (holds && (found == nullptr || laid.known_as > 0)) found = &laid;
  }
  return found;
}

}  // namespace embattle
