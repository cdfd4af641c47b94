#include "bots/tactician.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "bots/tactician/candidates.hpp"
#include "bots/tactician/roll_outs.hpp"

namespace embattle {
namespace {

constexpr int kScreenings = 4;
constexpr std::size_t kFinalists = 4;
constexpr int kMostDeals = 24;
// A forecast has little of a roll-out's noise, so it counts as several.
constexpr double kForecastWeight = 6;
// What any change must gain, and what one must gain for each inch that it moves a whole army.
constexpr double kMargin = 0.0001;
constexpr double kMarginPerInch = 0.0007;

// Some decisions are few, and bear on the whole army.
int share_of_effort(const Action& plan, const Seat& seat) {
  if (const auto* lay = std::get_if<Lay>(&plan))
    return seat.layable(lay->copy).kind == PieceKind::objective ? 4 : 1;
  const Verb verb = verb_of(plan);
  return verb == Verb::choose_edge || verb == Verb::choose || verb == Verb::orders ? 10 : 1;
}

// An alternative, with what it has gained over the plan so far.
struct Challenger {
  Action action;
  double margin = kMargin;
  double gains = 0;
  double weight = 1;  // it starts as though it had once done no better
  double played = 0;
  double played_gains = 0;
  double played_squares = 0;

  void add(double gain) {
    gains += gain;
    ++weight;
    ++played;
    played_gains += gain;
    played_squares += gain * gain;
  }
  [[nodiscard]] double lead() const { return gains / weight - margin; }
  // The standard error of its lead. It must have been played twice.
  [[nodiscard]] double standard_error() const {
    const double scatter = std::max(played_squares - played_gains * played_gains / played, 0.0);
    return std::sqrt(scatter / (played - 1) / weight);
  }
};

class Search {
 public:
  Search(const Action& plan, std::vector<Action> alternatives, const Seat& seat,
         const TacticianSettings& settings, BotRng& rng)
      : plan_(plan),
        rng_(rng),
        roll_outs_(seat, settings, settings.effort * share_of_effort(plan, seat)),
        army_inch_(static_cast<double>(seat.table().inches(1)) * seat.own_army().units.count) {
    for (Action& action : alternatives) challengers_.push_back({std::move(action)});
  }

  std::optional<Action> best() {
    const Verb verb = verb_of(challengers_.front().action);
    if (verb == Verb::place || verb == Verb::move) screen();
    race();
    keep_the_best(1);
    if (challengers_.empty() || challengers_.front().lead() <= 0) return std::nullopt;
    return std::move(challengers_.front().action);
  }

 private:
  // Of many places for a unit, only the few that promise most are played out.
  void screen() {
    std::vector<double> gains(challengers_.size());
    int rounds = 0;
    while (rounds < kScreenings && add_forecasts(gains)) ++rounds;
    for (std::size_t i = 0; i < gains.size() && rounds > 0; ++i) {
      challengers_[i].weight = kForecastWeight;
      challengers_[i].gains = kForecastWeight * gains[i] / rounds;
    }
    drop([](const Challenger& one) { return one.lead() <= 0; });
    keep_the_best(kFinalists);
  }

  // For all of them, or else for none.
  bool add_forecasts(std::vector<double>& gains) {
    const std::optional<double> par = deal_and_play_the_plan();
    if (!par || roll_outs_.effort_left() < static_cast<int>(gains.size())) return false;
    for (std::size_t i = 0; i < gains.size(); ++i) {
      const auto forecast = roll_outs_.forecast(challengers_[i].action);
      if (!forecast) continue;
      gains[i] += forecast->score - *par;
      challengers_[i].margin =
          kMargin + kMarginPerInch * static_cast<double>(forecast->shift) / army_inch_;
    }
    return true;
  }

  // Each time that a third of the effort left has gone, so has the worse half of the field.
  void race() {
    int next_cut = 2 * roll_outs_.effort_left() / 3;
    for (int deals = 1; deals <= kMostDeals && !challengers_.empty(); ++deals) {
      const int before = roll_outs_.effort_left();
      if (!play_a_round()) return;
      const int left = roll_outs_.effort_left();
      const auto each = (before - left) / static_cast<int>(challengers_.size() + 1);
      if (left < next_cut) {
        keep_the_best((challengers_.size() + 1) / 2);
        next_cut = 2 * left / 3;
      }
      if (deals >= 3) {
        keep_the_best(challengers_.size());
        const double best = std::max(challengers_.front().lead(), 0.0);
        drop([&](const Challenger& one) { return one.lead() + 2 * one.standard_error() < best; });
        if (challengers_.size() == 1 &&
            challengers_[0].lead() > 2 * challengers_[0].standard_error())
          return;
      }
      if (left < 2 * each) return;
      keep_the_best(static_cast<std::size_t>(left / each - 1));
    }
  }

  bool play_a_round() {
    const std::optional<double> par = deal_and_play_the_plan();
    for (Challenger& challenger : challengers_) {
      const auto score = roll_outs_.play(challenger.action);
      if (!par || !score) return false;
      challenger.add(*score - *par);
    }
    return true;
  }

  std::optional<double> deal_and_play_the_plan() {
    roll_outs_.deal({rng_.next(), 0});
    return roll_outs_.play(plan_);
  }

  void keep_the_best(std::size_t most) {
    std::stable_sort(challengers_.begin(), challengers_.end(),
                     [](const Challenger& a, const Challenger& b) { return a.lead() > b.lead(); });
    while (challengers_.size() > most) challengers_.pop_back();
  }

  template <typename Test>
  void drop(Test is_beaten) {
    challengers_.erase(std::remove_if(challengers_.begin(), challengers_.end(), is_beaten),
                       challengers_.end());
  }

  const Action& plan_;
  BotRng& rng_;
  RollOuts roll_outs_;
  double army_inch_;  // how far its units go in all, if each goes an inch
  std::vector<Challenger> challengers_;
};

}  // namespace

Action improve_on(Action plan, const Seat& seat, const TacticianSettings& settings, BotRng& rng) {
  if (settings.effort == 0) return plan;
  const bool seeks_cover = settings.weight_of(PositionFigure::in_cover) > 0 ||
                           settings.weight_of(PositionFigure::exposed) < 0;
  std::vector<Action> alternatives = alternatives_to(plan, seat, seeks_cover, rng);
  if (alternatives.empty()) return plan;
  return Search(plan, std::move(alternatives), seat, settings, rng).best().value_or(plan);
}

}  // namespace embattle
