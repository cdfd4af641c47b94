// The pieces that players have laid, and those that they still may.
#pragma once

#include <string>
#include <vector>

#include "state/state.hpp"

namespace embattle {

inline const Layable& layable_of(const State& state, PieceCopy copy) {
  return state.scenario->layables[copy.piece];
}

inline bool bars_bases(const Layable& piece) {
  return piece.kind == PieceKind::terrain && bars_bases(piece.feature.kind);
}

inline bool may_lay(const State& state, Side side, const Layable& piece) {
  return state.bindings.hold(piece.when) && (!piece.who || state.bindings.roles[piece.who] == side);
}

inline bool is_visible_to(Side side, const Laid& laid) {
  return !laid.removed && (laid.side == side || laid.known_as > 0);
}
// As that side knows it.
inline PieceCopy copy_known_to(Side side, const Laid& laid) {
  return {laid.copy.piece, laid.side == side ? laid.copy.number : laid.known_as};
}

// Each side has its own copies of a hidden piece, and `side` says whose is meant. It knows the tags
// that it has rolled for those, and all that were rolled for any other piece.
bool copy_answers_to(const State& state, Side side, PieceCopy copy, Tag tag);
bool laid_answers_to(const State& state, Side asker, const Laid& laid, Tag tag);
// Null if it has not been laid.
const Laid* find_laid(const State& state, Side side, PieceCopy copy);

// A base or a point; or, for terrain, its convex parts.
std::vector<Footprint> footprints_of(const Layable& piece, const Pose& pose);
// The true outline of a piece of terrain.
inline Region region_of(const Layable& piece, const Pose& pose) {
  return Region({posed(piece.patch, pose)});
}
// The side's own works that hold all of these bases; seen ones, if there is a choice.
const Laid* works_holding(const State& state, Side side, const Bases& bases);

}  // namespace embattle
