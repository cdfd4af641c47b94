#include "study/trial.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "bots/autoplay.hpp"
#include "game/seeded_chance.hpp"
#include "rules/capture.hpp"
#include "rules/steps/card_rounds.hpp"
#include "running/interrupt.hpp"
#include "state/attachments.hpp"
#include "state/sight.hpp"

namespace embattle {
namespace {

constexpr double kNothing = std::numeric_limits<double>::quiet_NaN();

double ratio(double sum, double count) { return count > 0 ? sum / count : kNothing; }

bool has(const Columns& columns, Figure figure) {
  return std::find(columns.begin(), columns.end(), figure) != columns.end();
}

void assess(Assessor& assessor, const State& state, const Columns& wanted,
            BySide<Figures>& figures) {
  constexpr std::array<std::pair<Figure, PositionFigure>, 4> kOfPosition = {
      {{Figure::objective_control, PositionFigure::objective_control},
       {Figure::in_cover, PositionFigure::in_cover},
       {Figure::exposed, PositionFigure::exposed},
       {Figure::reserves_lost, PositionFigure::reserves_lost}}};
  for (const auto& [column, which] : kOfPosition) {
    if (!has(wanted, column)) continue;
    const BySide<double> values = assessor.figure(state, which);
    for (const Side side : kSides) figures[side][static_cast<std::size_t>(column)] = values[side];
  }
}

// It starts from the workspace's state, in which nothing has been done.
class Trial {
 public:
  Trial(Workspace& space, Seed seed, const Columns& wanted)
      : state_(space.state),
        stands_(space.stands),
        points_(space.points),
        assessor_(space.assessor),
        seed_(seed),
        wanted_(wanted),
        counts_visible_(has(wanted, Figure::enemy_visible)) {
    for (Figures& figures : figures_.values) figures.fill(kNothing);
  }

  // These two each do the set-up, and say whether it was finished.
  bool play(BySide<const Bot*> bots) {
    settle();
    return !autoplay(state_, bots, seed_, 0, [&](const Action& action) { take(action); });
  }
  bool replay(const Game& game) {
    for (const Game::Entry& entry : game.log()) {
      if (entry.in_battle) break;
      record(entry.action);
    }
    return state_.in_battle();
  }

  // These take a finished set-up.
  BySide<Figures> measure_set_up() {
    count_starters();
    for (const Side side : kSides) measure_set_up(side);
    assess(assessor_, state_, wanted_, figures_);
    return figures_;
  }
  BySide<Figures> finish(BySide<const Bot*> bots) {
    measure_set_up();
    const bool all_came = follow_reserves(bots);
    for (const Side side : kSides) measure_arrivals(side);
    return ending_in(all_came ? Outcome::finished : Outcome::reserves_out);
  }

  BySide<Figures> ending_in(Outcome outcome) {
    for (const Side side : kSides) set(side, Figure::outcome, static_cast<int>(outcome));
    return figures_;
  }

 private:
  struct Tally {
    int down = 0;        // units on the table
    int placed = 0;      // those of them that it chose a place for
    double enemies = 0;  // how many were down, summed over those placings
    double visible = 0;  // likewise, of those that it could see
    int rounds = 0;
    int points = 0;  // drawn, less those spent
  };

  void set(Side side, Figure figure, double value) {
    figures_[side][static_cast<std::size_t>(figure)] = value;
  }

  void take(const Action& action) {
    if (++actions_ % 64 == 0) stop_if_interrupted();  // which only a long run comes to
    record(action);
    settle();
  }

  void record(const Action& action) {
    const Place* place = std::get_if<Place>(&action);
    if (place == nullptr) {
      if (const auto* given = std::get_if<GiveCard>(&action)) count_card(given->card);
      apply_action(state_, action, {});
    } else {
      count_starters();
      const SideState& own = state_.sides[place->side];
      const int decisions = own.decisions;
      const int cost = own.budget ? cost_of(state_, place->choice) : 0;
      int units = 0;
      for_each_unit(state_, place->choice, [&](UnitId) { ++units; });
      const int visible = counts_visible_ ? count_visible(enemy_of(place->side)) : 0;
      apply_action(state_, action, {});
      if (own.decisions == decisions) return;  // it was blocked
      count(place->side, units, cost);
      tallies_[place->side].visible += units * visible;
    }
  }

  // Those of its units that are on the enemy's map.
  [[nodiscard]] int count_visible(Side side) const {
    int visible = 0;
    for (const UnitId id : state_.army(side).units)
      visible += state_.units[id].status == Status::placed && state_.units[id].seen ? 1 : 0;
    return visible;
  }

  void count_card(Card card) {
    const auto& due = state_.due.card;
    if (!due || due->purpose != DrawFor::placement) return;
    ++tallies_[due->side].rounds;
    tallies_[due->side].points += state_.scenario->deck.values.of(card);
  }

  // G4. They are all down before anything else is.
  void count_starters() {
    if (std::exchange(starters_counted_, true)) return;
    for (const UnitId id : state_.units.ids()) {
      if (state_.units[id].status == Status::placed) ++tallies_[state_.unit(id).side].down;
    }
  }

  void count(Side side, int units, int cost) {
    Tally& tally = tallies_[side];
    tally.down += units;
    tally.placed += units;
    tally.enemies += units * tallies_[enemy_of(side)].down;
    tally.points -= cost;
    if (units > 0) last_ = side;
  }

  void settle() {
    while (is_waiting_on_chance(state_)) record(*outcome_due(state_, seed_));
  }

  void measure_set_up(Side side) {
    const Tally& tally = tallies_[side];
    set(side, Figure::placed_first, state_.placed_first == side ? 1 : 0);
    set(side, Figure::placed_last, last_ == side ? 1 : 0);
    set(side, Figure::rounds, tally.rounds);
    set(side, Figure::budget_unspent,
        std::max(tally.points - std::min(state_.sides[side].carried, 0), 0));
    set(side, Figure::enemy_seen,
        ratio(tally.enemies, tally.placed * tallies_[enemy_of(side)].down));
    if (counts_visible_) {
      set(side, Figure::enemy_visible,
          ratio(tally.visible, tally.placed * tallies_[enemy_of(side)].down));
    }
    set(side, Figure::command_sight, command_sight(side));

    if (!state_.objectives.empty()) find_stands(side);
    int defended = 0;
    double distances = 0;
    int to_take = 0;
    for (const Objective& objective : state_.objectives) {
      if (objective.defender == side) {
        defended += value_of(state_, objective).value_or(0);
      } else if (!stands_.empty()) {
        distances += static_cast<double>(nearest_stand(objective.at)) / kUnit;
        ++to_take;
      }
    }
    set(side, Figure::objective_value, defended);
    set(side, Figure::objective_distance, ratio(distances, to_take));
  }

  [[nodiscard]] double command_sight(Side side) {
    const UnitId commander = acting_for(state_, state_.army(side).commander);
    if (!commander || state_.units[commander].status != Status::placed) return kNothing;
    points_.clear();
    for (const UnitId id : state_.army(side).units) {
      if (state_.units[id].status == Status::placed) points_.push_back(state_.units[id].pose.at);
    }
    keep_in_sight(state_.ground(), state_.units[commander].pose.at, points_);
    return ratio(static_cast<double>(points_.size()), tallies_[side].down);
  }

  void find_stands(Side side) {
    stands_.clear();
    for (const UnitId id : state_.army(side).units) {
      if (state_.units[id].status != Status::placed) continue;
      for_each_base(state_, id, [&](const Base& base, const Pose& pose) {
        stands_.push_back({grown({pose.at, pose.at}, reach_of(base, pose.facing)), &base, pose});
      });
    }
  }

  // No base is nearer than its bounds, and most fill theirs.
  [[nodiscard]] Length nearest_stand(Point at) {
    const Standing* closest = stands_.data();
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (Standing& stand : stands_) {
      stand.gap = squared(nearest_in(stand.bounds, at) - at);
      closest = stand.gap < least ? &stand : closest;
      least = std::min(least, stand.gap);
    }
    const Footprint footprint(*closest->base, closest->pose);
    Length nearest = distance(footprint, at);
    if (footprint.is_upright()) return nearest;
    for (const Standing& stand : stands_) {
      if (stand.gap < nearest * nearest && &stand != closest)
        nearest = std::min(nearest, distance(Footprint(*stand.base, stand.pose), at));
    }
    return nearest;
  }

  [[nodiscard]] bool is_dicing(Side side) const {
    for (const GroupId id : state_.army(side).groups) {
      if (state_.groups[id].progress == Progress::waiting &&
          state_.way_of(id).arrival != Arrival::call)
        return true;
    }
    return false;
  }

  // When a group is ready does not depend on where anything stands, so nothing is brought on.
  bool follow_reserves(BySide<const Bot*> bots) {
    while (is_dicing(Side::first) || is_dicing(Side::second)) {
      if (state_.turn == state_.scenario->last_turn) break;
      if (state_.turn == kTurnsFollowed) return false;
      take(NextTurn{});
      for (const Side side : kSides) {
        while (decision_due(state_, side) == Verb::release)
          take(*suggest(*bots[side], Seat(state_, side), BotRng(seed_, 0)).action);
      }
    }
    return true;
  }

  void measure_arrivals(Side side) {
    std::optional<int> first;
    std::optional<int> last;
    for (const GroupId id : state_.army(side).groups) {
      if (const auto ready = state_.groups[id].ready_turn) {
        first = std::min(first.value_or(*ready), *ready);
        last = std::max(last.value_or(*ready), *ready);
      }
    }
    if (first) set(side, Figure::first_ready_turn, *first);
    if (last && !is_dicing(side)) set(side, Figure::last_ready_turn, *last);
  }

  State& state_;
  std::vector<Standing>& stands_;
  std::vector<Point>& points_;
  Assessor& assessor_;
  Seed seed_;
  const Columns& wanted_;
  bool counts_visible_;
  BySide<Tally> tallies_;
  unsigned actions_ = 0;
  bool starters_counted_ = false;
  std::optional<Side> last_;
  BySide<Figures> figures_;
};

}  // namespace

BySide<Figures> run_trial(Workspace& space, const Scenario& scenario, BySide<const Bot*> bots,
                          Seed seed, const Columns& wanted) {
  start(space.state, scenario, false, {});
  Trial trial(space, seed, wanted);
  return trial.play(bots) ? trial.finish(bots) : trial.ending_in(Outcome::no_room);
}

BySide<Figures> replay_trial(Workspace& space, const Game& game, BySide<const Bot*> bots,
                             const Columns& wanted) {
  space.state = game.state_before(0);
  Trial trial(space, game.seed(), wanted);
  return trial.replay(game) ? trial.finish(bots) : trial.ending_in(Outcome::no_room);
}

BySide<Figures> figures_now(const Game& game, const Columns& wanted) {
  Workspace space;
  BySide<Figures> figures;
  for (Figures& row : figures.values) row.fill(kNothing);
  if (has(wanted, Figure::enemy_visible)) {
    space.state = game.state_before(0);
    const Columns only{Figure::enemy_visible};
    if (Trial trial(space, game.seed(), only); trial.replay(game)) figures = trial.measure_set_up();
  }
  assess(space.assessor, game.state(), wanted, figures);
  return figures;
}

void write_rows(const BySide<Figures>& figures, const Columns& columns, double* rows) {
  for (const Figures& row : figures.values) {
    for (const Figure column : columns) *rows++ = row[static_cast<std::size_t>(column)];
  }
}

}  // namespace embattle
