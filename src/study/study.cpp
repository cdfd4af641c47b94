#include "study/study.hpp"

#include <atomic>
#include <optional>

#include "running/interrupt.hpp"
#include "running/threads.hpp"
#include "text/input_error.hpp"

namespace embattle {
namespace {

constexpr Length kCellsAcross = 72;
constexpr std::size_t kRunsTaken = 16;  // by a thread at a time

Point cells_over(const Table& table) {
  const Length longer = std::max(table.width, table.depth);
  return {(table.width * kCellsAcross + longer - 1) / longer,
          (table.depth * kCellsAcross + longer - 1) / longer};
}

}  // namespace

Heat::Heat(const Table& table)
    : size_{table.width, table.depth},
      cells_(cells_over(table)),
      edges_(table.edges().size()),
      counts_(4 * edges_ * static_cast<std::size_t>(cells_.x * cells_.y)) {}

std::size_t Heat::offset(Side side, Edge edge, Of what) const {
  const std::size_t seat =
      edges_ * static_cast<std::size_t>(side) + static_cast<std::size_t>(edge) % edges_;
  return (2 * seat + static_cast<std::size_t>(what)) *
         static_cast<std::size_t>(cells_.x * cells_.y);
}

std::vector<std::int64_t> Heat::layer(Side side, Edge edge, Of what) const {
  const std::int64_t* first = &counts_[offset(side, edge, what)];
  return {first, first + cells_.x * cells_.y};
}

void Heat::add(const State& state) {
  const double across = static_cast<double>(cells_.x) / static_cast<double>(size_.x);
  const double up = static_cast<double>(cells_.y) / static_cast<double>(size_.y);
  const auto count = [&](Side side, Of what, Point at) {
    // Half a tick keeps a point on a line between cells from being rounded into the lower one.
    const Length column =
        std::min(static_cast<Length>((static_cast<double>(at.x) + 0.5) * across), cells_.x - 1);
    const Length row =
        std::min(static_cast<Length>((static_cast<double>(at.y) + 0.5) * up), cells_.y - 1);
    ++counts_[offset(side, state.sides[side].edge, what) +
              static_cast<std::size_t>(row * cells_.x + column)];
  };
  for (const UnitId id : state.units.ids()) {
    if (state.units[id].status == Status::placed)
      count(state.unit(id).side, Of::units, state.units[id].pose.at);
  }
  for (const Objective& objective : state.objectives) {
    if (objective.defender) count(*objective.defender, Of::objectives, objective.at);
    if (objective.laid >= 0)
      count(state.laid[static_cast<std::size_t>(objective.laid)].side, Of::objectives,
            objective.at);
  }
}

void Heat::add(const Heat& other) {
  std::transform(counts_.begin(), counts_.end(), other.counts_.begin(), counts_.begin(),
                 std::plus<>());
}

Study::Study(std::shared_ptr<const Scenario> scenario, BySide<Bot> bots, Seed first)
    : scenario_(std::move(scenario)), bots_(bots), next_(first), heat_(scenario_->table) {}

void Study::run(std::size_t runs, std::size_t threads, const Columns& columns, double* rows) {
  std::atomic<std::size_t> taken{0};
  // Few runs may each be long, and are then handed out singly so that every thread gets some.
  const std::size_t batch = std::clamp<std::size_t>(runs / (4 * threads), 1, kRunsTaken);
  std::vector<std::optional<Heat>> found(std::clamp<std::size_t>(runs, 1, threads));
  on_threads(found.size(), [&](std::size_t thread) {
    Heat heat(scenario_->table);
    Workspace space;
    for (std::size_t first = 0; (first = taken.fetch_add(batch)) < runs;) {
      for (std::size_t run = first; run < std::min(first + batch, runs); ++run) {
        stop_if_interrupted();
        const BySide<Figures> figures =
            run_trial(space, *scenario_, bots(), {next_.value, next_.run + run}, columns);
        write_rows(figures, columns, rows + 2 * run * columns.size());
        if (space.state.in_battle()) heat.add(space.state);
      }
    }
    found[thread] = std::move(heat);
  });
  for (const std::optional<Heat>& heat : found) {
    if (heat) heat_.add(*heat);
  }
  next_.run += runs;
}

void Study::add(const Game& game, const Columns& columns, double* rows) {
  const Scenario& played = *game.scenario();
  if (played.is_imagined() || (&played != scenario_.get() && played.source != scenario_->source))
    throw InputError("this game is not one of the study's scenario");
  if (game.chance() != Chance::seeded)
    throw InputError("a study takes only seeded games, since it dices for their reserves");
  Workspace space;
  write_rows(replay_trial(space, game, bots(), columns), columns, rows);
  if (space.state.in_battle()) heat_.add(space.state);
}

}  // namespace embattle
