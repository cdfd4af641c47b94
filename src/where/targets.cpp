#include "where/targets.hpp"

namespace embattle {

const Region* region_of(const State& state, const Area& area) {
  if (!state.bindings.hold(area.when)) return nullptr;
  if (!area.owner) return area.regions.data();
  const std::optional<Side>& owner = state.bindings.roles[area.owner];
  return owner && state.edges_known ? &area.from(state.sides[*owner].edge) : nullptr;
}

const Region* zone_of(const State& state, Side side) {
  for (const Area& area : state.scenario->areas) {
    if (!area.is_zone || !area.owner || state.bindings.roles[area.owner] != side) continue;
    if (const Region* region = region_of(state, area)) return region;
  }
  return nullptr;
}

std::string name_of(const State& state, const Target& target, Side asker, Met met) {
  if (met.feature != nullptr) return name_of(*met.feature);
  if (met.laid != nullptr) return name_of(*state.scenario, copy_known_to(asker, *met.laid));
  if (met.objective != nullptr) {
    const Marker* marker = met.objective->marker;
    if (marker != nullptr && !marker->name.empty()) return marker->name;
    return "objective " + std::to_string(met.objective->number);
  }
  if (met.occupant == nullptr) return target.words;
  const std::string name = name_of(*state.scenario, met.occupant->piece);
  const Side side = met.occupant->side;
  return side == asker ? name : name + " (" + state.army(side).name + ")";
}

std::array<Box, 4> boxes_of(const State& state, const Target& target, Side asker) {
  using Kind = Target::Kind;
  const Table& table = state.table();
  const Edge own = state.sides[asker].edge;
  std::array<Box, 4> boxes{kNowhere, kNowhere, kNowhere, kNowhere};
  const auto by_side = [&](Length reach) {
    if (target.whose != Whose::enemy) boxes[0] = table.strip(own, reach);
    if (target.whose != Whose::own) boxes[1] = table.strip(opposite(own), reach);
  };
  switch (target.kind) {
    case Kind::centre: boxes[0] = {table.centre(), table.centre()}; break;
    case Kind::mid_line: boxes[0] = table.mid_band(own, 0); break;
    case Kind::all_edges:
      for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i] = table.strip(kEdges[i], 0);
      break;
    case Kind::named_edge: boxes[0] = table.strip(target.edge, 0); break;
    case Kind::half: by_side(table.mid_line()); break;
    case Kind::edge: by_side(0); break;
    case Kind::left_edge: boxes[0] = table.strip(flank_of(own, Flank::left), 0); break;
    case Kind::right_edge: boxes[0] = table.strip(flank_of(own, Flank::right), 0); break;
    case Kind::area:
    case Kind::things:
    case Kind::group: break;
  }
  return boxes;
}

bool stands_for(const State& state, const Target& target, const Subject& subject,
                const Occupant& other) {
  const Side asker = subject.side;
  const UnitOrBlind piece = other.piece;
  const bool own = other.side == asker;
  if ((own && piece == subject.self) || !is_visible_to(state, asker, other)) return false;
  if (target.kind == Target::Kind::group) {
    return own && piece.unit && state.unit(piece.unit).group == group_of(state, subject.choice);
  }
  if (!is_meant(target.whose, asker, other.side)) return false;
  if (piece.unit) {
    return target.item.matches([&](Tag tag) { return answers_to(state, asker, piece.unit, tag); });
  }
  const GroupId contents = own ? state.blind(asker, piece.blind)->group : GroupId();
  return target.item.matches([&](Tag tag) { return blind_answers_to(state, contents, tag); });
}

// An objective is its defender's; or, if it has none, of the side that it turns with.
bool stands_for(const State& state, const Target& target, Side asker, const Objective& objective) {
  if (objective.laid >= 0) return false;  // it is met as a piece
  const Marker* marker = objective.marker;
  std::optional<Side> owner = objective.defender;
  if (!owner && marker != nullptr && marker->turns_with) owner = state.side_in(marker->turns_with);
  return is_meant(target.whose, asker, owner) && target.item.matches([&](Tag tag) {
    return marker != nullptr ? has(marker->tags, tag) : tag == kObjectiveTag;
  });
}

bool stands_for(const State& state, const Target& target, Side asker, const Laid& laid) {
  return is_visible_to(asker, laid) && layable_of(state, laid.copy).kind != PieceKind::terrain &&
         is_meant(target.whose, asker, laid.side) &&
         target.item.matches([&](Tag tag) { return laid_answers_to(state, asker, laid, tag); });
}

bool is_first_of_group(const State& state, const Target& target, const Subject& subject) {
  if (target.kind != Target::Kind::group) return false;
  if (!subject.choice.unit) return true;
  const std::vector<UnitId>& units = state.group(group_of(state, subject.choice)).units;
  return std::none_of(units.begin(), units.end(), [&](UnitId id) {
    return id != subject.choice.unit && state.units[id].status == Status::placed;
  });
}

}  // namespace embattle
