#include "bots/reinforcing.hpp"

#include <algorithm>

#include "bots/fitting.hpp"
#include "bots/marching.hpp"
#include "bots/placing.hpp"
#include "bots/squeezing.hpp"

namespace embattle {
namespace {

// Among this many bases of other groups, sliding finds gaps far sooner than trying points does.
constexpr int kCrowd = 16;

// Each base is tried with all that follow it, so a large group gets fewer tries, or just one.
std::size_t tries_for(const Group& group) {
  return std::clamp<std::size_t>(600 / (group.units.size() * group.units.size()), 1, 12);
}

std::vector<Choice> choices_of(const Seat& seat, GroupId group) {
  std::vector<Choice> choices;
  for (const UnitId id : seat.own_group(group).units) {
    if (awaits_placing(seat.own_state(id).status) && !seat.check(Choice::of(id)))
      choices.push_back(Choice::of(id));
  }
  if (!seat.check(Choice::blind(group))) choices.push_back(Choice::blind(group));
  return choices;
}

bool has_come_on(const Seat& seat, GroupId group) {
  const Progress progress = seat.own_state(group).progress;
  return progress == Progress::deployed || progress == Progress::entered;
}

bool is_at_a_crowded_edge(const Seat& seat, Choice choice) {
  if (!comes_over_an_edge(seat, choice) || is_loose(seat, choice)) return false;
  const GroupId group = seat.group_of(choice);
  const Box box = seat.bounds(choice, seat.facing())[0];
  if (is_empty(box)) return false;
  int others = 0;
  seat.visible_near(grown(box, reach_of(seat.base_of(choice), seat.facing())),
                    [&](const Occupant& other) {
                      const UnitId id = other.side == seat.side() ? other.piece.unit : UnitId();
                      others += id && seat.own_unit(id).group == group ? 0 : 1;
                    });
  return others >= kCrowd;
}

std::optional<Place> squeeze_any(const Seat& seat, const std::vector<Choice>& choices,
                                 Facing turn) {
  const Facing facing = (seat.facing() + turn) % kFullTurn;
  for (const Choice choice : with_distinct_needs(seat, choices)) {
    if (!comes_over_an_edge(seat, choice)) continue;
    if (turn != 0 && (is_loose(seat, choice) || seat.base_of(choice).shape == BaseShape::round))
      continue;
    if (const auto at = squeeze_in(seat, choice, facing))
      return Place{seat.side(), choice, *at, facing};
  }
  return std::nullopt;
}

// There must be a choice.
std::optional<Place> place_quickly(const Bot& bot, const Seat& seat, Choices& choices,
                                   BotRng& rng) {
  const Choice first = choices.all().front();
  if (!comes_over_an_edge(seat, first)) return bot.place(seat, choices, rng);
  const bool follows = seat.own_state(seat.group_of(first)).progress != Progress::ready;
  if (!follows || !is_at_a_crowded_edge(seat, first)) {
    if (auto place = bot.place(seat, choices, rng)) return place;
  }
  return squeeze_any(seat, choices.all(), 0);
}

bool rest_would_fit(const Bot& bot, const Seat& seat, const Place& first, BotRng& rng) {
  const GroupId group = seat.group_of(first.choice);
  TrialTable trial_table(seat);
  for (std::optional<Place> next = first; next;) {
    trial_table.place(*next);
    const Seat after = trial_table.seat();
    Choices left(after, choices_of(after, group));
    if (left.all().empty()) return true;
    next = place_quickly(bot, after, left, rng);
  }
  return false;
}

// These take the first bases of ready groups.
bool enter_alike(const Seat& seat, Choice a, Choice b) {
  const GroupState& one = seat.own_state(seat.group_of(a));
  const GroupState& other = seat.own_state(seat.group_of(b));
  return one.way == other.way && one.approach == other.approach && one.place == other.place &&
         need_the_same_room(seat, a, b);
}

}  // namespace

Reinforcing::Room& Reinforcing::room_for(const Seat& seat, GroupId group) {
  const IdRange<GroupId> groups = seat.own_army().groups;
  rooms_.resize(static_cast<std::size_t>(groups.count), Room::ample);
  return rooms_[static_cast<std::size_t>(group.index - groups.first)];
}

std::optional<Place> Reinforcing::quickly(const Bot& bot, const Seat& seat, GroupId group,
                                          BotRng& rng) {
  Room& room = room_for(seat, group);
  if (room == Room::scarce || room == Room::none) return std::nullopt;
  Choices choices(seat, choices_of(seat, group));
  if (choices.all().empty()) {
    room = Room::none;
    return std::nullopt;
  }
  std::size_t tries = room == Room::cramped ? 1 : tries_for(seat.own_group(group));
  if (tries > 2 && is_at_a_crowded_edge(seat, choices.all().front())) tries = 2;
  std::optional<Place> second_best;
  for (std::size_t attempt = 0; attempt < tries; ++attempt) {
    auto place = place_quickly(bot, seat, choices, rng);
    if (!place) break;
    if (tries == 1 || choices.all().size() == 1 || rest_would_fit(bot, seat, *place, rng))
      return place;
    if (!second_best) second_best = place;
  }
  room = second_best ? Room::cramped : Room::scarce;
  return second_best;
}

std::optional<Place> Reinforcing::thoroughly(const Seat& seat, GroupId group, BotRng& rng) {
  Room& room = room_for(seat, group);
  if (room != Room::scarce) return std::nullopt;
  const bool is_first = seat.own_state(group).progress == Progress::ready;
  std::vector<Choice> choices;
  for (const Choice choice : with_distinct_needs(seat, choices_of(seat, group))) {
    const auto is_alike = [&](Choice other) { return enter_alike(seat, choice, other); };
    if (!is_first || std::none_of(shut_out_.begin(), shut_out_.end(), is_alike))
      choices.push_back(choice);
  }
  const auto is_crowded = [&](Choice choice) { return is_at_a_crowded_edge(seat, choice); };
  std::optional<Place> place;
  if (std::all_of(choices.begin(), choices.end(), is_crowded)) {
    for (const Facing turn : kTurnsAside) {
      if (!place) place = squeeze_any(seat, choices, turn);
    }
  } else {
    place = search_for_room(seat, choices, rng);
  }
  room = place ? Room::cramped : Room::none;
  if (!place && is_first) shut_out_.insert(shut_out_.end(), choices.begin(), choices.end());
  return place;
}

std::optional<Place> Reinforcing::continue_group(const Bot& bot, const Seat& seat, BotRng& rng) {
  for (const GroupId group : seat.own_army().groups) {
    if (!has_come_on(seat, group)) continue;
    if (auto place = quickly(bot, seat, group, rng)) return place;
  }
  return std::nullopt;
}

std::optional<Move> Reinforcing::march(const Seat& seat) {
  for (const Marcher& marcher : marchers(seat, halted_)) {
    if (auto move = march_of(seat, marcher)) {
      if (Room& room = room_for(seat, marcher.group); room == Room::scarce) room = Room::cramped;
      return move;
    }
    halted_.resize(std::max(halted_.size(), marcher.index + 1));
    halted_[marcher.index] = true;
  }
  return std::nullopt;
}

std::optional<Place> Reinforcing::next_base(const Bot& bot, const Seat& seat, BotRng& rng) {
  for (const bool begun : {true, false}) {
    for (const GroupId group : seat.own_army().groups) {
      if (begun ? !has_come_on(seat, group) : seat.own_state(group).progress != Progress::ready)
        continue;
      if (auto place = quickly(bot, seat, group, rng)) return place;
      if (auto place = thoroughly(seat, group, rng)) return place;
    }
  }
  return std::nullopt;
}

std::optional<Action> Reinforcing::next_action(const Bot& bot, const Seat& seat, BotRng& rng) {
  const bool any_wait = seat.decision().has_value();
  if (auto place = any_wait ? continue_group(bot, seat, rng) : std::nullopt) return *place;
  if (auto move = march(seat)) return *move;
  if (auto place = any_wait ? next_base(bot, seat, rng) : std::nullopt) return *place;
  return std::nullopt;
}

}  // namespace embattle
