// The table as the planner reads it: facing the enemy, in inches, with only what it can see.
#pragma once

#include <optional>
#include <vector>

#include "bots/planner/army_profile.hpp"
#include "bots/planner/front.hpp"
#include "chance/bot_rng.hpp"

namespace embattle {

// From the centre of the table: to the side's right, and towards the enemy.
struct Station {
  double right;
  double ahead;
};

double gap_between(Station a, Station b);

// From its left to its right, and from its rear to its front.
struct Extent {
  Station low;
  Station high;

  [[nodiscard]] double width() const { return high.right - low.right; }
  void take_in(Station station);
};

struct Stand {
  Point at;
  Station station;
  double frontage;
  double depth;
  Duty duty;
  GroupId group;  // of a friend

  [[nodiscard]] double front() const { return station.ahead + depth / 2; }
};

struct Footing {
  double level = 0;
  bool cover = false;  // woods or buildings
  bool rough = false;  // bad going, where there is no street or road
  bool road = false;
};

// What some part of a base lies on.
struct Straddled {
  bool fence = false;
  bool close_ground = false;  // bad going or buildings
};

class Battlefield {
 public:
  // It lists no stands for a massed army.
  Battlefield(const Seat& view, const ArmyProfile& army, Front facing);

  const Seat& seat;
  const ArmyProfile& profile;
  Front front;
  std::vector<Stand> friends;
  std::vector<Stand> enemies;

  [[nodiscard]] double inches(Length length) const {
    return static_cast<double>(length) * per_tick_;
  }
  [[nodiscard]] Length length(double inches) const;
  [[nodiscard]] Station station_of(Point p) const {
    const double x = inches(p.x - centre_.x);
    const double y = inches(p.y - centre_.y);
    return {x * cosine_ - y * sine_, x * sine_ + y * cosine_};
  }
  [[nodiscard]] Point point_of(Station station) const;
  [[nodiscard]] Extent extent_of(Box box) const;
  [[nodiscard]] Footing footing_at(Point p) const;
  [[nodiscard]] Straddled straddled_by(const Base& base, const Pose& pose) const;
  // There is something higher within a few inches ahead.
  [[nodiscard]] bool is_sheltered(Point p, double depth) const;
  // How far ahead the centre of a choice may stand in a lane, and at most `limit`. Only the step's
  // `where` counts, and not what is in the way.
  [[nodiscard]] double foremost(Choice choice, Box ground, double right, double limit) const;

 private:
  void look_around();
  void measure(Stand& stand, const Squad& squad) const;

  Point centre_;
  double inch_;
  double per_tick_;
  double sine_;
  double cosine_;
};

// From -1 to 1.
inline double wobble(BotRng& rng) { return rng.below(2001) / 1000.0 - 1; }

inline double blend(double from, double to, double share) { return from + (to - from) * share; }

}  // namespace embattle
