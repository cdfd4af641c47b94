// Every consideration is priced in inches: how far from its post a unit would go to gain it.
#include "bots/planner/siting.hpp"

#include <cmath>

#include "bots/planner/battle_plan.hpp"
#include "bots/planner/spreading.hpp"
#include "game/sampling.hpp"

namespace embattle {
namespace {

struct SitingWeights {
  double sideways;  // the price of each inch off its post
  double in_depth;
  double height;  // what the first level is worth
  double cover;
  double rough;
  double shelter;  // behind something higher
  double road;
};

SitingWeights weights_in_line(Duty duty) {
  switch (duty) {
    case Duty::commander: return {0.55, 0.7, 14, -2, -8, 0, 0};
    case Duty::foot: return {1.0, 4.0, 0.5, 0, -5, 0, 0};
    case Duty::guns: return {0.7, 1.6, 8, -1, -12, 0, 1};
    case Duty::support: return {0.8, 0.8, 0, 2, -2, 0, 0};
    case Duty::light_foot: return {0.8, 1.5, 1, 7, 0, 0, 0};
    case Duty::horse: return {1.0, 1.5, 0, -8, -8, 0, 1.5};
    case Duty::hero: return {1.0, 1.5, 1, 0, -3, 0, 0};
    case Duty::garrison: break;
  }
  return {0.4, 0.4, 4, 16, -5, 0, 0};
}

SitingWeights weights_in_open_order(Duty duty) {
  switch (duty) {
    case Duty::commander: return {0.7, 0.9, 3, 4, -1, 4, 0};
    case Duty::foot:
    case Duty::light_foot: return {1.0, 1.3, 2, 7, -1, 4, 0};
    case Duty::guns: return {0.7, 1.2, 7, 6, -2, 0, 0};
    case Duty::support: return {0.7, 0.7, 0, 2, -2, 5, 0};
    case Duty::horse: return {0.9, 1.3, 0, -4, -8, 3, 5};
    case Duty::hero: return {0.8, 1.0, 0, 3, -1, 3, 0};
    case Duty::garrison: break;
  }
  return weights_in_line(duty);
}

constexpr double kOutOfSight = 25;
constexpr double kClearOfTheSides = 3;

// A squad leaves itself room to open out.
Base room_for(const Battlefield& field, Choice choice) {
  const std::optional<Spread> spread = spread_of(field.seat, field.profile, choice);
  return spread ? spread->extent : field.seat.base_of(choice);
}

class Siting {
 public:
  Siting(const Battlefield& field, const Command& command, Choice choice, bool may_dig, BotRng& rng)
      : field_(field),
        seat_(field.seat),
        command_(command),
        rng_(rng),
        choice_(choice),
        duty_(field.profile.duty_of(choice)),
        is_open_(field.profile.is_in_open_order()),
        weights_(is_open_ ? weights_in_open_order(duty_) : weights_in_line(duty_)),
        group_(seat_.group_of(choice)),
        frontage_(field.inches(room_for(field, choice).frontage)),
        depth_(field.inches(seat_.base_of(choice).depth)),
        bounds_(seat_.bounds(choice, field.front.heading)),
        lane_(lane_for(field, command, choice, hull_of(bounds_), rng)),
        post_(post_for(field, command, lane_, choice, hull_of(bounds_), rng)) {
    // Cards are for battles in which a commander must see to command (C12).
    if (duty_ == Duty::commander && !seat_.budget())
      weights_.height = std::min(weights_.height, 4.0);
    if (choice.unit && seat_.own_army().conceals) choose_mode(may_dig);
    for (const Stand& stand : field.friends) {
      if (stand.duty == Duty::commander && !is_open_ && command.has(stand.group))
        commander_ = &stand;
    }
  }

  std::optional<Place> best(std::optional<Point> post) {
    if (post) {
      post_ = field_.station_of(nearest_in(hull_of(bounds_), *post));
      post_.ahead = field_.foremost(choice_, hull_of(bounds_), post_.right, post_.ahead);
    }
    gather();
    // By merit, and then the earliest. Few are ever drawn from it.
    std::vector<std::pair<double, int>> heap;
    heap.reserve(candidates_.size());
    for (const Candidate& each : candidates_)
      heap.emplace_back(each.merit, -static_cast<int>(heap.size()));
    std::make_heap(heap.begin(), heap.end());
    // Sight and legality are dear to work out, and can only take away; so they are done for few.
    std::optional<Candidate> best;
    for (auto end = heap.end(); end != heap.begin(); --end) {
      std::pop_heap(heap.begin(), end);
      Candidate candidate = candidates_[static_cast<std::size_t>(-(end - 1)->second)];
      if (best && candidate.merit <= best->merit) break;
      candidate.merit -= candidate.is_in_works ? 0 : crowding(candidate.station);
      if ((best && candidate.merit <= best->merit) || !seat_.fits(choice_, candidate.pose))
        continue;
      candidate.merit -= blindness(candidate) + awkwardness(candidate);
      if (!best || candidate.merit > best->merit) best = candidate;
    }
    if (!best) return std::nullopt;
    turn_to_the_enemy(*best);
    // Where a step asks no cover of it, a unit that may hide does so anywhere.
    if (may_hide_ && seat_.fits(Choice::of(choice_.unit, Mode::hidden), best->pose))
      choice_.mode = Mode::hidden;
    return Place{seat_.side(), choice_, best->pose.at, best->pose.facing};
  }

 private:
  struct Candidate {
    Pose pose;
    Station station;
    double merit;
    bool is_in_works;
  };

  void choose_mode(bool may_dig) {
    if (may_dig && !seat_.check(Choice::of(choice_.unit, Mode::dug_in))) {
      choice_.mode = Mode::dug_in;
      weights_.cover += 2;
    } else {
      may_hide_ = !seat_.check(Choice::of(choice_.unit, Mode::hidden));
    }
  }

  void gather() {
    candidates_.reserve(128);
    const auto add = [&](Station station) { consider(field_.point_of(station)); };
    if (choice_.mode == Mode::dug_in && man_the_works()) return;
    for (const double back : {0.0, depth_ + 2}) {
      for (int step = -8; step <= 8; ++step) add({post_.right + 1.5 * step, post_.ahead - back});
    }
    const double interval = field_.profile.interval();
    for (const Stand& stand : field_.friends) {
      if (gap_between(stand.station, post_) >
          (command_.has(stand.group) ? lane_.half_width : 0) + 8)
        continue;
      const double level = stand.front() - depth_ / 2;  // fronts in line
      for (const double way : {-1.0, 1.0}) {
        const double right =
            stand.station.right + way * ((stand.frontage + frontage_) / 2 + interval - 0.01);
        add({right, level});
        if (std::abs(level - post_.ahead) > 0.01) add({right, post_.ahead});
      }
      if (stand.group == group_ || stand.duty == duty_ || duty_ == Duty::hero) {
        add({stand.station.right,
             stand.station.ahead - (stand.depth + depth_) / 2 - interval + 0.01});
      }
    }
    scatter();
  }

  // Places in the side's laid works. A vehicle takes only a pit of about its own size. Says whether
  // it can dig in nowhere else.
  bool man_the_works() {
    bool has_works = false;
    for (const KnownPiece& known : pieces_) {
      if (known.side != seat_.side() || known.piece->kind != PieceKind::works) continue;
      has_works = true;
      const double room = field_.inches(known.piece->base.frontage);
      if (duty_ == Duty::horse && room > 2.2 * std::max(frontage_, depth_)) continue;
      const double frontage = field_.inches(seat_.base_of(choice_).frontage);
      const double slack = (room - frontage) / 2 - 0.002;
      const int gaps = std::max(static_cast<int>(2 * slack / (frontage + 0.05)), 1);
      for (int i = -1; i <= gaps; ++i) {
        const Length right = i < 0 ? 0 : field_.length(slack * (2.0 * i / gaps - 1));
        weigh(
            {nearest_step(known.pose.at + turned(right, 0, known.pose.facing)), known.pose.facing});
        candidates_.back().is_in_works = true;
        candidates_.back().merit += 12;
      }
    }
    return has_works && !seat_.own().defences.any();
  }

  // Some points from anywhere, and some from each piece of ground that may be worth having.
  void scatter() {
    const bool roams = duty_ == Duty::garrison || duty_ == Duty::commander || may_hide_;
    const Box near = around(field_.point_of(post_), field_.length(roams ? 30 : 14));
    for (const Box box : bounds_) {
      if (is_empty(box)) continue;
      for (int i = 0; i < 10; ++i) consider(random_point(box, rng_));
      if (duty_ == Duty::foot && !is_open_ && !may_hide_) continue;
      for (const Feature& feature : seat_.terrain()) {
        if (!is_worth_a_look(feature)) continue;
        const Length margin = may_hide_ || weights_.shelter > 0 ? seat_.deployment().behind : 0;
        const Box part =
            on_steps(shared(shared(grown(feature.region.bounds(), margin), box), near));
        for (int i = 0; i < 8 && !is_empty(part); ++i) consider(random_point(part, rng_));
      }
    }
  }

  [[nodiscard]] bool is_worth_a_look(const Feature& feature) const {
    if (feature.kind == Terrain::road) return weights_.road > 0;
    if (feature.kind == Terrain::hill && weights_.height > 0) return true;
    return feature.height > 0 && (weights_.cover > 0 || weights_.shelter > 0 || may_hide_);
  }

  // A point outside the legal ground is pulled to its nearest part.
  void consider(Point wanted) {
    for (const Box box : bounds_) {
      if (!is_empty(box)) weigh({nearest_in(box, wanted), field_.front.heading});
    }
  }

  // It is given the benefit of shelter until `blindness` looks.
  void weigh(Pose pose) {
    const Station station = field_.station_of(pose.at);
    const Footing footing = field_.footing_at(pose.at);
    double merit = -weights_.sideways * std::abs(station.right - post_.right) -
                   weights_.in_depth * std::abs(station.ahead - post_.ahead);
    merit += weights_.height * std::sqrt(std::min(footing.level, 2.0)) +
             (footing.cover ? weights_.cover : weights_.shelter) +
             (footing.rough ? weights_.rough : 0) + (footing.road ? weights_.road : 0);
    if (may_hide_ && seat_.hides_a_unit(pose.at)) merit += 16;
    const double astray = std::max(lane_.left_end - station.right, station.right - lane_.right_end);
    if (duty_ != Duty::garrison && !is_open_) merit -= 5 * std::max(0.0, astray + frontage_ / 2);
    const Table& table = seat_.table();
    const Length from_side = std::min(table.from_left(seat_.own().edge, pose.at),
                                      table.from_left(opposite(seat_.own().edge), pose.at));
    merit -= 2 * std::max(0.0, kClearOfTheSides + frontage_ / 2 - field_.inches(from_side));
    candidates_.push_back({pose, station, merit, false});
  }

  // Astride a hedge or a wall, with hooves or tracks half in a wood, or on a trench left empty.
  [[nodiscard]] double awkwardness(const Candidate& candidate) const {
    if (candidate.is_in_works) return 0;
    const Straddled under = field_.straddled_by(seat_.base_of(choice_), candidate.pose);
    double faults = (under.fence ? 6 : 0) + (under.close_ground && weights_.cover < -1 ? 5 : 0);
    for (const KnownPiece& known : pieces_) {
      if (known.piece->kind != PieceKind::objective && known.piece->base.frontage > 0 &&
          overlaps(Footprint(known.piece->base, known.pose).bounds(),
                   Footprint(seat_.base_of(choice_), candidate.pose).bounds()))
        faults += 10;
    }
    return faults;
  }

  // What it loses by what it can see, and by who can see it.
  [[nodiscard]] double blindness(const Candidate& candidate) const {
    const Point at = candidate.pose.at;
    double faults = 0;
    if (weights_.shelter > 0 && !field_.footing_at(at).cover && !field_.is_sheltered(at, depth_))
      faults += weights_.shelter;
    if (duty_ == Duty::commander && !is_open_) {
      faults += 20 * unseen_share(at, field_.friends,
                                  {candidate.station.right, candidate.station.ahead + 2},
                                  lane_.half_width + 4);
    } else if (commander_ != nullptr && !seat_.in_sight(at, commander_->at)) {
      faults += kOutOfSight;
    }
    if (duty_ == Duty::guns) {
      faults +=
          14 * unseen_share(at, field_.enemies, {lane_.centre, candidate.station.ahead + 16}, 12);
    }
    if (duty_ == Duty::garrison && candidate.station.ahead > 0 && !field_.front.post) faults += 20;
    return faults;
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
    const double interval = field_.profile.interval();
    double faults = 0;
    double from_group = -1;
    for (const Stand& stand : field_.friends) {
      const double across =
          std::abs(stand.station.right - station.right) - (stand.frontage + frontage_) / 2;
      const double ahead = stand.station.ahead - station.ahead;
      const double between = std::abs(ahead) - (stand.depth + depth_) / 2;
      const bool masks =
          (duty_ == Duty::guns && ahead > 0) || (stand.duty == Duty::guns && ahead < 0);
      if (across < 0 && masks) faults += 9;
      if (std::max(across, between) < interval - 0.1) faults += 4;
      const double gap = std::max({across, between, 0.0});
      if (group_ && stand.group == group_ && (from_group < 0 || gap < from_group)) from_group = gap;
    }
    for (const Stand& stand : field_.enemies) {
      if (std::abs(stand.station.ahead - station.ahead) < 4)
        faults += std::max(0.0, 4 - gap_between(stand.station, station));
    }
    return faults + 2.5 * std::max(0.0, from_group - interval - 1);
  }

  // Guns are laid on the nearest enemy ahead, if there is none in their arc. Other units turn only
  // if the zones gave no hint of where he would be, and he is nowhere in front of them.
  void turn_to_the_enemy(Candidate& best) const {
    const bool is_gun = duty_ == Duty::guns;
    if (choice_.mode == Mode::dug_in || field_.enemies.size() < 3 ||
        (!is_gun && !field_.front.is_guessed))
      return;
    const Stand* nearest = nullptr;
    for (const Stand& stand : field_.enemies) {
      const double ahead = stand.station.ahead - best.station.ahead;
      const double aside = std::abs(stand.station.right - best.station.right);
      if (ahead * (is_gun ? 0.5 : 2) >= aside) return;
      if ((ahead > 0 || field_.front.is_guessed) &&
          (nearest == nullptr ||
           squared(stand.at - best.pose.at) < squared(nearest->at - best.pose.at)))
        nearest = &stand;
    }
    if (nearest == nullptr) return;
    const Facing facing = facing_along(nearest->at - best.pose.at);
    // A turned base reaches farther, and may have to step in from the border.
    const Box ground = hull_of(seat_.bounds(choice_, facing));
    if (is_empty(ground)) return;
    const Pose turned_pose{nearest_in(ground, best.pose.at), facing};
    if (seat_.fits(choice_, turned_pose)) best.pose = turned_pose;
  }

  const Battlefield& field_;
  const Seat& seat_;
  const Command& command_;
  BotRng& rng_;
  Choice choice_;
  Duty duty_;
  bool is_open_;
  SitingWeights weights_;
  GroupId group_;
  double frontage_;
  double depth_;
  Bounds bounds_;
  Lane lane_;
  Station post_;
  const Stand* commander_ = nullptr;  // whom it should keep in sight
  std::vector<KnownPiece> pieces_ = seat_.pieces();
  bool may_hide_ = false;
  std::vector<Candidate> candidates_;
};

}  // namespace

std::optional<Place> site(const Seat& seat, const ArmyProfile& profile, Choice choice, BotRng& rng,
                          std::optional<Point> post) {
  const Command command = command_of(seat, profile, seat.group_of(choice));
  const Box ground = hull_of(seat.bounds(choice, seat.facing()));
  Front front = front_for(seat, ground, command.share());
  if (front.post && command.peers == 1 && choice.unit) {  // one line cannot face every way
    const IdRange<UnitId> units = seat.own_army().units;
    front = front_for(seat, ground, (choice.unit.index - units.first + 0.5) / units.count);
  }
  // Where there is no room on the slant, it stands square to the table.
  for (const Facing heading : {front.heading, seat.facing()}) {
    front.heading = heading;
    if (is_empty(hull_of(seat.bounds(choice, heading)))) continue;
    const Battlefield field(seat, profile, front);
    if (auto place = Siting(field, command, choice, true, rng).best(post)) return place;
    if (seat.pieces().empty()) continue;
    // Its works are full, or do not suit it.
    if (auto place = Siting(field, command, choice, false, rng).best(post)) return place;
  }
  return std::nullopt;
}

}  // namespace embattle
