#include "bots/legal_sample.hpp"

#include <numeric>
#include <string>
#include <vector>

#include "bots/random_bot.hpp"
#include "game/sampling.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

constexpr int kMostRepeats = 40;  // in a row

// Where they can be listed, none need be left to chance.
std::vector<Action> every_answer(const Seat& seat) {
  const Side side = seat.side();
  std::vector<Action> all;
  if (seat.decision() == Verb::choose_edge) {
    for (const Edge edge : *seat.terms().edges) all.emplace_back(ChooseEdge{side, edge});
  } else if (seat.decision() == Verb::choose) {
    for (const std::string& choice : *seat.terms().choices) all.emplace_back(Choose{side, choice});
  } else if (seat.decision() == Verb::release) {
    for (const GroupId id : seat.own_army().groups) {
      if (!seat.check(Release{side, id})) all.emplace_back(Release{side, id});
    }
  }
  return all;
}

}  // namespace

Objection sample_legal_actions(const Seat& seat, std::size_t count, const BotRng& bot_seed,
                               const std::function<bool(const Action&)>& keep) {
  BotRng rng = bot_seed.at(seat.progress());
  if (const std::vector<Action> all = every_answer(seat); !all.empty()) {
    std::vector<std::size_t> order(all.size());
    std::iota(order.begin(), order.end(), 0U);
    shuffle(order, rng);
    for (std::size_t i = 0; i < all.size() && i < count; ++i) keep(all[order[i]]);
    return kLegal;
  }
  const Done done{seat.side()};
  const bool adds_done = count > 1 && !seat.check(done);
  std::size_t wanted = adds_done ? count - 1 : count;
  for (int repeats = 0; wanted > 0 && repeats < kMostRepeats;) {
    stop_if_interrupted();
    const Suggestion next = suggest(kRandomBot, seat, bot_seed.at(rng.next()));
    if (next.no_room && !adds_done) return next.no_room;
    if (!next.action || (adds_done && verb_of(*next.action) == Verb::done)) break;
    repeats = keep(*next.action) ? 0 : repeats + 1;
    if (repeats == 0) --wanted;
  }
  if (adds_done) keep(done);
  return kLegal;
}

}  // namespace embattle
