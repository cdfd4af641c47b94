#include "rules/entry.hpp"

#include "rules/placement.hpp"
#include "state/ground.hpp"

namespace embattle {
namespace {

Way way_by(Flank flank) { return flank == Flank::left ? Way::left : Way::right; }

Edge edge_for(const State& state, Side side, Way way) {
  const Edge own = state.sides[side].edge;
  if (way == Way::edge) return own;
  return flank_of(own, way == Way::left ? Flank::left : Flank::right);
}

// A blind enters at the pace of its slowest unit.
Length move_of(const State& state, Choice choice) {
  Length move = kFarthest;
  for_each_unit(state, choice, [&](UnitId id) { move = std::min(move, state.unit(id).move); });
  return move;
}

// R2
Objection check_by_road(const State& state, Choice choice, Side side, const Footprint& footprint) {
  const Point entry = entry_point(state, side, state.groups[group_of(state, choice)].place);
  const Length move = move_of(state, choice);
  if (within(footprint, entry, move)) return kLegal;
  return Refusal(Reason::far_from_entry, "R2", distance(footprint, entry), move)
      .naming(group_of(state, choice));
}

// R8
Objection check_anywhere(const State& state, Side side, const Footprint& footprint) {
  const Length away = state.army(side).reserves.away;
  const Occupant* enemy =
      first_visible(state, side, grown(footprint.bounds(), away), [&](const Occupant& other) {
        return other.side != side && within(footprint, footprint_of(state, other), away);
      });
  if (enemy == nullptr) return kLegal;
  return Refusal(Reason::near_enemy, "R8", 0, away).naming(enemy->side, enemy->piece);
}

// Z6, R8: the first base touches the edge; on the side's own edge, between the flank zones.
Objection check_first_base(const State& state, Side side, Way way, const Footprint& footprint) {
  const Table& table = state.table();
  const Edge edge = edge_for(state, side, way);
  if (!touches(table, edge, footprint)) {
    const char* rule = state.sides[side].flank_note ? "Z8" : "R8";
    return Refusal(Reason::off_edge, way == Way::edge ? "Z6" : rule,
                   table.from_edge(edge, footprint.bounds()), static_cast<int>(edge));
  }
  for (const Flank flank : {Flank::left, Flank::right}) {
    const Length into = state.scenario->deployment.flank_depth -
                        table.from_edge(flank_of(edge, flank), footprint.bounds());
    if (way == Way::edge && into > 0) return Refusal(Reason::flank_zone, "Z6", into);
  }
  return kLegal;
}

// Z8: a first base that cannot be coming by the side's own edge may be coming by the noted flank.
// One that touches neither is held against the nearer.
Way way_taken(const State& state, Side side, Way way, const Footprint& footprint) {
  const auto& note = state.sides[side].flank_note;
  if (!note || !check_first_base(state, side, way, footprint)) return way;
  const auto gap = [&](Way by) {
    return state.table().from_edge(edge_for(state, side, by), footprint.bounds());
  };
  return gap(way_by(*note)) <= std::max(gap(way), touching_gap(state.table())) ? way_by(*note)
                                                                               : way;
}

// Z6
Objection check_follower(const State& state, GroupId id, Way way, const Footprint& footprint) {
  const Side side = state.group(id).side;
  const Point entered_at = state.groups[id].entered_at;
  const Length cohesion = state.scenario->deployment.cohesion;
  if (!within(footprint, entered_at, cohesion)) {
    return Refusal(Reason::out_of_cohesion, "Z6", distance(footprint, entered_at), cohesion)
        .naming(id);
  }
  const Edge edge = edge_for(state, side, way);
  if (touches(state.table(), edge, footprint)) return kLegal;
  for (const UnitId other : state.group(id).units) {
    if (state.units[other].status == Status::placed &&
        within(footprint, state.footprint_of(other), state.table().mils(500))) {
      return kLegal;
    }
  }
  return Refusal(Reason::off_edge, "Z6", state.table().from_edge(edge, footprint.bounds()),
                 static_cast<int>(edge))
      .naming(id);
}

Box first_base_bounds(const State& state, Side side, Way way, Point reach) {
  const Table& table = state.table();
  const Edge edge = edge_for(state, side, way);
  const Box touching = grown(table.strip(edge, touching_gap(table)), reach);
  if (way != Way::edge) return touching;
  const Length flanks = state.scenario->deployment.flank_depth;
  const Box between =
      shrunk(table.box(), runs_west_to_east(edge) ? Point{flanks, 0} : Point{0, flanks});
  return is_empty(shrunk(between, reach)) ? kNowhere : shared(touching, shrunk(between, reach));
}

}  // namespace

Point entry_point(const State& state, Side side, int place) {
  const Edge edge = state.sides[side].edge;
  const Roads& roads = *state.army(side).reserves.roads;
  return state.table().seen_from(edge, roads.from_left(place, state.table().along(edge)), 0);
}

Objection check_entry(const State& state, Choice choice, const Footprint& footprint) {
  const GroupId id = group_of(state, choice);
  const Side side = state.group(id).side;
  const GroupState& group = state.groups[id];
  if (!group.way) return check_by_road(state, choice, side, footprint);
  if (group.way == Way::anywhere) return check_anywhere(state, side, footprint);
  if (group.progress == Progress::entered) return check_follower(state, id, *group.way, footprint);
  return check_first_base(state, side, way_taken(state, side, *group.way, footprint), footprint);
}

std::array<Box, 2> entry_bounds(const State& state, Choice choice, Point reach) {
  const GroupId id = group_of(state, choice);
  const Side side = state.group(id).side;
  const GroupState& group = state.groups[id];
  const auto near = [&](Point p, Length range) {
    return std::array<Box, 2>{grown(around(p, range), reach), kNowhere};
  };
  if (!group.way) return near(entry_point(state, side, group.place), move_of(state, choice));
  if (group.way == Way::anywhere) return {state.table().box(), kNowhere};
  if (group.progress == Progress::entered) {
    return near(group.entered_at, state.scenario->deployment.cohesion);
  }
  const auto& note = state.sides[side].flank_note;
  return {first_base_bounds(state, side, *group.way, reach),
          note ? first_base_bounds(state, side, way_by(*note), reach) : kNowhere};
}

void enter(State& state, Choice choice, const Footprint& footprint, Sink sink) {
  const GroupId id = group_of(state, choice);
  const Side side = state.group(id).side;
  GroupState& group = state.groups[id];
  if (group.progress == Progress::entered) return;
  group.progress = Progress::entered;
  if (!group.way || group.way == Way::anywhere) return;

  const Way way = way_taken(state, side, *group.way, footprint);
  SideState& own = state.sides[side];
  if (own.flank_note && way != Way::edge && !own.flank_shown) {
    own.flank_shown = true;
    sink.emit(kForAll, events::FlankShown{side, *own.flank_note});
  }
  const Edge edge = edge_for(state, side, way);
  group.way = way;
  group.entered_at =
      state.table().seen_from(edge, state.table().from_left(edge, footprint.centre()), 0);
}

}  // namespace embattle
