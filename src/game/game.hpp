// One game: its state, with the log of actions and the events that led there.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "game/viewer.hpp"
#include "state/refusal.hpp"
#include "state/state.hpp"
#include "state/translation.hpp"

namespace embattle {

enum class Chance : std::uint8_t { seeded, manual };
constexpr auto words_of(Chance /*tag*/) { return words("seeded", "manual"); }

// A game is never let grow past what a save may hold.
constexpr std::size_t kMostActions = 200000;

class Game {
 public:
  struct Entry {
    Action action;
    std::size_t first_event;
    bool in_battle;
    std::size_t length;   // of the game so far, counting each die of a pool
    Numbering numbering;  // of the ids in the action and its events
  };

  Game(std::shared_ptr<const Scenario> scenario, Seed seed, Chance chance);
  // A game that has drawn and rolled nothing yet, for a log to be fed to.
  static Game blank(std::shared_ptr<const Scenario> scenario, Seed seed, Chance chance,
                    int revision);
  // A seeded game whose log and events begin at a state of that scenario. It is not yet settled.
  static Game from(std::shared_ptr<const Scenario> scenario, State state, Seed seed);

  [[nodiscard]] const std::shared_ptr<const Scenario>& scenario() const { return scenario_; }
  // The same with the armies as they now are. Ids of the present state are ids in this.
  [[nodiscard]] const std::shared_ptr<const Scenario>& roster() const {
    return state_.roster ? state_.roster : scenario_;
  }
  [[nodiscard]] Seed seed() const { return seed_; }
  [[nodiscard]] Chance chance() const { return chance_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const std::vector<Entry>& log() const { return log_; }
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  // The log and the events keep the ids of their own time. These give them the roster's.
  [[nodiscard]] Action action_at(std::size_t entry) const;
  [[nodiscard]] Event event_at(std::size_t index) const;
  // An entry of the log; or its end, for the state now.
  [[nodiscard]] State state_before(std::size_t entry) const;

  [[nodiscard]] Objection check(Viewer actor, const Action& action) const;
  // Logs and applies a legal action, and nothing more.
  void record(const Action& action);
  // In a seeded game, draws and rolls whatever is due.
  void settle();
  void take(const Action& action) {
    record(action);
    settle();
  }
  // Runs `changes`, which takes actions. If that throws, the game is left as it was.
  template <typename Changes>
  void attempt(Changes changes) {
    State before = state_;
    const std::size_t entries = log_.size();
    try {
      changes();
    } catch (...) {
      state_ = std::move(before);
      forget_from(entries);
      throw;
    }
  }

  // Goes back to before an entry, and then runs `changes`, which is given that entry and those
  // after it. If anything throws, the game is left as it was.
  template <typename Changes>
  void rewind(std::size_t entry, Changes changes) {
    Ending ending = cut_at(entry);
    try {
      changes(std::as_const(ending.log));
    } catch (...) {
      forget_from(entry);
      put_back(std::move(ending));
      throw;
    }
  }

 private:
  struct Ending {
    State state;
    std::vector<Entry> log;
    std::vector<Event> events;
    std::vector<State> snapshots;
  };

  Game() = default;

  [[nodiscard]] std::size_t snapshots_before(std::size_t entry) const;
  void forget_from(std::size_t entry) noexcept;
  Ending cut_at(std::size_t entry);
  void put_back(Ending ending) noexcept;

  std::shared_ptr<const Scenario> scenario_;
  Seed seed_;
  Chance chance_ = Chance::seeded;
  State state_;
  std::vector<Entry> log_;
  std::vector<Event> events_;
  // The state before every so many entries, from the first, so that going back replays only a few.
  std::vector<State> snapshots_;
  std::size_t snapshot_gap_ = 128;
};

}  // namespace embattle
