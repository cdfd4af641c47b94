// Every consideration is priced in inches: how far from its post a unit would go to gain it.
#include "bots/siting.hpp"

#include <cmath>

#include "bots/battle_plan.hpp"
#include "bots/sampling.hpp"

namespace embattle {
namespace {

struct Taste {
  double sideways;  // the price of each inch off its post
  double in_depth;
  double height;  // what the first level is worth
  double cover;
  double rough;
};

// In the order of Role.
constexpr std::array<Taste, 8> kTastes = {{
    {0.55, 0.7, 14, -2, -8},  // commander
    {1.0, 4.0, 0.5, 0, -5},   // foot
    {0.7, 1.6, 8, -1, -12},   // guns
    {0.8, 0.8, 0, 2, -2},     // support
    {0.8, 1.5, 1, 7, 0},      // light foot
    {1.0, 1.5, 0, -8, -8},    // horse
    {0.4, 0.4, 4, 16, -5},    // garrison
    {0.5, 1.0, 2, 2, 0},      // decoy
}};

constexpr double kOutOfSight = 25;

class Siting {
 public:
  Siting(const Field& field, Choice choice, bool may_dig, Whim& whim)
      : field_(field),
        seat_(field.seat),
        whim_(whim),
        choice_(choice),
        role_(field.role_of(choice)),
        taste_(kTastes[static_cast<std::size_t>(role_)]),
        group_(seat_.group_of(choice)),
        frontage_(field.inches(seat_.base_of(choice).frontage)),
        depth_(field.inches(seat_.base_of(choice).depth)),
        bounds_(seat_.bounds(choice, seat_.facing())),
        plan_(plan_for(field, whim)),
        post_(post_for(field, plan_, role_, whim)) {
    if (may_dig && choice.unit && !seat_.check(Choice::of(choice.unit, Mode::dug_in))) {
      choice_.mode = Mode::dug_in;
      taste_.cover += 2;
    } else if (choice.unit && !seat_.check(Choice::of(choice.unit, Mode::hidden))) {
      may_hide_ = true;
    }
    const auto mate =
        std::find_if(field.friends.begin(), field.friends.end(),
                     [&](const Stand& stand) { return group_ && stand.group == group_; });
    if (mate != field.friends.end() && role_ != Role::foot) post_.right = mate->station.right;
    if (seat_.in_battle()) {
      aim_for_entry();
    } else if (seat_.where_for(choice).tells_units_apart) {
      aim_beyond_the_zone();
    }
  }

  std::optional<Place> best() {
    gather();
    std::stable_sort(candidates_.begin(), candidates_.end(),
                     [](const Candidate& a, const Candidate& b) { return a.merit > b.merit; });
    // Sight is dear to work out, and can only take away; so it is done for few.
    std::optional<Candidate> best;
    for (Candidate candidate : candidates_) {
      if (best && candidate.merit <= best->merit) break;
      if (!seat_.fits(choice_, {candidate.at, seat_.facing()})) continue;
      candidate.merit -= faults_of(candidate);
      if (!best || candidate.merit > best->merit) best = candidate;
    }
    if (!best) return std::nullopt;
    // Where a step asks no cover of it, a unit that may hide does so anywhere.
    if (may_hide_ &&
        seat_.fits(Choice::of(choice_.unit, Mode::hidden), {best->at, seat_.facing()})) {
      choice_.mode = Mode::hidden;
    }
    return Place{seat_.side(), choice_, best->at, seat_.facing()};
  }

 private:
  struct Candidate {
    Point at;
    Station station;
    double merit;
  };

  // A reserve comes on beside its group; failing that, by its noted flank, or where it is wanted.
  void aim_for_entry() {
    taste_ = {1, 3, 0, 0, 0};
    if (!is_empty(bounds_[1]) && whim_.below(4) != 0) bounds_[0] = kNowhere;
    const Box box = is_empty(bounds_[0]) ? bounds_[1] : bounds_[0];
    const Station middle = field_.station_of(midpoint(box.low, box.high));
    const bool by_flank = middle.ahead > field_.depth() / 3;
    const bool confined =
        !seat_.own_state(group_).approach || seat_.own_state(group_).progress != Progress::ready;
    if (by_flank) post_.ahead = field_.depth() / 2 + 4 * wobble(whim_);
    if (confined) post_ = {middle.right, seat_.own_state(group_).approach ? middle.ahead : 0};
    if (!by_flank && !confined) post_ = {post_.right + 4 * wobble(whim_), 0};
    for (const Stand& stand : field_.friends) {
      if (stand.group != group_ || !contains(box, stand.at)) continue;
      post_ = stand.station;
      break;
    }
  }

  // A unit that alone may start ahead of the zone goes as near the middle as it can.
  void aim_beyond_the_zone() {
    const Region* zone = seat_.zone(seat_.side());
    const Box box = hull_of(bounds_);
    if (zone == nullptr || is_empty(box) || role_ == Role::commander) return;
    const auto front_of = [&](Box ground) {
      return std::max(field_.station_of(ground.low).ahead, field_.station_of(ground.high).ahead);
    };
    if (front_of(box) < front_of(zone->bounds()) + 1) return;
    infiltrates_ = true;
    taste_.sideways = 0.3;
    taste_.in_depth = 1.5;
    post_.ahead = std::min(front_of(box), field_.depth() / 2);
  }

  void gather() {
    const auto add = [&](Station station) { consider(field_.point_of(station)); };
    for (int back = 1; infiltrates_ && back <= 5; ++back) {
      for (int step = -4; step <= 4; ++step) add({post_.right + 5 * step, post_.ahead - 2 * back});
    }
    for (const KnownPiece& known :
         choice_.mode == Mode::dug_in ? seat_.pieces() : std::vector<KnownPiece>()) {
      if (known.side != seat_.side() || known.piece->kind != PieceKind::works) continue;
      const Length slack =
          (known.piece->base.frontage - seat_.base_of(choice_).frontage) / 2 - kStep;
      for (const Length right : {Length{0}, -slack, slack})
        consider(nearest_step(known.pose.at + turned(right, 0, known.pose.facing)));
    }
    for (const double back : {0.0, depth_ + 2}) {
      const int steps = seat_.in_battle() ? 16 : 8;
      for (int step = -steps; step <= steps; ++step)
        add({post_.right + 1.5 * step, post_.ahead - back});
    }
    for (const Stand& stand : field_.friends) {
      if (gap_between(stand.station, post_) > plan_.half_width + 12) continue;
      const double level = stand.station.ahead + (stand.depth - depth_) / 2;  // fronts in line
      for (const double way : {-1.0, 1.0}) {
        const double right =
            stand.station.right + way * ((stand.frontage + frontage_) / 2 + interval_ - 0.01);
        add({right, level});
        if (std::abs(level - post_.ahead) > 0.01) add({right, post_.ahead});
      }
      if (stand.group == group_ || stand.role == role_) {
        add({stand.station.right,
             stand.station.ahead - (stand.depth + depth_) / 2 - interval_ + 0.01});
      }
    }
    scatter();
  }

  // Some points from anywhere, and some from each piece of ground that may be worth having.
  void scatter() {
    for (const Box box : bounds_) {
      if (is_empty(box)) continue;
      for (int i = 0; i < 10; ++i) consider(random_point(box, whim_));
      if (role_ == Role::foot && !may_hide_) continue;
      for (const Feature& feature : seat_.terrain()) {
        const Box part = on_steps(
            shared(grown(feature.region.bounds(), may_hide_ ? seat_.deployment().behind : 0), box));
        if (is_empty(part) || bars_bases(feature.kind) || feature.kind == Terrain::wetland)
          continue;
        for (int i = 0; i < 8; ++i) consider(random_point(part, whim_));
      }
    }
  }

  // A point outside the legal ground is pulled to its nearest part.
  void consider(Point wanted) {
    for (const Box box : bounds_) {
      if (is_empty(box)) continue;
      const Point at = nearest_in(box, wanted);
      const Station station = field_.station_of(at);
      const Footing footing = field_.footing_at(at);
      double merit = -taste_.sideways * std::abs(station.right - post_.right) -
                     taste_.in_depth * std::abs(station.ahead - post_.ahead);
      merit += taste_.height * std::sqrt(footing.level) + (footing.cover ? taste_.cover : 0) +
               (footing.rough ? taste_.rough : 0);
      if (may_hide_ && seat_.hides_a_unit(at)) merit += 16;
      candidates_.push_back({at, station, merit});
    }
  }

  [[nodiscard]] double faults_of(const Candidate& candidate) const {
    double faults = crowding(candidate.station);
    if (seat_.in_battle()) return faults + lane_taken(candidate.station);
    if (role_ == Role::commander) {
      faults += 20 * unseen_share(candidate.at, field_.friends,
                                  {candidate.station.right, candidate.station.ahead + 2},
                                  plan_.half_width + 4);
    } else if (field_.commander && role_ != Role::decoy && !infiltrates_ &&
               !seat_.in_sight(candidate.at, field_.commander->at)) {
      faults += kOutOfSight;
    }
    if (role_ == Role::guns) {
      faults += 14 * unseen_share(candidate.at, field_.enemies,
                                  {plan_.centre.right, candidate.station.ahead + 16}, 12);
    }
    if (role_ == Role::garrison && candidate.station.ahead > field_.depth() / 2) faults += 20;
    return faults;
  }

  // A group that has yet to enter will march straight ahead, so it wants a lane of its own.
  [[nodiscard]] double lane_taken(Station station) const {
    if (seat_.own_state(group_).progress != Progress::ready) return 0;
    const double half_width =
        (frontage_ + interval_) * static_cast<double>(seat_.own_group(group_).units.size()) / 2;
    double shared = 0;
    for (const Stand& stand : field_.friends) {
      shared = std::max(shared, half_width + stand.frontage / 2 + 0.5 -
                                    std::abs(stand.station.right - station.right));
    }
    return 6 * std::min(shared, 6.0);
  }

  // Of some stands, and of five points on a line, the share that cannot be seen from a point.
  [[nodiscard]] double unseen_share(Point from, const std::vector<Stand>& stands, Station middle,
                                    double half_width) const {
    constexpr std::size_t kMostLooks = 6;
    double unseen = 0;
    double looks = 0;
    const auto look = [&](Point to) {
      unseen += seat_.in_sight(from, to) ? 0 : 1;
      ++looks;
    };
    for (std::size_t i = 0; i < stands.size(); i += stands.size() / kMostLooks + 1)
      look(stands[i].at);
    for (int step = -2; step <= 2; ++step)
      look(field_.point_of({middle.right + half_width * step / 2, middle.ahead}));
    return unseen / looks;
  }

  // Standing in front of guns, on a neighbour's toes, far from its group, or next to the enemy.
  [[nodiscard]] double crowding(Station station) const {
    double faults = 0;
    double from_group = -1;
    for (const Stand& stand : field_.friends) {
      const double across =
          std::abs(stand.station.right - station.right) - (stand.frontage + frontage_) / 2;
      const double ahead = stand.station.ahead - station.ahead;
      const bool masks =
          (role_ == Role::guns && ahead > 0) || (stand.role == Role::guns && ahead < 0);
      if (across < 0 && masks) faults += 9;
      if (across < interval_ - 0.1 &&
          std::abs(ahead) < (stand.depth + depth_) / 2 + interval_ - 0.1)
        faults += 4;
      const double gap = gap_between(stand.station, station);
      if (group_ && stand.group == group_ && (from_group < 0 || gap < from_group)) from_group = gap;
    }
    for (const Stand& stand : field_.enemies)
      faults += std::max(0.0, 4 - gap_between(stand.station, station));
    return faults + 2.5 * std::max(0.0, from_group - frontage_ - interval_ - 1);
  }

  const Field& field_;
  const Seat& seat_;
  Whim& whim_;
  Choice choice_;
  Role role_;
  Taste taste_;
  GroupId group_;
  double frontage_;
  double depth_;
  std::array<Box, 2> bounds_;
  BattlePlan plan_;
  Station post_;
  double interval_ = field_.is_modern() && !seat_.in_battle() ? 1.5 : 0.5;  // between neighbours
  bool may_hide_ = false;
  bool infiltrates_ = false;
  std::vector<Candidate> candidates_;
};

}  // namespace

std::optional<Place> site(const Field& field, Choice choice, Whim& whim) {
  std::optional<Place> place = Siting(field, choice, true, whim).best();
  if (place || field.seat.pieces().empty()) return place;
  return Siting(field, choice, false, whim).best();  // its works are full, or too small
}

}  // namespace embattle
