#include "bots/planner/objective_cards.hpp"

#include <cmath>
#include <map>
#include <string_view>
#include <vector>

#include "game/sampling.hpp"

namespace embattle {
namespace {

// Who could bring how much to a point, and how soon.
class Strengths {
 public:
  explicit Strengths(const Seat& seat) : inch_(static_cast<double>(seat.table().inches(1))) {
    // What an enemy costs is his secret, so he is taken to cost what one of ours of his type does.
    std::map<std::string_view, double> costs;
    double mean = 0;
    for (const UnitId id : seat.own_army().units) {
      const double cost = std::max(seat.own_unit(id).cost, 1);
      costs.emplace(seat.own_unit(id).type, cost);
      mean += cost / seat.own_army().units.count;
    }
    for (const KnownUnit& known : seat.units()) {
      if (!known.has_own_base()) continue;
      const auto like = costs.find(known.unit->type);
      forces_.push_back({known.pose.at, like != costs.end() ? like->second : mean,
                         known.unit->side == seat.side()});
    }
    // A blind is taken for two middling units, unless it is known to be a dummy.
    for (const KnownBlind& blind : seat.blinds()) {
      if (!blind.own || blind.id) forces_.push_back({blind.pose.at, 2 * mean, blind.own});
    }
  }

  // Ours, from 0 to 1.
  [[nodiscard]] double share_at(Point p) const {
    constexpr double kHalfAMove = 3;
    double ours = 1e-9;
    double all = 2e-9;
    for (const Force& force : forces_) {
      const double weight =
          force.worth /
          (kHalfAMove + std::sqrt(static_cast<double>(squared(force.at - p))) / inch_);
      ours += force.own ? weight : 0;
      all += weight;
    }
    return ours / all;
  }

 private:
  struct Force {
    Point at;
    double worth;
    bool own;
  };

  double inch_;
  std::vector<Force> forces_;
};

double merit_of(const Seat& seat, const Strengths& strengths, const PlaceObjective& action) {
  if (takes_a_point(action.site)) {
    // The very rim of the table is a place to be trapped in.
    const Length from_rim = -overhang(seat.table().box(), {action.at, action.at});
    return strengths.share_at(action.at) - (from_rim < seat.table().inches(4) ? 0.1 : 0);
  }
  const double share = strengths.share_at(seat.point_of(action));
  if (action.site != Site::battery) return share;
  return share +
         (seat.in_hand().defender == seat.side() ? -0.15 : 0.05);  // it can never move again
}

}  // namespace

std::optional<PlaceObjective> site_a_card(const Seat& seat, BotRng& rng) {
  const Strengths strengths(seat);
  const Side defender = *seat.in_hand().defender;
  std::optional<std::pair<double, PlaceObjective>> best;
  const auto consider = [&](const PlaceObjective& action) {
    const bool is_at_a_point = takes_a_point(action.site);
    if (!is_at_a_point && !seat.suits(action)) return;
    const double merit = merit_of(seat, strengths, action);
    if ((!best || merit > best->first) && (!is_at_a_point || seat.suits(action)))
      best = {merit, action};
  };
  const Side side = seat.side();
  for (const Site site : {Site::village, Site::hill, Site::line}) {
    for (const Box box : seat.bounds(site)) {
      for (int i = 0; i < (site == Site::line ? 32 : 10); ++i)
        consider({side, site, random_point(box, rng), {}});
    }
  }
  for (const Site site : {Site::depot, Site::guard}) consider({side, site, {}, {}});
  consider({side, Site::guard, {}, {}, enemy_of(defender)});
  for (const UnitId unit : seat.batteries()) consider({side, Site::battery, {}, unit});
  for (int closer = 1; best && takes_a_point(best->second.site) && closer <= 16; ++closer) {
    const Box near = on_steps(around(best->second.at, seat.table().inches(12) / (closer + 2)));
    consider({side, best->second.site, random_point(near, rng), {}});
  }
  return best ? std::optional(best->second) : std::nullopt;
}

}  // namespace embattle
