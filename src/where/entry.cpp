#include "where/entry.hpp"

#include "state/attachments.hpp"
#include "state/ground.hpp"
#include "where/clauses.hpp"
#include "where/zones.hpp"

namespace embattle {
namespace {

Approach approach_by(Flank flank) {
  return flank == Flank::left ? Approach::left : Approach::right;
}

// These judge a unit of many models by the nearest.
Length gap_to(const Bases& bases, Point p) {
  Length gap = kFarthest;
  for (const Footprint& base : bases) gap = std::min(gap, distance(base, p));
  return gap;
}

Length gap_to(const Bases& bases, const Table& table, Edge edge) {
  Length gap = kFarthest;
  for (const Footprint& base : bases) gap = std::min(gap, table.from_edge(edge, base.bounds()));
  return gap;
}

template <typename Other>
bool any_within(const Bases& bases, const Other& other, Length range) {
  return std::any_of(bases.begin(), bases.end(),
                     [&](const Footprint& base) { return within(base, other, range); });
}

// R2
Objection check_by_road(const State& state, Choice choice, Side side, const Bases& bases) {
  const Point entry = entry_point(state, side, state.groups[group_of(state, choice)].place);
  const Length move = move_of(state, choice);
  if (any_within(bases, entry, move)) return kLegal;
  return Refusal(Reason::far_from_entry, "R2", gap_to(bases, entry), move)
      .naming(group_of(state, choice));
}

// R8
Objection check_anywhere(const State& state, GroupId id, const Bases& bases) {
  const Side side = state.group(id).side;
  const Length away = state.way_of(id).away;
  for (const Footprint& base : bases) {
    const Occupant* enemy =
        first_visible(state, side, grown(base.bounds(), away), [&](const Occupant& other) {
          return other.side != side && within(base, footprint_of(state, other), away);
        });
    if (enemy != nullptr)
      return Refusal(Reason::near_enemy, "R8", 0, away).naming(enemy->side, enemy->piece);
  }
  return kLegal;
}

// Z6, R8: the first base touches the edge; on the side's own edge, between the flank zones.
Objection check_first_base(const State& state, Side side, Approach approach, const Bases& bases) {
  const Edge edge = edge_for(state, side, approach);
  const Length gap = gap_to(bases, state.table(), edge);
  if (gap > touching_gap(state.table())) {
    const char* rule = state.sides[side].flank_note ? "Z8" : "R8";
    return Refusal(Reason::off_edge, approach == Approach::edge ? "Z6" : rule, gap,
                   static_cast<int>(edge));
  }
  for (const Footprint& base : bases) {
    const Length into =
        approach == Approach::edge ? into_flank_zone(*state.scenario, edge, base) : 0;
    if (into > 0) return Refusal(Reason::flank_zone, "Z6", into);
  }
  return kLegal;
}

// Z6
Objection check_follower(const State& state, GroupId id, Approach approach, const Bases& bases) {
  const Point entered_at = state.groups[id].entered_at;
  const Length cohesion = state.scenario->deployment.cohesion;
  if (!any_within(bases, entered_at, cohesion)) {
    return Refusal(Reason::out_of_cohesion, "Z6", gap_to(bases, entered_at), cohesion).naming(id);
  }
  const Edge edge = edge_for(state, state.group(id).side, approach);
  const Length gap = gap_to(bases, state.table(), edge);
  if (gap <= touching_gap(state.table())) return kLegal;
  const auto is_beside = [&](const Footprint& other) {
    return any_within(bases, other, state.table().mils(500));
  };
  for (const UnitId other : state.group(id).units) {
    if (state.units[other].status == Status::placed && any_base(state, other, is_beside))
      return kLegal;
  }
  return Refusal(Reason::off_edge, "Z6", gap, static_cast<int>(edge)).naming(id);
}

// Z8: a note binds only the groups of the side's usual way.
std::optional<Flank> noted_flank(const State& state, GroupId id) {
  return state.way_of(id).is_usual ? state.sides[state.group(id).side].flank_note : std::nullopt;
}

Box first_base_bounds(const State& state, Side side, Approach approach, Reach reach) {
  const Table& table = state.table();
  const Edge edge = edge_for(state, side, approach);
  const Box touching = grown(table.strip(edge, touching_gap(table)), reach.most);
  if (approach != Approach::edge) return touching;
  const Length flanks = state.scenario->deployment.flank_depth;
  const Box between =
      shrunk(table.box(), runs_west_to_east(edge) ? Point{flanks, 0} : Point{0, flanks});
  return is_empty(shrunk(between, reach.least)) ? kNowhere
                                                : shared(touching, shrunk(between, reach.least));
}

}  // namespace

Length move_of(const State& state, Choice choice) {
  Length move = kFarthest;
  for_each_unit(state, choice, [&](UnitId id) { move = std::min(move, pace_of(state, id)); });
  return move;
}

Point entry_point(const State& state, Side side, int place) {
  const Edge edge = state.sides[side].edge;
  const Roads& roads = *state.scenario->ways[state.army(side).roads_way].roads;
  return state.table().seen_from(edge, roads.from_left(place, state.table().along(edge)), 0);
}

Edge edge_for(const State& state, Side side, Approach approach) {
  const Edge own = state.sides[side].edge;
  if (approach == Approach::edge) return own;
  return flank_of(own, approach == Approach::left ? Flank::left : Flank::right);
}

Approach approach_taken(const State& state, GroupId id, const Bases& bases) {
  const Side side = state.group(id).side;
  const Approach usual = *state.groups[id].approach;
  const auto note = noted_flank(state, id);
  if (!note || !check_first_base(state, side, usual, bases)) return usual;
  const auto gap = [&](Approach by) {
    return gap_to(bases, state.table(), edge_for(state, side, by));
  };
  return gap(approach_by(*note)) <= std::max(gap(usual), touching_gap(state.table()))
             ? approach_by(*note)
             : usual;
}

namespace clauses {

Objection check(const AtEntry& /*clause*/, const ClauseQuery& query, const Footprint& /*base*/) {
  const State& state = query.state;
  const Bases& bases = *query.all;
  const Choice choice = query.subject.choice;
  const GroupId id = group_of(state, choice);
  const Side side = state.group(id).side;
  const GroupState& group = state.groups[id];
  if (!group.approach) return check_by_road(state, choice, side, bases);
  if (group.approach == Approach::anywhere) return check_anywhere(state, id, bases);
  if (group.progress == Progress::entered) return check_follower(state, id, *group.approach, bases);
  return check_first_base(state, side, approach_taken(state, id, bases), bases);
}

Bounds bounds(const AtEntry& /*clause*/, const ClauseQuery& query, Reach reach) {
  const State& state = query.state;
  const Choice choice = query.subject.choice;
  const GroupId id = group_of(state, choice);
  const Side side = state.group(id).side;
  const GroupState& group = state.groups[id];
  const auto near = [&](Point p, Length range) {
    return Bounds{grown(around(p, range), reach.most), kNowhere};
  };
  if (!group.approach) return near(entry_point(state, side, group.place), move_of(state, choice));
  if (group.approach == Approach::anywhere) return {state.table().box(), kNowhere};
  if (group.progress == Progress::entered) {
    return near(group.entered_at, state.scenario->deployment.cohesion);
  }
  const auto note = noted_flank(state, id);
  return {first_base_bounds(state, side, *group.approach, reach),
          note ? first_base_bounds(state, side, approach_by(*note), reach) : kNowhere};
}

std::string words(const AtEntry& /*clause*/, const Scenario& /*scenario*/) {
  return "at its group's entry";
}

std::string complaint(const AtEntry& /*clause*/, const ClauseQuery& query,
                      const Footprint& /*base*/, const Refusal& refusal) {
  const State& state = query.state;
  const std::string amount = query.table().in_words(refusal.amount);
  const std::string limit = query.table().in_words(refusal.limit);
  if (refusal.reason == Reason::flank_zone) return "reaches " + amount + " into a flank zone";
  if (refusal.reason == Reason::far_from_entry) {
    return "is " + amount + " from " +
           state.way_of(refusal.group).roads->name(state.groups[refusal.group].place) +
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
    or_else =
        " or stand within " + query.table().in_words(query.table().mils(500)) + " of its own group";
  } else if (const auto note = noted_flank(state, group_of(state, query.subject.choice))) {
    or_else = " or the " + std::string(word(flank_of(query.edge(), *note))) + " edge";
  }
  return "is " + amount + " from the " + std::string(word(static_cast<Edge>(refusal.limit))) +
         " edge, and must touch it" + or_else;
}

}  // namespace clauses
}  // namespace embattle
