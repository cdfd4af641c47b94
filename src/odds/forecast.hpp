// The chances that a side's reserves become ready, turn after turn, under each arrival rule.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "state/state.hpp"

namespace embattle {

struct GroupForecast {
  GroupId group;
  std::vector<double> entries;  // for all time: the chance of coming by each
  double never = 0;

  // As of the latest turn:
  std::vector<double> now_at;  // becomes ready in it, at each entry
  double now = 0;
  double not_yet = 1;
  double none_earlier = 0;  // becomes ready in it, and no group was ready before
  double alone = 0;         // and no other is ready with it
};

class Forecast {
 public:
  Forecast(const Forecast&) = delete;
  Forecast& operator=(const Forecast&) = delete;
  virtual ~Forecast() = default;

  // Goes on to the next turn, the first being turn 1. Returns roughly how many steps that took.
  virtual double advance() = 0;
  // The chance that exactly 0, 1, 2... groups are ready by the latest turn.
  [[nodiscard]] virtual std::vector<double> counts() const = 0;
  // The first of those, which is cheaper to know.
  [[nodiscard]] virtual double none_yet() const = 0;

  std::vector<std::string> entries;
  std::vector<GroupForecast> groups;  // in scenario order

 protected:
  Forecast() = default;
  Forecast(const State& state, Side side, WayId way);
};

// From where the side's reserves stand, with its orders given. The state must outlive these.
std::unique_ptr<Forecast> independent_forecast(const State& state, Side side, WayId way);
std::unique_ptr<Forecast> pooled_forecast(const State& state, Side side, WayId way);
// Whichever of those suits the way. It knows of no deadline.
std::unique_ptr<Forecast> way_forecast(const State& state, Side side, WayId way);
// What is not ready by the way's last turn, or the game's, never is.
std::optional<int> deadline_of(const State& state, WayId way);
// What the entries of a way's forecast are: places on its roads, results of its entry table, or
// else its one approach.
std::vector<int> entries_by(const Way& way);
// Over all its ways, and up to their deadlines.
std::unique_ptr<Forecast> whole_forecast(const State& state, Side side);

double chance_of(const Band& band, const Dice& dice);
// Counted from the dice, since one minus a chance near 1 would lose its precision.
double chance_against(const Band& band, const Dice& dice);
// The rolls still to be made this turn, when real dice are in use.
int tasks_left(const State& state, Side side, WayId way, GroupId group, ArrivalTask::Kind kind);
// For a group whose entry does not depend on when it comes.
void set_now(GroupForecast& group, double now, double not_yet);

}  // namespace embattle
