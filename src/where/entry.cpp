#include "where/entry.hpp"

#include "state/ground.hpp"
#include "where/clauses.hpp"
#include "where/zones.hpp"

namespace embattle {
namespace {

Way way_by(Flank flank) { return flank == Flank::left ? Way::left : Way::right; }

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
  const Length into = way == Way::edge ? into_flank_zone(*state.scenario, edge, footprint) : 0;
  if (into > 0) return Refusal(Reason::flank_zone, "Z6", into);
  return kLegal;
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

Length move_of(const State& state, Choice choice) {
  Length move = kFarthest;
  for_each_unit(state, choice, [&](UnitId id) { move = std::min(move, state.unit(id).move); });
  return move;
}

Point entry_point(const State& state, Side side, int place) {
  const Edge edge = state.sides[side].edge;
  const Roads& roads = *state.army(side).reserves.roads;
  return state.table().seen_from(edge, roads.from_left(place, state.table().along(edge)), 0);
}

Edge edge_for(const State& state, Side side, Way way) {
  const Edge own = state.sides[side].edge;
  if (way == Way::edge) return own;
  return flank_of(own, way == Way::left ? Flank::left : Flank::right);
}

Way way_taken(const State& state, Side side, Way way, const Footprint& footprint) {
  const auto& note = state.sides[side].flank_note;
  if (!note || !check_first_base(state, side, way, footprint)) return way;
  const auto gap = [&](Way by) {
    return state.table().from_edge(edge_for(state, side, by), footprint.bounds());
  };
  return gap(way_by(*note)) <= std::max(gap(way), touching_gap(state.table())) ? way_by(*note)
                                                                               : way;
}

namespace clauses {

Objection check(const AtEntry& /*clause*/, const Asking& asking, const Footprint& base) {
  const State& state = asking.state;
  const Choice choice = asking.subject.choice;
  const GroupId id = group_of(state, choice);
  const Side side = state.group(id).side;
  const GroupState& group = state.groups[id];
  if (!group.way) return check_by_road(state, choice, side, base);
  if (group.way == Way::anywhere) return check_anywhere(state, side, base);
  if (group.progress == Progress::entered) return check_follower(state, id, *group.way, base);
  return check_first_base(state, side, way_taken(state, side, *group.way, base), base);
}

Bounds bounds(const AtEntry& /*clause*/, const Asking& asking, Point reach) {
  const State& state = asking.state;
  const Choice choice = asking.subject.choice;
  const GroupId id = group_of(state, choice);
  const Side side = state.group(id).side;
  const GroupState& group = state.groups[id];
  const auto near = [&](Point p, Length range) {
    return Bounds{grown(around(p, range), reach), kNowhere};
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

std::string words(const AtEntry& /*clause*/, const Scenario& /*scenario*/) {
  return "at its group's entry";
}

std::string complaint(const AtEntry& /*clause*/, const Asking& asking, const Footprint& /*base*/,
                      const Refusal& refusal) {
  const State& state = asking.state;
  const Side side = asking.subject.side;
  const std::string amount = asking.table().in_words(refusal.amount);
  const std::string limit = asking.table().in_words(refusal.limit);
  if (refusal.reason == Reason::flank_zone) return "reaches " + amount + " into a flank zone";
  if (refusal.reason == Reason::far_from_entry) {
    return "is " + amount + " from " +
           state.army(side).reserves.roads->name(state.groups[refusal.group].place) +
           ", and must be within its move, " + limit;
  }
  if (refusal.reason == Reason::out_of_cohesion) {
    return "must be within " + limit + " of where its group entered; it is " + amount + " away";
  }
  if (refusal.reason == Reason::near_enemy) {
    return "must be more than " + limit + " from " + name_of(*state.scenario, refusal.piece) +
           " (" + state.army(refusal.side).name + ")";
  }
  std::string or_else;
  if (refusal.group) {
    or_else = " or stand within " + asking.table().in_words(asking.table().mils(500)) +
              " of its own group";
  } else if (const auto& note = state.sides[side].flank_note) {
    or_else = " or the " + std::string(word(flank_of(asking.edge(), *note))) + " edge";
  }
  return "is " + amount + " from the " + std::string(word(static_cast<Edge>(refusal.limit))) +
         " edge, and must touch it" + or_else;
}

}  // namespace clauses
}  // namespace embattle
