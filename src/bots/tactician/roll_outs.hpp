// Playing imagined set-ups out, with the planner on both sides, to see what an action leads to.
#pragma once

#include <optional>
#include <vector>

#include "bots/tactician/settings.hpp"
#include "figures/position.hpp"
#include "game/imagine.hpp"

namespace embattle {

// For one decision. Actions are the seat's own, as in the real game. A score is the weighted sum of
// the side's figures, over the total weight. Each imagined action and each score takes 1 effort.
class RollOuts {
 public:
  RollOuts(const Seat& seat, const TacticianSettings& settings, int effort);

  // Until the next deal, every action meets the same secrets, cards, rolls and choices of the bots.
  void deal(Seed seed);
  // There is no score if the effort runs out.
  std::optional<double> play(const Action& action);
  // A cheap guess at what `play` would say of a placing or a move. It is the score of the last
  // roll-out, had that action's units ended where it puts them, and nothing else changed.
  struct Forecast {
    double score;
    Length shift;  // how far that is from where they did end
  };
  std::optional<Forecast> forecast(const Action& action);

  [[nodiscard]] int effort_left() const { return effort_left_; }

 private:
  bool spend(int effort);
  void take(const Action& action);
  // Notes which units an action is about, and says how far it would shift them.
  Point pick_out(const Action& action);
  void shift_units(Point by);
  std::optional<double> score(bool is_shifted);

  Side side_;
  const TacticianSettings& settings_;
  int effort_left_;
  // A piece is laid for the army that the search will make, which stands ahead of the planner's.
  bool presses_forward_;
  ImaginedGames imagined_;
  Assessor assessor_;
  Seed seed_{};
  State dealt_;
  State played_;
  ById<UnitId, std::optional<Point>> placed_at_;  // in the last roll-out, before any move
  std::vector<UnitId> picked_;
};

}  // namespace embattle
