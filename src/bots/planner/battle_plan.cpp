#include "bots/planner/battle_plan.hpp"

#include <cmath>

namespace embattle {
namespace {

class Mean {
 public:
  void add(double value) {
    sum_ += value;
    ++count_;
  }
  [[nodiscard]] double count() const { return count_; }
  [[nodiscard]] double value() const { return sum_ / count_; }

 private:
  double sum_ = 0;
  double count_ = 0;
};

// Unlike std::clamp, it takes the middle if the ends have crossed.
double kept_between(double value, double low, double high) {
  return low > high ? (low + high) / 2 : std::clamp(value, low, high);
}

// The marker that matters most: one to hold if there is any, and else one to take.
std::optional<KnownObjective> main_objective_of(const Seat& seat) {
  std::optional<KnownObjective> goal;
  const auto worth = [&](const KnownObjective& one) {
    return std::pair{one.holder == seat.side(), one.value.value_or(0)};
  };
  int equals = 0;
  for (const KnownObjective& objective : seat.objectives()) {
    equals += goal && worth(*goal) == worth(objective) ? 1 : 0;
    if (goal && worth(objective) <= worth(*goal)) continue;
    goal = objective;
    equals = 0;
  }
  return equals == 0 ? goal : std::nullopt;
}

// The middle of the whole army's front: towards the main objective, and the more of the enemy's
// army is down, the more it shifts to face that.
double army_centre(const Battlefield& field, double middle) {
  double centre = middle;
  if (const auto goal = main_objective_of(field.seat)) {
    centre = blend(centre, field.station_of(goal->at).right,
                   goal->holder == field.seat.side() ? 0.6 : 0.4);
  }
  Mean enemy;
  for (const Stand& stand : field.enemies) {
    if (stand.station.ahead > 0) enemy.add(stand.station.right);
  }
  if (enemy.count() == 0) return centre;
  return blend(centre, enemy.value(), 0.6 * enemy.count() / (enemy.count() + 3));
}

// In open order, a group makes for an objective in its sector that no friend has made for.
std::optional<Station> objective_for(const Battlefield& field, const Lane& lane) {
  std::optional<Station> best;
  for (const KnownObjective& objective : field.seat.objectives()) {
    const Station station = field.station_of(objective.at);
    const auto is_bound_for_it = [&](const Stand& stand) {
      return stand.duty == Duty::foot && std::abs(stand.station.right - station.right) < 4 &&
             stand.station.ahead < station.ahead + 4;
    };
    const auto price = [&](Station one) {
      return std::abs(one.right - lane.centre) + 0.3 * one.ahead;
    };
    if (station.right > lane.left_end - 3 && station.right < lane.right_end + 3 &&
        (!best || price(station) < price(*best)) &&
        std::none_of(field.friends.begin(), field.friends.end(), is_bound_for_it))
      best = station;
  }
  return best;
}

// Where the front of its line is, or is to be.
double line_of(const Battlefield& field, const Command& command, double foremost, BotRng& rng) {
  const Seat& seat = field.seat;
  double line = foremost - 0.25;
  if (field.front.post) return line;
  // With no zone between the armies, a line stands back from the enemy's half.
  line = std::min(line, field.profile.is_in_open_order() ? -2 : -4.5 + 1.5 * wobble(rng));
  if (const auto goal = main_objective_of(seat); goal && goal->holder == seat.side()) {
    const double ahead = field.station_of(goal->at).ahead;
    if (ahead > line - 8) line = std::min(line, ahead + 5);
  }
  std::optional<double> begun;
  for (const Stand& stand : field.friends) {
    if (!command.has(stand.group)) continue;
    if (stand.duty == Duty::commander && seat.budget())
      line = kept_between(stand.station.ahead + 4, line - 5, std::min(line + 1.5, foremost - 0.5));
    if (stand.duty == Duty::foot) begun = std::max(begun.value_or(stand.front()), stand.front());
  }
  // A unit that alone may start far ahead of the line does so.
  return begun && line < *begun + 5 ? std::min(*begun, foremost) : line;
}

// Commands keep room between them to manoeuvre, but stay in reach of each other.
Lane among_peers(const Battlefield& field, const Command& command, Lane lane, BotRng& rng) {
  const double left = lane.left_end;
  const double right = lane.right_end;
  const double span = right - left;
  const bool is_open = field.profile.is_in_open_order();
  const double roomy = std::min(command.army_width + command.peers * (is_open ? 7 : 20),
                                (is_open ? 0.88 : 0.75) * span);
  const double used = std::min(std::max(roomy, command.army_width * 1.1), span);
  const double start =
      kept_between(army_centre(field, lane.centre), left + used / 2, right - used / 2) - used / 2;
  lane.left_end = command.from > 0 ? start + used * command.from : left;
  lane.right_end = command.to < 0.999 ? start + used * command.to : right;
  const double slack = used * (command.to - command.from) / 2 - lane.half_width;
  lane.centre = start + used * command.share() + 0.4 * std::max(slack, 0.0) * wobble(rng);
  lane.half_width = std::min(lane.half_width, used * (command.to - command.from) / 2);
  if (command.from == 0 || command.to >= 0.999) lane.wing = command.from == 0 ? -1 : 1;
  return lane;
}

struct LineSoFar {
  double left;
  double right;
  // Positive where the right has more need of a role than the left: fewer of ours, or more of the
  // enemy's.
  double need;
  bool is_begun;
};

LineSoFar line_so_far(const Battlefield& field, const Command& command, const Lane& lane, Duty duty,
                      BotRng& rng) {
  LineSoFar line{lane.centre - lane.half_width, lane.centre + lane.half_width,
                 0.5 * wobble(rng) + (duty == Duty::horse ? 100 * lane.wing : 0), false};
  for (const Stand& stand : field.friends) {
    if (!command.has(stand.group)) continue;
    line.is_begun = true;
    if (stand.duty == duty) line.need += stand.station.right < lane.centre ? 1 : -1;
    if (stand.duty != Duty::foot && stand.duty != Duty::guns) continue;
    line.left = std::min(line.left, stand.station.right - stand.frontage / 2);
    line.right = std::max(line.right, stand.station.right + stand.frontage / 2);
  }
  for (const Stand& stand : field.enemies) {
    if (stand.duty == Duty::horse && duty == Duty::horse)
      line.need += stand.station.right < lane.centre ? -0.8 : 0.8;
  }
  return line;
}

}  // namespace

std::pair<double, double> frontage_for(const Battlefield& field, Choice choice, Box ground) {
  const Seat& seat = field.seat;
  const std::vector<Player>& players = seat.own_army().players;
  const GroupId group = seat.group_of(choice);
  const int player = group ? seat.own_unit(seat.own_group(group).units.front()).player : 0;
  const bool has_sector = group && !players.empty() && !seat.in_battle() &&
                          !players[static_cast<std::size_t>(player)].where.clauses.empty();
  const Region* zone = field.front.is_guessed ? nullptr : seat.zone(seat.side());
  Box box = zone != nullptr ? shared(zone->bounds(), seat.table().box()) : seat.table().box();
  if (has_sector) box = grown(ground, seat.base_of(choice).frontage / 2);
  const Extent extent = field.extent_of(box);
  // The ends of a slanting front are corners, with no depth behind them.
  const double inset = field.front.heading % kQuarterTurn == 0 ? 0 : 0.15 * extent.width();
  const double left = extent.low.right + inset;
  const double width = extent.width() - 2 * inset;
  if (has_sector || !group || players.size() < 2) return {left, left + width};
  const double each = width / static_cast<double>(players.size());
  return {left + each * player, left + each * (player + 1)};
}

Lane lane_for(const Battlefield& field, const Command& command, Choice choice, Box ground,
              BotRng& rng) {
  const auto [left, right] = frontage_for(field, choice, ground);
  const double span = right - left;
  const double middle = (left + right) / 2;
  Lane lane{middle, std::min(command.line_width / 2, 0.42 * span), left, right, 0};
  if (std::abs(middle) > span / 2) lane.wing = middle < 0 ? -1 : 1;
  if (field.front.post) {
    lane.centre = field.station_of(*field.front.post).right;
    lane = {lane.centre, std::min(lane.half_width, 8.0), lane.centre - 10, lane.centre + 10, 0};
  } else if (choice.dummy) {
    lane.centre += 0.35 * span * wobble(rng);
  } else if (command.peers > 1) {
    lane = among_peers(field, command, lane, rng);
  } else {
    lane.centre = army_centre(field, middle + 0.12 * span * wobble(rng));
  }
  if (command.named_side * (lane.centre - middle) < 0.15 * span && command.named_side != 0 &&
      command.peers == 1)
    lane.centre = middle + command.named_side * 0.25 * span;

  Mean line;
  for (const Stand& stand : field.friends) {
    if (field.seat.in_battle() || !command.has(stand.group)) continue;
    if (stand.duty == Duty::commander && command.peers == 1)
      lane.centre = blend(lane.centre, stand.station.right, 0.6);
    if (stand.duty == Duty::foot || command.groups.size() == 1) line.add(stand.station.right);
  }
  if (line.count() > 0)
    lane.centre = blend(lane.centre, line.value(), command.peers > 1 ? 0.8 : 0.5);
  const double margin = lane.half_width + (command.peers > 1 ? 1.5 : 5);
  if (!field.front.post) lane.centre = kept_between(lane.centre, left + margin, right - margin);
  return lane;
}

Station post_for(const Battlefield& field, const Command& command, const Lane& lane, Choice choice,
                 Box ground, BotRng& rng) {
  const Duty duty = field.profile.duty_of(choice);
  const bool is_open = field.profile.is_in_open_order();
  const double depth = field.inches(field.seat.base_of(choice).depth);
  const auto [left, right, need, is_begun] = line_so_far(field, command, lane, duty, rng);
  const double side = need > 0 ? 1 : -1;
  const double way = is_open ? 0 : side;

  Station post{lane.centre, 0};  // its `ahead` is how far behind the line, so far
  switch (duty) {
    case Duty::commander: post.ahead = is_open ? 3 : 3.5; break;
    case Duty::foot: break;
    case Duty::guns: post.right += way * lane.half_width * 0.5; break;
    case Duty::support: post = {lane.centre + way * 3, 6}; break;
    case Duty::light_foot: post.right += way * lane.half_width * 0.9; break;
    case Duty::hero: post = {lane.centre + way * lane.half_width * 0.4, 3}; break;
    case Duty::garrison: post.ahead = 7; break;
    case Duty::horse:
      if (!is_open)
        post = {std::clamp(way > 0 ? right + 3 : left - 3, lane.left_end,
                           std::max(lane.left_end, lane.right_end)),
                1};
  }
  const std::optional<Station> objective =
      is_open && duty == Duty::foot && !is_begun && !choice.dummy ? objective_for(field, lane)
                                                                  : std::nullopt;
  if (objective) post.right = objective->right;
  const double limit = field.front.post ? field.station_of(*field.front.post).ahead + 2 : 0;
  const double foremost = field.foremost(choice, ground, post.right, limit - depth / 2) + depth / 2;
  post.ahead = line_of(field, command, foremost, rng) - post.ahead - depth / 2;
  if (objective) post.ahead = std::min(post.ahead, objective->ahead + 2);
  return post;
}

}  // namespace embattle
