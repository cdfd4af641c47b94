#include "rules/pieces.hpp"

#include <algorithm>
#include <tuple>

#include "rules/battle.hpp"

namespace embattle {
namespace {

using What = events::PieceEvent::What;

void tell_of(const State& state, const Laid& laid, What what, Sink sink) {
  int number = 0;
  for (const Objective& objective : state.objectives) {
    if (objective.laid == &laid - state.laid.data()) number = objective.number;
  }
  sink.emit(laid.known_as > 0 ? kForAll : laid.side,
            events::PieceEvent{what, laid.side, laid.copy, laid.known_as, laid.pose,
                               laid.known_as == 0, number});
}

// The enemy numbers them as he sees them, so a number tells him nothing of the others.
void show(State& state, Laid& laid, Sink sink) {
  if (laid.known_as > 0) return;
  laid.known_as =
      1 +
      static_cast<int>(std::count_if(state.laid.begin(), state.laid.end(), [&](const Laid& other) {
        return other.copy.piece == laid.copy.piece && other.side == laid.side && other.known_as > 0;
      }));
  tell_of(state, laid, What::revealed, sink);
}

void add_terrain(State& state, const Laid& laid) {
  const Layable& piece = layable_of(state, laid.copy);
  Feature feature = piece.feature;
  feature.name = name_of(*state.scenario, laid.copy);
  feature.region = region_of(piece, laid.pose);
  feature.laid_by = laid.side;
  for (const PieceTag& given : state.piece_tags) {
    if (given.copy.piece == laid.copy.piece && given.copy.number == laid.copy.number)
      feature.tags.push_back(given.tag);
  }
  auto ground = std::make_shared<Ground>(state.ground());
  ground->add(std::move(feature));
  state.changed_ground = std::move(ground);
}

void remove_terrain(State& state, const Laid& laid) {
  auto ground = std::make_shared<Ground>();
  for (const Feature& feature : state.ground().features) {
    if (!feature.laid_by || feature.name != name_of(*state.scenario, laid.copy))
      ground->add(feature);
  }
  state.changed_ground = std::move(ground);
}

template <typename Named>
bool is_named(const Laid& laid, const Named& action) {
  return !laid.removed && laid.copy.piece == action.copy.piece &&
         laid.copy.number == action.copy.number && action.owner.value_or(laid.side) == laid.side;
}

// The amount says whether the fault is that both sides have such a piece.
template <typename Named>
Objection check_laid(const State& state, const Named& action) {
  if (const Objection objection = check_battle_is_on(state)) return objection;
  const auto count = std::count_if(state.laid.begin(), state.laid.end(),
                                   [&](const Laid& laid) { return is_named(laid, action); });
  if (count != 1) return Refusal(Reason::unknown_piece, "", count);
  return kLegal;
}

template <typename Named>
Laid& laid_named(State& state, const Named& action) {
  return *std::find_if(state.laid.begin(), state.laid.end(),
                       [&](const Laid& laid) { return is_named(laid, action); });
}

}  // namespace

void put_piece(State& state, Side side, PieceCopy copy, const Pose& pose, Sink sink) {
  const Layable& piece = layable_of(state, copy);
  state.laid.push_back(
      {copy, side, piece.hidden ? 0 : copy.number, pose, false, state.cursor.step});
  if (piece.kind == PieceKind::terrain) add_terrain(state, state.laid.back());
  if (piece.kind == PieceKind::objective) {
    Objective objective;
    objective.number = last_objective_number(state) + 1;
    objective.at = pose.at;
    objective.laid = static_cast<int>(state.laid.size()) - 1;
    state.objectives.push_back(objective);
  }
  tell_of(state, state.laid.back(), What::laid, sink);
  for (const UnitId id : piece.hidden ? state.army(side).units : IdRange<UnitId>()) {
    if (state.units[id].status == Status::placed && state.units[id].seen)
      show_works_under(state, id, sink);
  }
}

// Several are shown from west to east, since the order in which they were laid is a secret.
void show_works_under(State& state, UnitId id, Sink sink) {
  std::vector<Laid*> under;
  for (Laid& laid : state.laid) {
    const Layable& piece = layable_of(state, laid.copy);
    if (laid.known_as > 0 || laid.removed || laid.side != state.unit(id).side ||
        piece.kind != PieceKind::works)
      continue;
    const Footprint works(piece.base, laid.pose);
    if (any_base(state, id, [&](const Footprint& base) { return overlaps(base, works); }))
      under.push_back(&laid);
  }
  const auto key = [](const Laid* laid) {
    return std::tuple(laid->pose.at.x, laid->pose.at.y, laid->pose.facing, laid->copy.piece.index,
                      laid->copy.number);
  };
  std::sort(under.begin(), under.end(),
            [&](const Laid* a, const Laid* b) { return key(a) < key(b); });
  for (Laid* laid : under) show(state, *laid, sink);
}

Objection check(const State& state, const SpotLaid& action) { return check_laid(state, action); }

void apply(State& state, const SpotLaid& action, Sink sink) {
  show(state, laid_named(state, action), sink);
}

Objection check(const State& state, const RemoveLaid& action) { return check_laid(state, action); }

void apply(State& state, const RemoveLaid& action, Sink sink) {
  Laid& laid = laid_named(state, action);
  tell_of(state, laid, What::removed, sink);
  laid.removed = true;
  if (layable_of(state, laid.copy).kind == PieceKind::terrain) remove_terrain(state, laid);
  const auto is_it = [&](const Objective& objective) {
    return objective.laid == &laid - state.laid.data();
  };
  state.objectives.erase(std::remove_if(state.objectives.begin(), state.objectives.end(), is_it),
                         state.objectives.end());
}

}  // namespace embattle
