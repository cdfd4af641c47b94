#include "rules/appearance.hpp"

#include "rules/placement.hpp"
#include "state/ground.hpp"

namespace embattle {
namespace {

// The edge that something drawn for `role` now follows, if that is known.
std::optional<Edge> edge_followed(const State& state, RoleId role) {
  if (!role) return state.table().home;
  const std::optional<Side>& side = state.bindings.roles[role];
  if (!side || !state.edges_known) return std::nullopt;
  return state.sides[*side].edge;
}

// O6: one on the mid line has no defender.
std::optional<Side> defender_of(const State& state, const Objective& objective) {
  const Marker& marker = *objective.marker;
  if (marker.defender) return state.bindings.roles[marker.defender];
  for (const Side side : kSides) {
    if (marker.defended_by_half && state.edges_known &&
        state.table().from_edge(state.sides[side].edge, objective.at) < state.table().mid_line()) {
      return side;
    }
  }
  return std::nullopt;
}

// Features are only ever added, so a count tells whether any is new. All come before any is laid.
void lay_terrain(State& state) {
  if (!state.laid.empty()) return;
  const std::vector<Feature>& written = state.scenario->terrain;
  const auto exists = [&](const Feature& feature) { return state.bindings.hold(feature.when); };
  const auto count =
      static_cast<std::size_t>(std::count_if(written.begin(), written.end(), exists));
  if (count == state.ground().features.size()) return;
  auto ground = std::make_shared<Ground>();
  for (const Feature& feature : written) {
    if (exists(feature)) ground->add(feature);
  }
  state.changed_ground = std::move(ground);
}

void add_units_that_waited(State& state) {
  for (const UnitId id : state.units.ids()) {
    if (state.units[id].status == Status::absent && state.bindings.hold(state.unit(id).when)) {
      set_status(state, id, first_status(state, id));
    }
  }
}

// G4
void place_starting_units(State& state, Sink sink) {
  const Table& table = state.table();
  for (const UnitId id : state.units.ids()) {
    const Unit& unit = state.unit(id);
    if (!unit.at || state.units[id].status != Status::unplaced) continue;
    const auto edge = edge_followed(state, unit.turns_with);
    if (!edge) continue;
    const Facing facing =
        unit.facing ? table.turned_to(*edge, *unit.facing) : facing_the_enemy(state, unit.side);
    const Stance stance = stance_of(
        state, Place{unit.side, Choice::of(id), table.turned_to(*edge, *unit.at), facing});
    // One whose ground has had terrain laid on it waits to be placed like any other.
    const auto is_barred = [&](const Bases& bases) {
      return static_cast<bool>(check_clear(state, unit.side, bases));
    };
    if (state.laid.empty() || !with_bases(state, {id}, stance, is_barred))
      put_unit(state, id, unit.mode, stance, sink);
  }
}

}  // namespace

void bring_on_what_waited(State& state, Sink sink) {
  if (!state.scenario->has_conditions) return;
  lay_terrain(state);
  add_units_that_waited(state);
  lay_markers(state);
  if (state.edges_known) place_starting_units(state, sink);
}

void lay_markers(State& state) {
  int number = 0;
  std::size_t place = 0;
  for (const Marker& marker : state.scenario->objectives.markers) {
    ++number;
    const auto edge = edge_followed(state, marker.turns_with);
    if (!edge || !state.bindings.hold(marker.when)) continue;
    if (place == state.objectives.size() || state.objectives[place].number != number) {
      Objective objective;
      objective.number = number;
      objective.marker = &marker;
      objective.at = state.table().turned_to(*edge, marker.at);
      state.objectives.insert(state.objectives.begin() + static_cast<std::ptrdiff_t>(place),
                              objective);
    }
    Objective& objective = state.objectives[place++];
    objective.defender = defender_of(state, objective);
    objective.holder = objective.defender;
  }
}

void settle_edges(State& state, Side side, Edge edge, std::optional<Side> chosen_by, Sink sink) {
  state.sides[side].edge = edge;
  state.sides[enemy_of(side)].edge = opposite(edge);
  state.edges_known = true;
  sink.emit(
      kForAll,
      events::Edges{{{state.sides[Side::first].edge, state.sides[Side::second].edge}}, chosen_by});
  lay_markers(state);
  place_starting_units(state, sink);
}

void settle_roles(State& state, events::RolesGiven roles_given, Sink sink) {
  state.bindings.bind(roles_given.roles, roles_given.side);
  bring_on_what_waited(state, sink);
}

void settle_option(State& state, events::OptionSet setting, Sink sink) {
  state.bindings.options[setting.option] = setting.value;
  sink.emit(kForAll, setting);
  bring_on_what_waited(state, sink);
}

Status first_status(const State& state, UnitId id) {
  return state.group(state.unit(id).group).always_held ? Status::reserve : Status::unplaced;
}

void announce(const State& state, const Objective& objective, std::optional<Side> placed_by,
              Sink sink) {
  const Marker* first = state.scenario->objectives.markers.data();
  const int marker = objective.marker != nullptr ? static_cast<int>(objective.marker - first) : -1;
  sink.emit(kForAll,
            events::Objective{objective.number, placed_by, objective.defender, objective.site,
                              objective.at, objective.face_up, objective.carrier, marker});
}

}  // namespace embattle
