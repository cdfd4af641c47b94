#include "rules/changes.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "model/names.hpp"
#include "rules/arrival.hpp"
#include "rules/battle.hpp"
#include "rules/placement.hpp"
#include "rules/stance.hpp"
#include "rules/ways.hpp"
#include "state/ground.hpp"
#include "state/roster.hpp"
#include "state/squads.hpp"
#include "state/tags.hpp"

namespace embattle {
namespace {

Objection check_nothing_is_due(const State& state) {
  if (const Objection objection = check_battle_is_on(state)) return objection;
  if (!state.arrival_tasks.empty()) return Refusal(Reason::chance_due, "");
  return kLegal;
}

// G2. The umpire sees every base, hidden or not.
template <typename Overlaps>
Objection check_no_base_under(const State& state, Box box, Overlaps lies_on) {
  const auto order = [](const Occupant& o) {
    return std::tuple(o.side, o.piece.blind, o.piece.unit.index);
  };
  const Occupant* first = nullptr;
  state.occupancy.near(box, [&](const Occupant& other) {
    if ((first == nullptr || order(other) < order(*first)) && lies_on(footprint_of(state, other)))
      first = &other;
  });
  if (first == nullptr) return kLegal;
  return Refusal(Reason::overlap, "G2").naming(first->side, first->piece);
}

Refusal cannot_arrive(ArrivalBar why, WayId way) {
  return {Reason::cannot_arrive, "", static_cast<int>(why), way.index};
}

// A way's `units` and limits bind the players' orders, and not the umpire. `usual_turns` are what
// the unit would roll for on its side's usual way.
Objection check_arrival_terms(const State& state, Side side, ArrivalTerms arrival,
                              const Schedule* usual_turns) {
  if (!arrival.way) return Refusal(Reason::unknown_way, "");
  const Way& way = state.scenario->ways[arrival.way];
  const auto bar = [&](ArrivalBar why) { return cannot_arrive(why, arrival.way); };
  const bool is_foreign_road =
      way.arrival == Arrival::roads && state.army(side).roads_way != arrival.way;
  if (!is_open_to(state, way, side) || is_foreign_road) return bar(ArrivalBar::way_closed);
  const bool rolls = way.arrival == Arrival::roll;
  if (arrival.delay && way.arrival != Arrival::turn && way.arrival != Arrival::call)
    return bar(ArrivalBar::no_delay);
  if ((way.lost_after && *way.lost_after < state.turn + arrival.delay.value_or(1)) ||
      (rolls && way.last_turn && *way.last_turn <= state.turn))
    return bar(ArrivalBar::way_over);
  if (rolls && way.is_usual && usual_turns == nullptr) return bar(ArrivalBar::no_schedule);
  return kLegal;
}

// R4, R7: a set turn that has passed gives way to the next.
void post(State& state, GroupId id, ArrivalTerms arrival) {
  hold_back(state, id, arrival.way);
  GroupState& group = state.groups[id];
  if (arrival.delay) {
    group.progress = Progress::coming;
    group.ready_turn = state.turn + *arrival.delay;
  } else if (group.ready_turn) {
    group.ready_turn = std::max(*group.ready_turn, state.turn + 1);
  }
}

// A group that is due at once is made ready by an arrival task, which may have its entry to roll
// for.
void announce_arrival_terms(State& state, UnitId id, bool is_new, bool to_all, Sink sink) {
  const Unit& unit = state.unit(id);
  const GroupState& group = state.groups[unit.group];
  sink.emit(to_all ? kForAll : unit.side,
            events::UnitAdded{is_new, id, unit.group, group.way, group.ready_turn});
  if (group.progress == Progress::coming && group.ready_turn == state.turn)
    state.arrival_tasks.push_back({ArrivalTask::Kind::due, unit.side, group.way, unit.group});
}

Stance starting_stance(const State& state, UnitId id) {
  const Unit& unit = state.unit(id);
  return stance_at(
      state, id,
      {unit.at.value_or(Point{}), unit.facing.value_or(facing_the_enemy(state, unit.side))});
}

// Its bases are worked out in a copy, but tried in the state itself, which the refusal speaks of.
Objection check_starting_place(const State& state, const NewUnit& new_unit) {
  State trial = state;
  const UnitId id = enrol(trial, new_unit);
  return with_bases(trial, {id}, starting_stance(trial, id), [&](const Bases& bases) -> Objection {
    if (const Objection objection = check_on_table(state.table(), bases)) return objection;
    for (const Footprint& base : bases) {
      if (const Objection objection = check_terrain(state.ground(), base)) return objection;
      const auto lies_on = [&](const Footprint& other) { return overlaps(base, other); };
      if (const Objection objection = check_no_base_under(state, base.bounds(), lies_on))
        return objection;
    }
    return kLegal;
  });
}

// By sight, from an open list, in revealed orders, or by its group's leading stand (R2).
bool enemy_has_heard_of(const State& state, UnitId id) {
  const UnitState& unit = state.units[id];
  const GroupId group = state.unit(id).group;
  const int place = state.groups[group].place;
  const auto was_declared_with_it = [&](const UnitState& other) {
    return other.declared_with == id;
  };
  return unit.seen || unit.was_seen || state.scenario->open_lists || unit.declared_with ||
         (place >= 0 && state.way_of(group).roads->is_entry(place)) ||
         std::any_of(state.units.values.begin(), state.units.values.end(), was_declared_with_it);
}

// It has all its models again, and neither leader, host nor works.
void make_fresh(State& state, UnitId id) {
  for (const UnitId other : state.army(state.unit(id).side).units) {
    UnitState& theirs = state.units[other];
    if (theirs.declared_with == id) {
      theirs.declared_with = {};
      theirs.declared = false;
    }
    if (theirs.leader != id) continue;
    theirs.leader = {};
    form_squad(state.squads[other], state.unit(other));
  }
  const auto is_its = [&](const Works& works) { return works.unit == id; };
  state.works.erase(std::remove_if(state.works.begin(), state.works.end(), is_its),
                    state.works.end());
  UnitState fresh;
  fresh.status = Status::reserve;
  fresh.was_seen = state.units[id].seen || state.units[id].was_seen;
  state.units[id] = fresh;
  if (state.scenario->has_squads) form_squad(state.squads[id], state.unit(id));
}

// What its group rolled in the set-up stays with it. What that rolled for its entry does not.
Tags lasting_tags(const State& state, GroupId id) {
  const std::optional<EntryTable>& entries = state.way_of(id).entry_table;
  Tags tags;
  for (const GivenTag given : state.given_tags) {
    if (given.group == id && !(entries && has(entries->tags, given.tag))) tags.push_back(given.tag);
  }
  return tags;
}

// Gives the unit's group, which has no other unit, and has yet to be given a way.
GroupId start_afresh(State& state, UnitId id) {
  GroupId group = state.unit(id).group;
  const Tags tags = lasting_tags(state, group);
  if (state.group(group).units.size() > 1) group = detach(state, id);
  GroupState fresh;
  fresh.moves = state.groups[group].moves + 1;  // so that it does not meet the same dice again
  fresh.declared_way = state.groups[group].declared_way;
  state.groups[group] = fresh;
  std::vector<GivenTag>& given = state.given_tags;
  const auto is_its = [&](GivenTag one) { return one.group == group; };
  given.erase(std::remove_if(given.begin(), given.end(), is_its), given.end());
  for (const Tag tag : tags) give_tag(state, group, tag);
  return group;
}

}  // namespace

Objection check(const State& state, const AddUnit& action) {
  if (const Objection objection = check_nothing_is_due(state)) return objection;
  const NewUnit& new_unit = *action.new_unit;
  if (new_unit.unit.at) return check_starting_place(state, new_unit);
  const GroupId group = find_group(*state.scenario, action.side, new_unit.group);
  if (!group) {
    const Way& usual = state.scenario->ways[state.army(action.side).usual_way];
    return check_arrival_terms(state, action.side, action.arrival, usual.turns.get());
  }
  const Progress progress = state.groups[group].progress;
  if (progress == Progress::waiting || progress == Progress::coming || progress == Progress::ready)
    return kLegal;
  return cannot_arrive(ArrivalBar::group_gone, {}).naming(group);
}

// Where lists are open, both sides learn of it, though not where it is.
void apply(State& state, const AddUnit& action, Sink sink) {
  const UnitId id = enrol(state, *action.new_unit);
  const Unit& unit = state.unit(id);
  const bool is_listed = state.scenario->open_lists;
  if (unit.at) {
    sink.emit(is_listed || unit.mode == Mode::open ? kForAll : action.side,
              events::UnitAdded{true, id, unit.group, {}, std::nullopt});
    put_unit(state, id, unit.mode, starting_stance(state, id), sink);
    return;
  }
  const Progress progress = state.groups[unit.group].progress;
  set_status(state, id, progress == Progress::ready ? Status::ready : Status::reserve);
  state.units[id].held = true;
  if (progress == Progress::deployed) post(state, unit.group, action.arrival);
  announce_arrival_terms(state, id, true, is_listed, sink);
}

Objection check(const State& state, const AddFeature& action) {
  if (const Objection objection = check_battle_is_on(state)) return objection;
  if (!bars_bases(action.feature->kind)) return kLegal;
  const Region& region = action.feature->region;
  return check_no_base_under(state, region.bounds(),
                             [&](const Footprint& base) { return region.overlaps(base); });
}

void apply(State& state, const AddFeature& action, Sink sink) {
  auto ground = std::make_shared<Ground>(state.ground());
  ground->add(*action.feature);
  state.changed_ground = std::move(ground);
  sink.emit(kForAll, events::FeatureAdded{action.feature});
}

Objection check(const State& state, const ReturnToReserve& action) {
  if (const Objection objection = check_nothing_is_due(state)) return objection;
  if (!state.army(action.side).units.has(action.unit)) return Refusal(Reason::unknown_unit, "");
  const Status status = state.units[action.unit].status;
  if (status == Status::absent) return Refusal(Reason::out_of_play, "", static_cast<int>(status));
  if (status != Status::removed && status != Status::lost && status != Status::set_aside)
    return Refusal(Reason::still_in_play, "");
  return check_arrival_terms(state, action.side, action.arrival,
                             state.group(state.unit(action.unit).group).turns.get());
}

// The enemy is never told its way, so one that he has heard of is declared to be on the usual one.
void apply(State& state, const ReturnToReserve& action, Sink sink) {
  const bool is_known = enemy_has_heard_of(state, action.unit);
  const GroupId group = start_afresh(state, action.unit);
  make_fresh(state, action.unit);
  post(state, group, action.arrival);
  if (is_known) state.groups[group].declared_way = state.army(action.side).usual_way;
  announce_arrival_terms(state, action.unit, false, is_known, sink);
}

}  // namespace embattle
