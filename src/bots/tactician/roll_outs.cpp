#include "bots/tactician/roll_outs.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "bots/planner.hpp"
#include "bots/tactician/candidates.hpp"
#include "game/seeded_chance.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

// In a search for the reserves' ways in, this many cost about as much as one action.
constexpr std::int64_t kPointsToAnAction = 50;

}  // namespace

RollOuts::RollOuts(const Seat& seat, const TacticianSettings& settings, int effort)
    : side_(seat.side()),
      settings_(settings),
      effort_left_(effort),
      presses_forward_(seat.decision() == Verb::lay),
      imagined_(seat) {}

void RollOuts::deal(Seed seed) {
  seed_ = seed;
  imagined_.deal(seed, dealt_);
}

std::optional<double> RollOuts::play(const Action& action) {
  if (!spend(1)) return std::nullopt;
  played_ = dealt_;
  placed_at_.values.assign(played_.units.values.size(), std::nullopt);
  take(imagined_.to_imagined(action));
  const BySide<BotRng> bot_seeds{{BotRng(seed_, 0), BotRng(seed_, 1)}};
  while (!played_.in_battle()) {
    if (!spend(1)) return std::nullopt;
    const Side side = decision_due(played_, Side::first) ? Side::first : Side::second;
    const Seat seat(played_, side);
    const Suggestion next = suggest(kPlanner, seat, bot_seeds[side]);
    if (!next.action) break;  // there is no room, and what is left off counts for nothing
    const auto* place = std::get_if<Place>(&*next.action);
    if (place != nullptr && side == side_ && presses_forward_ && spend(1)) {
      BotRng rng = bot_seeds[side].at(~seat.progress());
      take(pressed_forward(*place, seat, rng));
    } else {
      take(*next.action);
    }
  }
  return score(false);
}

std::optional<RollOuts::Forecast> RollOuts::forecast(const Action& action) {
  const Point by = pick_out(imagined_.to_imagined(action));
  shift_units(by);
  const std::optional<double> shifted = score(true);
  shift_units({-by.x, -by.y});
  if (!shifted) return std::nullopt;
  return Forecast{*shifted, distance(by, Point{})};
}

bool RollOuts::spend(int effort) {
  stop_if_interrupted();
  effort_left_ = std::max(effort_left_ - effort, -1);
  return effort_left_ >= 0;
}

void RollOuts::take(const Action& action) {
  if (const auto* place = std::get_if<Place>(&action))
    for_each_unit(played_, place->choice, [&](UnitId id) { placed_at_[id] = place->at; });
  apply_action(played_, action, {});
  while (const auto outcome = outcome_due(played_, seed_)) apply_action(played_, *outcome, {});
}

Point RollOuts::pick_out(const Action& action) {
  picked_.clear();
  if (const auto* place = std::get_if<Place>(&action)) {
    for_each_unit(dealt_, place->choice, [&](UnitId id) { picked_.push_back(id); });
    return place->at - placed_at_[picked_.front()].value_or(place->at);
  }
  const Move& move = std::get<Move>(action);
  for (const UnitId id : dealt_.army(side_).units) {
    if (move.piece.is_blind() ? dealt_.units[id].blind == move.piece.blind : id == move.piece.unit)
      picked_.push_back(id);
  }
  return move.to - played_.pose_of(side_, move.piece).at;
}

void RollOuts::shift_units(Point by) {
  for (const UnitId id : picked_) {
    played_.units[id].pose.at = played_.units[id].pose.at + by;
    if (played_.squad(id) == nullptr) continue;
    for (Model& model : played_.squads[id].models) model.at = model.at + by;
  }
}

std::optional<double> RollOuts::score(bool is_shifted) {
  if (!spend(1)) return std::nullopt;
  const std::int64_t tried = assessor_.points_tried();
  double sum = 0;
  for (const PositionFigure figure : kPositionFigures) {
    const double weight = settings_.weight_of(figure);
    if (weight == 0) continue;
    const double value = is_shifted ? assessor_.figure_after_shift(played_, figure, side_)
                                    : assessor_.figure(played_, figure, side_);
    if (!std::isnan(value)) sum += weight * value;
  }
  spend(static_cast<int>((assessor_.points_tried() - tried) / kPointsToAnAction));
  return sum / settings_.total_weight();
}

}  // namespace embattle
