#include "game/game.hpp"

#include <algorithm>

#include "game/seeded_chance.hpp"
#include "rules/kernel.hpp"
#include "state/validate.hpp"
#include "text/input_error.hpp"

namespace embattle {
namespace {

template <typename T>
std::vector<T> copied_from(const std::vector<T>& items, std::size_t first) {
  return {items.begin() + static_cast<std::ptrdiff_t>(first), items.end()};
}

template <typename T>
void keep_first(std::vector<T>& items, std::size_t count) {
  while (items.size() > count) items.pop_back();
}

template <typename T>
void append(std::vector<T>& items, std::vector<T>& more) {
  std::move(more.begin(), more.end(), std::back_inserter(items));
}

// Each die and each model counts, so that any game fits a save.
std::size_t length_of(const Action& action) {
  if (const auto* roll = std::get_if<GiveRoll>(&action)) return roll->values.size();
  std::size_t length = 1;
  if (const auto* place = std::get_if<Place>(&action)) length += place->models.size();
  if (const auto* move = std::get_if<Move>(&action)) length += move->models.size();
  if (const auto* orders = std::get_if<Orders>(&action)) length += orders->assignments.size();
  constexpr std::size_t kLettersInAnAction = 16;
  if (const auto* add = std::get_if<AddUnit>(&action))
    length += add->new_unit->written.size() / kLettersInAnAction;
  if (const auto* add = std::get_if<AddFeature>(&action))
    length += add->written.size() / kLettersInAnAction;
  return length;
}

// Wider where states are larger, so that snapshots take about as much memory as the log.
std::size_t gap_between_snapshots(const Scenario& scenario) {
  std::size_t size = scenario.units.values.size();
  for (const Army& army : scenario.armies.values) {
    if (army.roads_way) {  // a turn's arrival tasks
      size += static_cast<std::size_t>(army.groups.count *
                                       scenario.ways[army.roads_way].roads->moves_per_turn) /
              8;
    }
  }
  for (const Unit& unit : scenario.units.values) size += unit.models.size();
  return std::max<std::size_t>(size, 128);
}

}  // namespace

Game::Game(std::shared_ptr<const Scenario> scenario, Seed seed, Chance chance)
    : Game(blank(std::move(scenario), seed, chance, kRulesRevision)) {
  settle();
}

Game Game::blank(std::shared_ptr<const Scenario> scenario, Seed seed, Chance chance, int revision) {
  Game game;
  game.scenario_ = std::move(scenario);
  game.snapshot_gap_ = gap_between_snapshots(*game.scenario_);
  game.seed_ = seed;
  game.chance_ = chance;
  start(game.state_, *game.scenario_, chance == Chance::manual, Sink(game.events_), revision);
  return game;
}

Game Game::from(std::shared_ptr<const Scenario> scenario, State state, Seed seed) {
  Game game;
  game.scenario_ = std::move(scenario);
  game.snapshot_gap_ = gap_between_snapshots(*game.scenario_);
  game.seed_ = seed;
  game.state_ = std::move(state);
  return game;
}

Objection Game::check(Viewer actor, const Action& action) const {
  const bool own = !is_the_umpires(verb_of(action)) && side_of(action) == side_of(actor);
  if (actor != Viewer::umpire && !own) return Refusal(Reason::wrong_actor, "");
  return check_action(state_, action);
}

void Game::record(const Action& action) {
  const Action whole = in_full(state_, action);
  const std::size_t length = (log_.empty() ? 0 : log_.back().length) + length_of(whole);
  if (length > kMostActions) {
    throw InputError("a game may have 200,000 actions, cards and rolls at most");
  }
  if (log_.size() % snapshot_gap_ == 0) snapshots_.push_back(state_);
  log_.push_back({whole, events_.size(), state_.in_battle(), length, {}});
  apply_action(state_, whole, Sink(events_));
  log_.back().numbering = numbering_of(*state_.scenario);
#ifdef EMBATTLE_VALIDATE
  validate(state_);
#endif
}

Action Game::action_at(std::size_t entry) const {
  return translated(log_[entry].action,
                    Renumbering{log_[entry].numbering, numbering_of(*roster())});
}

Event Game::event_at(std::size_t index) const {
  if (!state_.roster) return events_[index];
  const auto next = std::partition_point(
      log_.begin(), log_.end(), [&](const Entry& entry) { return entry.first_event <= index; });
  const Numbering then = next == log_.begin() ? numbering_of(*scenario_) : (next - 1)->numbering;
  return translated(events_[index], Renumbering{then, numbering_of(*roster())});
}

void Game::settle() {
  if (chance_ == Chance::manual) return;
  while (const auto outcome = outcome_due(state_, seed_)) record(*outcome);
}

std::size_t Game::snapshots_before(std::size_t entry) const {
  return (entry + snapshot_gap_ - 1) / snapshot_gap_;
}

void Game::forget_from(std::size_t entry) noexcept {
  if (entry < log_.size()) keep_first(events_, log_[entry].first_event);
  keep_first(log_, entry);
  keep_first(snapshots_, snapshots_before(entry));
}

State Game::state_before(std::size_t entry) const {
  if (entry == log_.size()) return state_;
  State state = snapshots_[entry / snapshot_gap_];
  for (std::size_t i = entry - entry % snapshot_gap_; i < entry; ++i) {
    apply_action(state, log_[i].action, {});
  }
  return state;
}

Game::Ending Game::cut_at(std::size_t entry) {
  Ending ending{state_before(entry), copied_from(log_, entry),
                copied_from(events_, log_[entry].first_event),
                copied_from(snapshots_, snapshots_before(entry))};
  std::swap(state_, ending.state);
  forget_from(entry);
  return ending;
}

// The lists have held all this before, so nothing is allocated.
void Game::put_back(Ending ending) noexcept {  // NOLINT(bugprone-exception-escape)
  state_ = std::move(ending.state);
  append(log_, ending.log);
  append(events_, ending.events);
  append(snapshots_, ending.snapshots);
}

}  // namespace embattle
