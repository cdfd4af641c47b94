#include "game/drag.hpp"

#include <utility>

#include "game/nearest.hpp"
#include "game/tracing.hpp"
#include "rules/battle.hpp"
#include "state/pieces.hpp"

namespace embattle {
namespace {

void shift_action(Action& action, Point by) {
  const auto shift = [&](Point& at, std::vector<Point>& models) {
    at = at + by;
    for (Point& model : models) model = model + by;
  };
  if (auto* place = std::get_if<Place>(&action)) shift(place->at, place->models);
  if (auto* move = std::get_if<Move>(&action)) shift(move->to, move->models);
  if (auto* lay = std::get_if<Lay>(&action)) lay->at = lay->at + by;
  if (auto* card = std::get_if<PlaceObjective>(&action)) card->at = card->at + by;
}

Posed posed_in(const State& state, const Subject& subject, UnitOrBlind piece,
               const Stance& stance) {
  return with_bases(state, piece, stance, [&](const Bases& bases) {
    return Posed{subject, {bases.begin(), bases.end()}, bases.at};
  });
}

}  // namespace

bool may_be_dragged(const Action& action) {
  const Verb verb = verb_of(action);
  return verb == Verb::place || verb == Verb::lay || verb == Verb::move ||
         verb == Verb::place_objective;
}

Objection check_drag(const State& state, const Action& action) {
  if (const auto* place = std::get_if<Place>(&action))
    return check_choice(state, place->side, place->choice);
  if (const auto* move = std::get_if<Move>(&action))
    return check_may_move(state, move->side, move->piece);
  if (const auto* lay = std::get_if<Lay>(&action)) return check_copy(state, *lay);
  const auto& card = std::get<PlaceObjective>(action);
  if (const Objection objection = check_placer(state, card.side)) return objection;
  return takes_a_point(card.site) ? check_site_allowed(state, card.site) : check_site(state, card);
}

Objection check_count_of_models(const State& state, const Action& action) {
  if (const auto* place = std::get_if<Place>(&action))
    return check_points(state, piece_of(place->choice), place->models);
  const auto* move = std::get_if<Move>(&action);
  return move != nullptr ? check_points(state, move->piece, move->models) : kLegal;
}

Posed posed_by(const State& state, const Action& action) {
  if (const auto* place = std::get_if<Place>(&action)) {
    return posed_in(state, {place->side, place->choice, {}}, piece_of(place->choice),
                    stance_of(state, *place));
  }
  if (const auto* move = std::get_if<Move>(&action)) {
    return posed_in(state, subject_of(state, move->side, move->piece), move->piece,
                    stance_of(state, *move));
  }
  if (const auto* card = std::get_if<PlaceObjective>(&action)) {
    const Point at = point_of(state, *card);
    return {{card->side, {}, {}}, {Footprint({BaseShape::round, 0, 0}, {at, 0})}, at};
  }
  const Lay& lay = std::get<Lay>(action);
  const PieceCopy copy = copy_meant(state, lay);
  return {subject_of(state, lay.side, copy),
          footprints_of(layable_of(state, copy), {lay.at, facing_of(state, lay)}), lay.at};
}

Objection check_given_models(const State& state, const Action& action) {
  if (const auto* place = std::get_if<Place>(&action);
      place != nullptr && place->models.size() > 1) {
    return check_models(state, place->choice.unit, posed_by(state, action).bases(),
                        stance_of(state, *place).pose.facing);
  }
  const auto* move = std::get_if<Move>(&action);
  if (move == nullptr || move->models.empty()) return kLegal;
  return check_moved_models(state, move->piece.unit, posed_by(state, action).bases(),
                            stance_of(state, *move).pose.facing);
}

Drag::Drag(const Seat& seat, Action action)
    : state_(seat.state()),
      action_(std::move(action)),
      wanted_(posed_by(state_, action_).at),
      posed_(posed_by(state_, at({0, 0}))) {}

std::optional<Point> Drag::nearest() const {
  if (fits(wanted_)) return wanted_;
  return nearest_legal(
      wanted_, hull_of(bounds()), [&](Box box) { return contours(box); },
      [&](Point point) { return fits(point); });
}

std::vector<Polygon> Drag::outline() const {
  const Bounds all = bounds();
  const Box box = hull_of(all);
  if (is_empty(box)) return {};
  std::vector<Polygon> rings = trace(box, contours(box), [&](Point point) { return fits(point); });
  // So a reserve's own edge comes before its flank.
  std::vector<Polygon> ordered;
  for (const bool first : {true, false}) {
    for (Polygon& ring : rings) {
      if (!ring.empty() && contains(all[0], ring[0]) == first)
        ordered.push_back(std::exchange(ring, {}));
    }
  }
  return ordered;
}

Action Drag::at(Point point) const {
  Action moved = action_;
  shift_action(moved, point - wanted_);
  return moved;
}

bool Drag::fits(Point point) const {
  if (verb_of(action_) == Verb::place_objective)
    return !check_spot(state_, std::get<PlaceObjective>(at(point)));
  const auto* place = std::get_if<Place>(&action_);
  if (place == nullptr) return !check_action(state_, at(point));
  if (!place->models.empty()) {
    return !check_position(state_, place->side, place->choice,
                           stance_of(state_, std::get<Place>(at(point))));
  }
  const Facing facing = place->facing ? *place->facing : facing_the_enemy(state_, place->side);
  return !check_position(state_, place->side, place->choice, Pose{point, facing});
}

Bounds Drag::bounds() const {
  const Subject& subject = posed_.subject;
  if (const auto* place = std::get_if<Place>(&action_)) {
    if (!place->models.empty())
      return placing_bounds(state_, subject.side, subject.choice, Reach(posed_.bases()));
    return placing_bounds(state_, subject.side, subject.choice,
                          stance_of(state_, *place).pose.facing);
  }
  if (const auto* lay = std::get_if<Lay>(&action_))
    return laying_bounds(state_, subject.side, subject.copy, facing_of(state_, *lay));
  const auto* card = std::get_if<PlaceObjective>(&action_);
  if (card == nullptr) return bounds_of_move();
  Box all = kNowhere;
  for (const Box box : site_bounds(state_, card->site)) all = hull_of({all, box});
  return {all, kNowhere};
}

Bounds Drag::bounds_of_move() const {
  const Box whole = box_around(posed_.bases());
  const Box table = state_.table().box();
  Box box{table.low - whole.low, table.high - whole.high};
  if (state_.in_battle()) return {is_empty(box) ? kNowhere : on_steps(box), kNowhere};
  Bounds all = bounds_in_step(state_, posed_.subject, Reach(posed_.bases()));
  for (const Circle leash : leashes()) {
    if (!is_empty(box)) box = shared(box, around(leash.centre, leash.radius));
  }
  narrow(all, {is_empty(box) ? kNowhere : on_steps(box), kNowhere});
  return all;
}

// For a move in a step: the circles that hold the point if each model keeps within its allowance.
std::vector<Circle> Drag::leashes() const {
  const auto* move = std::get_if<Move>(&action_);
  if (move == nullptr || state_.in_battle()) return {};
  const std::optional<Length> allowance = move_allowance(state_, move->side, move->piece);
  if (!allowance) return {};
  std::vector<Point> starts = points_of_models(state_, move->piece.unit);
  if (starts.empty()) starts.push_back(state_.pose_of(move->side, move->piece).at);
  std::vector<Circle> circles;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const Point centre = starts[i] - posed_.footprints[i].centre();
    if (circles.empty() || circles.back().centre != centre) circles.push_back({centre, *allowance});
  }
  return circles;
}

std::vector<Contour> Drag::contours(Box box) const {
  if (const auto* card = std::get_if<PlaceObjective>(&action_))
    return {{site_borders(state_, card->site), nullptr}};
  const Subject& subject = posed_.subject;
  const Verb verb = verb_of(action_);
  std::vector<const Where*> wheres;
  if (!state_.in_battle()) {
    wheres.push_back(state_.due.where);
    if (const Where* own = verb == Verb::lay ? nullptr : players_where(state_, subject))
      wheres.push_back(own);
  } else if (verb == Verb::place) {
    wheres.push_back(&where_for(state_, subject.choice));
  }
  std::vector<Contour> list = embattle::contours(state_, wheres, subject, posed_.footprints, box);
  for (const Circle leash : leashes()) {
    Contour& contour = list.emplace_back();
    add_curves(contour.curves, leash);
    contour.rules_out = [leash](Point point) {
      return compare_distance(point, leash.centre, leash.radius) > 0;
    };
  }
  return list;
}

}  // namespace embattle
