#include "bots/marching.hpp"

#include <algorithm>

#include "running/interrupt.hpp"

namespace embattle {
namespace {

struct Track {
  std::optional<Move> farthest;
  bool has_friends = false;
};

// Whether to close with the enemy is the player's to say.
bool is_near_an_enemy(const Seat& seat, Point at) {
  const Box near = around(at, seat.table().inches(6));
  bool found = false;
  seat.visible_near(near, [&](const Occupant& other) {
    found = found || (other.side != seat.side() && meets(other.bounds, near));
  });
  return found;
}

// It passes through friends, and halts before anything else.
Track track_of(const Seat& seat, const Marcher& marcher, Length allowance, Facing turn) {
  stop_if_interrupted();
  const Facing heading = (facing_from(marcher.from) + turn) % kFullTurn;
  Track track;
  for (Length gone = 0; gone < allowance;) {
    gone = std::min(gone + seat.table().inches(1), allowance);
    const Move move{seat.side(), marcher.piece, nearest_step(marcher.at + turned(0, gone, heading)),
                    std::nullopt};
    const Objection refusal = seat.check(move);
    if (!refusal) {
      if (track.farthest && is_near_an_enemy(seat, move.to)) break;
      track.farthest = move;
    } else if (refusal->reason == Reason::overlap && refusal->side == seat.side()) {
      track.has_friends = true;
    } else {
      break;
    }
  }
  return track;
}

}  // namespace

std::vector<Marcher> marchers(const Seat& seat, const std::vector<bool>& halted) {
  const IdRange<UnitId> units = seat.own_army().units;
  std::vector<Marcher> found;
  const auto add = [&](UnitOrBlind piece, GroupId group, Point at) {
    const Approach way = seat.own_state(group).approach.value_or(Approach::edge);
    const auto index = static_cast<std::size_t>(piece.unit ? piece.unit.index - units.first
                                                           : units.count + piece.blind);
    if (way == Approach::anywhere || (index < halted.size() && halted[index])) return;
    const Edge own = seat.own().edge;
    const Flank flank = way == Approach::left ? Flank::left : Flank::right;
    found.push_back({piece, group, at, way == Approach::edge ? own : flank_of(own, flank), index});
  };
  for (const UnitId id : units) {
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

std::optional<Move> march_of(const Seat& seat, const Marcher& marcher) {
  Length pace = kFarthest;
  for (const UnitId id : seat.own_group(marcher.group).units) {
    pace = std::min(pace, seat.pace_of(id));
  }
  const Length allowance = pace * seat.own_way(marcher.group).entry_moves;
  const Track ahead = track_of(seat, marcher, allowance, 0);
  if (ahead.farthest || !ahead.has_friends || !seat.decision()) return ahead.farthest;
  for (const Facing turn : {100, 3500, 200, 3400, 300, 3300, 450, 3150, 600, 3000, 750, 2850}) {
    // Rounding to a step must not take it past its allowance.
    if (auto move = track_of(seat, marcher, allowance - 2 * kStep, turn).farthest) return move;
  }
  return std::nullopt;
}

}  // namespace embattle
