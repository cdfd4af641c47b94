#include "rules/stance.hpp"

#include "state/attachments.hpp"

namespace embattle {
namespace {

// `usual` is where the models would stand for the pose.
Stance squad_stance(const Pose& pose, const std::vector<Point>& given, std::vector<Point> usual) {
  if (given.empty() || given == usual) return {pose, std::move(usual)};
  return {{middle_of(given), pose.facing}, given};
}

Stance lone_stance(const Pose& pose, const std::vector<Point>& given) {
  return {{given.empty() ? pose.at : given.front(), pose.facing}, {}};
}

}  // namespace

Objection check_points(const State& state, UnitOrBlind piece, const std::vector<Point>& models) {
  if (models.empty()) return kLegal;
  const int count = piece.is_blind() ? 1 : count_models(state, piece.unit);
  if (models.size() == static_cast<std::size_t>(count)) return kLegal;
  return Refusal(Reason::wrong_models, "", static_cast<int>(models.size()), count);
}

Stance stance_of(const State& state, const Place& action) {
  const Pose pose{action.at, action.facing ? *action.facing : facing_the_enemy(state, action.side)};
  const UnitId id = action.choice.unit;
  if (state.squad(id) == nullptr) return lone_stance(pose, action.models);
  return squad_stance(pose, action.models, block_at(state, id, pose));
}

Stance stance_of(const State& state, const Move& action) {
  const Pose pose{action.to,
                  action.facing.value_or(state.pose_of(action.side, action.piece).facing)};
  const UnitId id = action.piece.unit;
  if (state.squad(id) == nullptr) return lone_stance(pose, action.models);
  return squad_stance(pose, action.models, carried_to(state, id, pose));
}

void take_stance(State& state, UnitId id, const Stance& stance) {
  state.units[id].pose = stance.pose;
  for (std::size_t i = 0; i < stance.models.size(); ++i)
    state.squads[id].models[i].at = stance.models[i];
}

// A blind is its first unit's player's. A dummy is nobody's.
const Where* players_where(const State& state, const Subject& subject) {
  const std::vector<Player>& players = state.army(subject.side).players;
  const Choice& choice = subject.choice;
  if (players.empty() || choice.dummy) return nullptr;
  const UnitId unit = choice.unit ? choice.unit : state.group(choice.group).units.front();
  return &players[static_cast<std::size_t>(state.unit(unit).player)].where;
}

Objection check_in_step(const State& state, const Subject& subject, const Bases& bases) {
  if (const Objection objection = check(state, *state.due.where, subject, bases)) return objection;
  const Where* own = players_where(state, subject);
  return own != nullptr ? check(state, *own, subject, bases) : kLegal;
}

Bounds bounds_in_step(const State& state, const Subject& subject, Reach reach) {
  Bounds all = bounds(state, *state.due.where, subject, reach);
  if (const Where* own = players_where(state, subject))
    narrow(all, bounds(state, *own, subject, reach));
  return all;
}

}  // namespace embattle
