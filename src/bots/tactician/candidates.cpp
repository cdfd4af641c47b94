#include "bots/tactician/candidates.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "bots/planner.hpp"
#include "bots/planner/army_profile.hpp"
#include "bots/planner/siting.hpp"
#include "bots/planner/spreading.hpp"
#include "bots/random_bot.hpp"
#include "game/sampling.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostObjectives = 7;
constexpr std::size_t kMostFeatures = 4;
constexpr int kRandomPosts = 14;

// From a placing, as it faces.
Point offset_from(const Place& place, const Seat& seat, int inches_right, int inches_ahead) {
  return place.at + turned(seat.table().inches(inches_right), seat.table().inches(inches_ahead),
                           place.facing.value_or(seat.facing()));
}

std::optional<Place> sent_to(Point post, Choice choice, const Seat& seat,
                             const ArmyProfile& profile, BotRng& rng) {
  std::optional<Place> place = site(seat, profile, choice, rng, post);
  if (place) place = opened_out(seat, profile, std::move(*place));
  return place;
}

std::vector<Point> nearest_few(std::vector<Point> points, Point from, std::size_t most) {
  std::stable_sort(points.begin(), points.end(),
                   [&](Point a, Point b) { return squared(a - from) < squared(b - from); });
  points.resize(std::min(points.size(), most));
  return points;
}

std::vector<Point> objectives_near(const Seat& seat, Point from) {
  std::vector<Point> points;
  for (const KnownObjective& objective : seat.objectives()) points.push_back(objective.at);
  if (points.empty()) points.push_back(seat.table().centre());
  return nearest_few(std::move(points), from, kMostObjectives);
}

// A point in each of the nearest features that stand up from the table, and one behind each.
std::vector<Point> cover_near(const Seat& seat, Point from, Box ground) {
  std::vector<Point> inside;
  std::vector<Point> behind;
  for (const Feature& feature : seat.terrain()) {
    if (feature.height == 0) continue;
    const Box bounds = feature.region.bounds();
    const Box part = shared(bounds, ground);
    if (!is_empty(part)) inside.push_back(midpoint(part.low, part.high));
    const Point size = bounds.high - bounds.low;
    const Length back = std::min(size.x, size.y) / 2 + seat.table().inches(2);
    behind.push_back(
        nearest_in(ground, midpoint(bounds.low, bounds.high) - turned(0, back, seat.facing())));
  }
  std::vector<Point> points = nearest_few(std::move(inside), from, kMostFeatures);
  for (const Point at : nearest_few(std::move(behind), from, kMostFeatures)) points.push_back(at);
  return points;
}

// It keeps the leaders and the cargo, and puts all that it may on the table.
Orders with_none_held(Orders orders) {
  orders.reserves.reset();
  orders.assignments.ways.clear();
  orders.assignments.notes.clear();
  return orders;
}

// Of the other units that may go down now, the one that has most to gain from a good place. The
// planner would leave it until the line is formed, if it is horse.
UnitId most_potent_besides(const Seat& seat, UnitId planned) {
  if (!planned) return {};
  const auto potency = [&](UnitId id) {
    const auto move = static_cast<double>(seat.pace_of(id));
    return static_cast<double>(std::max<Points>(seat.own_unit(id).points, 1)) * move * move;
  };
  UnitId best = planned;
  for (const UnitId id : seat.own_army().units) {
    if (potency(id) > potency(best) && !seat.check(Choice::of(id))) best = id;
  }
  return best == planned ? UnitId() : best;
}

template <typename List>
bool have_the_same_items(const List& a, const List& b) {
  return std::is_permutation(a.begin(), a.end(), b.begin(), b.end());
}

class Alternatives {
 public:
  Alternatives(const Action& plan, const Seat& seat, bool seeks_cover, BotRng& rng)
      : seat_(seat), rng_(rng), seeks_cover_(seeks_cover), found_{plan} {}

  std::vector<Action> without_the_plan() && {
    found_.erase(found_.begin());
    return std::move(found_);
  }

  void vary(const ChooseEdge& plan) {
    for (const Edge edge : *seat_.terms().edges) {
      if (edge != plan.edge) offer(ChooseEdge{plan.side, edge});
    }
  }

  void vary(const Choose& plan) {
    for (const std::string& choice : *seat_.terms().choices) {
      if (choice != plan.choice) offer(Choose{plan.side, choice});
    }
  }

  void vary(const Orders& plan) {
    offer(with_none_held(plan));
    if (plan.flank) {
      Orders other_flank = plan;
      other_flank.flank = plan.flank == Flank::left ? Flank::right : Flank::left;
      offer(other_flank);
    }
    for (int i = 0; i < 8; ++i) {
      const auto other = (i % 2 == 0 ? kPlanner : kRandomBot).decide(seat_, rng_);
      if (!other) continue;
      if (i < 4) offer(*other);
      offer(with_none_held(std::get<Orders>(*other)));
    }
  }

  // Only an objective is tried anywhere. Works, mines and terrain lie as a player would lay them.
  void vary(const Lay& plan) {
    ask_again(kPlanner, 4);
    if (seat_.layable(plan.copy).kind == PieceKind::objective) ask_again(kRandomBot, 8);
  }

  void vary(const PlaceObjective& plan) {
    ask_again(kPlanner, 3);
    ask_again(kRandomBot, 8);
    for (int i = 0; i < 6 && takes_a_point(plan.site); ++i) {
      PlaceObjective near = plan;
      near.at = random_point(on_steps(around(plan.at, seat_.table().inches(6))), rng_);
      offer(near);
    }
  }

  void vary(const Place& plan) {
    const ArmyProfile profile(seat_);
    if (profile.is_massed() || plan.choice.dummy) return;
    const auto send = [&](Choice choice, Point post) {
      if (const auto place = sent_to(post, choice, seat_, profile, rng_)) offer(*place);
    };
    const UnitId other = most_potent_besides(seat_, plan.choice.unit);
    for (const Point objective : objectives_near(seat_, plan.at)) {
      send(plan.choice, objective);
      if (other) send(Choice::of(other), objective);
    }
    for (const auto& [right, ahead] :
         {std::pair{0, 8}, {-6, 6}, {6, 6}, {-14, 6}, {14, 6}, {0, -6}})
      send(plan.choice, offset_from(plan, seat_, right, ahead));

    const Facing facing = plan.facing.value_or(seat_.facing());
    const Box ground = hull_of(seat_.bounds(plan.choice, facing));
    if (is_empty(ground)) return;
    for (int i = 0; i < kRandomPosts; ++i) {
      const Point forward = offset_from(plan, seat_, 0, i % 2 * 12) - plan.at;
      send(plan.choice, random_point(ground, rng_) + forward);
    }
    if (!seeks_cover_) return;
    for (const Point at : cover_near(seat_, plan.at, ground)) {
      if (!offer(Place{plan.side, plan.choice, nearest_step(at), facing})) send(plan.choice, at);
    }
  }

  void vary(const Move& plan) { move_towards_something(plan.piece); }

  void vary(const Done& /*plan*/) {
    if (seat_.decision() != Verb::move) return;
    const std::vector<UnitOrBlind> movers = seat_.movers();
    if (!movers.empty()) move_towards_something(movers[rng_.below(movers.size())]);
  }

  template <typename Other>
  void vary(const Other& /*plan*/) {}

 private:
  void ask_again(const Bot& bot, int times) {
    for (int i = 0; i < times; ++i) {
      if (const auto action = bot.decide(seat_, rng_)) offer(*action);
    }
  }

  // A redeployment has no limit, and is left alone: the unit stands where the search put it.
  void move_towards_something(UnitOrBlind mover) {
    const auto allowance = seat_.allowance(mover);
    if (!allowance) return;
    const Point from = seat_.pose_of(mover).at;
    std::vector<Point> goals = objectives_near(seat_, from);
    if (seeks_cover_) {
      for (const Point at : cover_near(seat_, from, seat_.table().box())) goals.push_back(at);
    }
    for (const Point goal : goals) {
      const Length whole = distance(from, goal);
      const Length reach = std::min(whole, *allowance - 2 * kStep);
      for (Length quarters = 4; quarters > 0 && reach > 0; --quarters) {
        const Length part = reach * quarters / 4;
        const Point step{(goal.x - from.x) * part / whole, (goal.y - from.y) * part / whole};
        if (offer(Move{seat_.side(), mover, nearest_step(from + step), std::nullopt})) break;
      }
    }
  }

  // Says whether it is legal.
  template <typename Body>
  bool offer(const Body& body) {
    const auto is_like_it = [&](const Action& other) {
      const Body* same_kind = std::get_if<Body>(&other);
      return same_kind != nullptr && are_alike(*same_kind, body);
    };
    if (std::any_of(found_.begin(), found_.end(), is_like_it)) return true;
    if (seat_.check(body)) return false;
    found_.emplace_back(body);
    return true;
  }
  bool offer(const Action& action) {
    return std::visit([this](const auto& body) { return this->offer(body); }, action);
  }

  [[nodiscard]] bool are_close(Point a, Point b) const {
    return distance(a, b) < seat_.table().inches(1) / 2;
  }
  [[nodiscard]] bool are_alike(const Place& a, const Place& b) const {
    return a.choice.unit == b.choice.unit && are_close(a.at, b.at);
  }
  [[nodiscard]] bool are_alike(const Move& a, const Move& b) const {
    return a.piece == b.piece && are_close(a.to, b.to);
  }
  [[nodiscard]] bool are_alike(const Lay& a, const Lay& b) const {
    return a.copy.piece == b.copy.piece && are_close(a.at, b.at);
  }
  [[nodiscard]] bool are_alike(const PlaceObjective& a, const PlaceObjective& b) const {
    return a.site == b.site && a.unit == b.unit && a.of == b.of && are_close(a.at, b.at);
  }
  static bool are_alike(const Orders& a, const Orders& b) {
    const std::vector<GroupId> none;
    return a.reserves.has_value() == b.reserves.has_value() && a.flank == b.flank &&
           have_the_same_items(a.reserves.value_or(none), b.reserves.value_or(none)) &&
           a.assignments.joins == b.assignments.joins &&
           a.assignments.embarks == b.assignments.embarks &&
           a.assignments.ways == b.assignments.ways && a.assignments.notes == b.assignments.notes;
  }
  template <typename Other>
  static bool are_alike(const Other& /*a*/, const Other& /*b*/) {
    return false;
  }

  const Seat& seat_;
  BotRng& rng_;
  bool seeks_cover_;
  std::vector<Action> found_;
};

}  // namespace

std::vector<Action> alternatives_to(const Action& plan, const Seat& seat, bool seeks_cover,
                                    BotRng& rng) {
  Alternatives alternatives(plan, seat, seeks_cover, rng);
  std::visit([&](const auto& body) { alternatives.vary(body); }, plan);
  return std::move(alternatives).without_the_plan();
}

Place pressed_forward(const Place& plan, const Seat& seat, BotRng& rng) {
  const ArmyProfile profile(seat);
  if (profile.is_massed()) return plan;
  return sent_to(offset_from(plan, seat, 0, 12), plan.choice, seat, profile, rng).value_or(plan);
}

}  // namespace embattle
