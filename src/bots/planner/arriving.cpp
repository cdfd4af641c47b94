#include "bots/planner/arriving.hpp"

#include <cmath>

#include "bots/planner/battle_plan.hpp"
#include "game/sampling.hpp"

namespace embattle {
namespace {

class Entrance {
 public:
  Entrance(const Battlefield& field, Choice choice, BotRng& rng)
      : field_(field),
        seat_(field.seat),
        table_(seat_.table()),
        rng_(rng),
        choice_(choice),
        base_(seat_.base_of(choice)),
        group_(seat_.group_of(choice)) {}

  std::optional<Place> best() {
    join_its_group();
    if (auto place = first_legal()) return place;
    const Point lane = lane_of_group();
    const Point goal = goal_from(lane);
    const bool by_flank = seat_.own().flank_note && rng_.below(4) != 0;
    for (const Edge edge : kEdges) line_an_edge(edge, midpoint(lane, goal), by_flank);
    land_near(goal, midpoint(lane, goal));
    return first_legal();
  }

 private:
  struct Candidate {
    Pose pose;
    double price;  // in inches
  };

  std::optional<Place> first_legal() {
    std::stable_sort(candidates_.begin(), candidates_.end(),
                     [](const Candidate& a, const Candidate& b) { return a.price < b.price; });
    for (const Candidate& candidate : candidates_) {
      if (seat_.fits(choice_, candidate.pose))
        return Place{seat_.side(), choice_, candidate.pose.at, candidate.pose.facing};
    }
    candidates_.clear();
    return std::nullopt;
  }

  // Abreast of those that have just come on, and else in a rank ahead of them or behind.
  void join_its_group() {
    constexpr std::size_t kMostMates = 24;
    std::vector<UnitId> mates;
    for (const UnitId id : group_ ? seat_.own_group(group_).units : mates) {
      if (seat_.own_state(id).status == Status::placed) mates.push_back(id);
    }
    if (mates.empty()) return;
    const Pose first = seat_.own_state(mates.front()).pose;
    const Point ahead = turned(0, kUnit, first.facing);
    const Box ground = hull_of(seat_.bounds(choice_, first.facing));
    if (is_empty(ground)) return;
    const Length gap = field_.length(0.49);
    for (std::size_t i = mates.size() - std::min(mates.size(), kMostMates); i < mates.size(); ++i) {
      const Base& other = seat_.base_of(Choice::of(mates[i]));
      const Length across = (other.frontage + base_.frontage) / 2 + gap;
      const Length rank = (other.depth + base_.depth) / 2 + gap;
      const Length rears = (base_.depth - other.depth) / 2;
      for (const Point offset : {Point{across, rears}, {-across, rears}, {0, rank}, {0, -rank}}) {
        const Point wanted =
            seat_.own_state(mates[i]).pose.at + turned(offset.x, offset.y, first.facing);
        const Point at = nearest_in(ground, nearest_step(wanted));
        const Length aside = std::abs(cross(at - first.at, ahead)) / kUnit;
        const Length forward = std::abs(dot(at - first.at, ahead)) / kUnit;
        candidates_.push_back(
            {{at, first.facing}, field_.inches(aside + 3 * forward) + (offset.x == 0 ? 4 : 0)});
      }
    }
  }

  // Its place along the middle of the table.
  Point lane_of_group() {
    const Box ground = table_.box();
    if (field_.profile.is_massed()) {
      const auto [left, right] = frontage_for(field_, choice_, ground);
      return field_.point_of({blend(left, right, 0.5 + 0.45 * wobble(rng_)), 0});
    }
    const Command command = command_of(seat_, field_.profile, group_);
    return field_.point_of({lane_for(field_, command, choice_, ground, rng_).centre, 0});
  }

  // In open order it makes for the objective that has most need of it.
  Point goal_from(Point lane) {
    if (!field_.profile.is_in_open_order() || field_.profile.is_massed()) return lane;
    const Station post = field_.station_of(lane);
    std::pair<double, Point> best{-kFarthest, lane};
    for (const KnownObjective& objective : seat_.objectives()) {
      const Station station = field_.station_of(objective.at);
      double unheld = 18;
      for (const Stand& stand : field_.friends)
        unheld = std::min(unheld, gap_between(stand.station, station));
      const double need = unheld - 0.5 * gap_between(post, station) + 4 * wobble(rng_);
      if (need > best.first) best = {need, objective.at};
    }
    return best.second;
  }

  // Points with its back to an edge, wherever its ground runs along that.
  void line_an_edge(Edge edge, Point goal, bool by_flank) {
    constexpr Length kPoints = 24;
    const Facing facing = facing_from(edge);
    const Box strip = table_.strip(edge, base_.depth / 2 + field_.length(0.05));
    const double road_worth = field_.profile.duty_of(choice_) == Duty::horse ? 8 : 4;
    const double detour = by_flank && edge == seat_.own().edge ? 100 : 0;
    const auto add = [&](Point at) {
      const double aside =
          field_.inches(std::abs(table_.from_left(edge, at) - table_.from_left(edge, goal)));
      const Footing footing = field_.footing_at(at);
      candidates_.push_back({{at, facing},
                             detour + aside + field_.inches(table_.from_edge(edge, goal)) +
                                 lane_taken(edge, at) + (footing.road ? -road_worth : 0) +
                                 (footing.rough ? 5 : 0)});
    };
    for (const Box box : seat_.bounds(choice_, facing)) {
      const Box part = is_empty(box) ? box : shared(box, strip);
      if (is_empty(part)) continue;
      const Length back = table_.from_edge(edge, box);
      const Length left = table_.from_edge(flank_of(edge, Flank::left), part);
      const Length width =
          table_.along(edge) - left - table_.from_edge(flank_of(edge, Flank::right), part);
      const Length deep = table_.across(edge) - back - table_.from_edge(opposite(edge), box);
      if (2 * width < deep) continue;  // it only ends here, and runs along another edge
      const auto add_at = [&](Length right) {
        add(table_.seen_from(edge, nearest_step(std::clamp(right, left, left + width)), back));
      };
      add_at(table_.from_left(edge, goal));
      for (Length i = 0; i <= kPoints; ++i) add_at(left + width * i / kPoints);
      for (const Length right : roads_onto(edge, back)) add_at(right);
    }
  }

  // Where each road crosses a line so far from an edge, from that edge's left.
  [[nodiscard]] std::vector<Length> roads_onto(Edge edge, Length back) const {
    std::vector<Length> found;
    for (const Feature& feature : seat_.terrain()) {
      const Box box = feature.region.bounds();
      if (feature.kind != Terrain::road || table_.from_edge(edge, box) > back) continue;
      const Length step = table_.inches(1) / 2;
      std::optional<Length> kerb;
      const Length end = table_.along(edge) - table_.from_edge(flank_of(edge, Flank::right), box);
      for (Length right = std::max<Length>(table_.from_edge(flank_of(edge, Flank::left), box), 0);
           right <= std::min(end, table_.along(edge)) + step; right += step) {
        const bool is_on = feature.region.contains(table_.seen_from(edge, right, back));
        if (kerb && !is_on) found.push_back((*kerb + right - step) / 2);
        kerb = is_on ? std::optional(kerb.value_or(right)) : std::nullopt;
      }
    }
    return found;
  }

  // A group that marches on goes straight ahead, so it wants a lane of its own.
  [[nodiscard]] double lane_taken(Edge edge, Point at) const {
    const double units = group_ ? static_cast<double>(seat_.own_group(group_).units.size()) : 1;
    const double half_width = (field_.inches(base_.frontage) + 0.5) * units / 2;
    const bool marches = group_ && seat_.own_way(group_).entry_moves > 0;
    double shared = 0;
    for (const Stand& stand : field_.friends) {
      if (!marches && table_.from_edge(edge, stand.at) > table_.inches(5)) continue;
      const Length aside = std::abs(table_.from_left(edge, stand.at) - table_.from_left(edge, at));
      shared = std::max(shared, half_width + stand.frontage / 2 + 0.5 - field_.inches(aside));
    }
    const Length from_corner =
        std::min(table_.from_left(edge, at), table_.from_left(opposite(edge), at));
    return 3 * std::min(shared, 6.0) +
           2 * std::max(0.0, half_width + 2 - field_.inches(from_corner));
  }

  // Points away from the edges, for a way that allows them.
  void land_near(Point goal, Point on_the_way) {
    const Box ground = hull_of(seat_.bounds(choice_, field_.front.heading));
    if (is_empty(ground)) return;
    const Box inland =
        shrunk(table_.box(), {base_.depth + table_.inches(1), base_.depth + table_.inches(1)});
    const auto add = [&](Point wanted) {
      const Point at = nearest_in(ground, nearest_step(wanted));
      if (!contains(inland, at)) return;
      const Pose pose{at, facing_at(at)};
      const Straddled under = field_.straddled_by(base_, pose);
      const bool is_mounted = field_.profile.duty_of(choice_) == Duty::horse;
      const Length way = distance(at, goal);
      double price = field_.inches(
          way < table_.inches(12) ? way : distance(at, on_the_way) + table_.inches(4));
      price += (under.fence ? 6 : 0) + (under.close_ground ? (is_mounted ? 5 : -4) : 0);
      for (const Stand& stand : field_.friends) {
        const double gap =
            field_.inches(distance(stand.at, at) - base_.frontage / 2) - stand.frontage / 2;
        price += 3 * std::max(0.0, 3 - gap);
      }
      candidates_.push_back({pose, price});
    };
    if (!meets(ground, inland)) return;
    add(goal);
    for (const Length out : {3, 6, 10, 15}) {
      for (Facing turn = 0; turn < kFullTurn; turn += 450)
        add(goal + turned(0, table_.inches(out), turn));
    }
    for (int i = 0; i < 32; ++i) add(random_point(ground, rng_));
  }

  // Once it is well into the table, towards the nearest enemy, to the nearest eighth of a turn.
  [[nodiscard]] Facing facing_at(Point at) const {
    const auto nearest = std::min_element(
        field_.enemies.begin(), field_.enemies.end(),
        [&](const Stand& a, const Stand& b) { return squared(a.at - at) < squared(b.at - at); });
    if (nearest == field_.enemies.end() || field_.station_of(at).ahead < -12)
      return field_.front.heading;
    return (facing_along(nearest->at - at) + 225) / 450 * 450 % kFullTurn;
  }

  const Battlefield& field_;
  const Seat& seat_;
  const Table& table_;
  BotRng& rng_;
  Choice choice_;
  const Base& base_;
  GroupId group_;
  std::vector<Candidate> candidates_;
};

}  // namespace

std::optional<Place> bring_on(const Seat& seat, const ArmyProfile& profile, Choice choice,
                              BotRng& rng) {
  const Battlefield field(seat, profile, Front{seat.facing(), std::nullopt, true});
  return Entrance(field, choice, rng).best();
}

}  // namespace embattle
