// Where an action would leave a unit or a blind, and what every such action asks of that.
#pragma once

#include <vector>

#include "state/squads.hpp"
#include "where/where.hpp"

namespace embattle {

struct Stance {
  Pose pose;
  std::vector<Point> models;  // none for one base
};

// As one block, if it has many models. No id stands for a blind.
inline Stance stance_at(const State& state, UnitId id, const Pose& pose) {
  if (state.squad(id) == nullptr) return {pose, {}};
  return {pose, block_at(state, id, pose)};
}

// A point for each model, if any are given.
Objection check_points(const State& state, UnitOrBlind piece, const std::vector<Point>& models);
// These take an action that has passed that. Where it gives each model's point, the unit stands at
// their middle; unless they are just where its `at` or `to` alone would have put them.
Stance stance_of(const State& state, const Place& action);
Stance stance_of(const State& state, const Move& action);

// What a choice goes down as. A blind has no number yet.
inline UnitOrBlind piece_of(Choice choice) {
  return choice.mode == Mode::blind ? UnitOrBlind{{}, -1} : UnitOrBlind{choice.unit};
}

template <typename Use>
auto with_models(const State& state, UnitId id, const Stance& stance, Use use) {
  const ModelFootprints models(state, id, stance.models, stance.pose);
  return use(models.bases());
}

// Returns `use(bases)`.
template <typename Use>
auto with_bases(const State& state, UnitOrBlind piece, const Stance& stance, Use use) {
  if (!stance.models.empty()) return with_models(state, piece.unit, stance, use);
  const Footprint base(state.base_of(piece), stance.pose);
  return use(Bases(base));
}

void take_stance(State& state, UnitId id, const Stance& stance);

// Null if it has no player.
const Where* players_where(const State& state, const Subject& subject);
// The `where` of the step under way, and that of the subject's player.
Objection check_in_step(const State& state, const Subject& subject, const Bases& bases);
Bounds bounds_in_step(const State& state, const Subject& subject, Reach reach);

}  // namespace embattle
