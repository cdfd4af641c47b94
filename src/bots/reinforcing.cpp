#include "bots/reinforcing.hpp"

#include "bots/placing.hpp"

namespace embattle {
namespace {

// Each base is rehearsed with all that follow it, so a large group gets fewer tries, or just one.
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

bool rest_would_fit(const Bot& bot, const Seat& seat, const Place& first, Whim& whim) {
  const GroupId group = seat.group_of(first.choice);
  Rehearsal rehearsal(seat);
  for (std::optional<Place> next = first; next;) {
    rehearsal.place(*next);
    const Seat after = rehearsal.seat();
    Choices left(after, choices_of(after, group));
    if (left.all().empty()) return true;
    next = place_any(bot, after, left, whim);
  }
  return false;
}

std::optional<Place> next_base(const Bot& bot, const Seat& seat, bool begun, Whim& whim) {
  std::optional<Place> second_best;
  for (const GroupId group : seat.own_army().groups) {
    if ((seat.own_state(group).progress != Progress::ready) != begun) continue;
    Choices choices(seat, choices_of(seat, group));
    const std::size_t tries = tries_for(seat.own_group(group));
    for (std::size_t attempt = 0; attempt < tries; ++attempt) {
      const auto place = place_any(bot, seat, choices, whim);
      if (!place) break;
      if (tries == 1 || choices.all().size() == 1 || rest_would_fit(bot, seat, *place, whim))
        return place;
      if (!second_best) second_best = place;
    }
  }
  return second_best;
}

struct Marcher {
  Piece piece;
  GroupId group;
  Point at;
  Edge from;
};

std::vector<Marcher> marchers(const Seat& seat) {
  std::vector<Marcher> found;
  const auto add = [&](Piece piece, GroupId group, Point at) {
    const Approach way = seat.own_state(group).approach.value_or(Approach::edge);
    if (way == Approach::anywhere) return;
    const Edge own = seat.own().edge;
    const Flank flank = way == Approach::left ? Flank::left : Flank::right;
    found.push_back({piece, group, at, way == Approach::edge ? own : flank_of(own, flank)});
  };
  for (const UnitId id : seat.own_army().units) {
    const UnitState& unit = seat.own_state(id);
    if (unit.status == Status::placed && unit.entered_on == seat.turn()) {
      add({id}, seat.own_unit(id).group, unit.pose.at);
    }
  }
  int number = 0;
  for (const Blind& blind : seat.own().blinds) {
    ++number;
    if (blind.status == BlindStatus::standing && blind.entered_on == seat.turn()) {
      add({{}, number}, blind.group, blind.pose.at);
    }
  }
  std::stable_sort(found.begin(), found.end(), [&](const Marcher& a, const Marcher& b) {
    return seat.table().from_edge(a.from, a.at) > seat.table().from_edge(b.from, b.at);
  });
  return found;
}

// At the pace of its group's slowest unit. It passes through friends, and halts before anything
// else.
std::optional<Move> forward(const Seat& seat, const Marcher& marcher) {
  Length pace = kFarthest;
  for (const UnitId id : seat.own_group(marcher.group).units) {
    pace = std::min(pace, seat.pace_of(id));
  }
  const Length allowance = pace * seat.own_way(marcher.group).entry_moves;
  std::optional<Move> farthest;
  for (Length gone = 0; gone < allowance;) {
    gone = std::min(gone + seat.table().inches(1), allowance);
    const Move move{seat.side(), marcher.piece,
                    marcher.at + turned(0, gone, facing_from(marcher.from)), std::nullopt};
    const Objection refusal = seat.check(move);
    if (!refusal) {
      farthest = move;
    } else if (refusal->reason != Reason::overlap || refusal->side != seat.side()) {
      break;
    }
  }
  return farthest;
}

}  // namespace

std::optional<Place> continue_group(const Bot& bot, const Seat& seat, Whim& whim) {
  return next_base(bot, seat, true, whim);
}

std::optional<Place> begin_group(const Bot& bot, const Seat& seat, Whim& whim) {
  return next_base(bot, seat, false, whim);
}

std::optional<Move> march(const Seat& seat) {
  for (const Marcher& marcher : marchers(seat)) {
    if (const auto move = forward(seat, marcher)) return move;
  }
  return std::nullopt;
}

}  // namespace embattle
