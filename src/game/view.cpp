#include "game/view.hpp"

#include <tuple>

#include "game/sectors.hpp"
#include "model/names.hpp"
#include "rules/capture.hpp"
#include "state/attachments.hpp"
#include "state/pieces.hpp"
#include "state/sight.hpp"
#include "state/squads.hpp"
#include "where/entry.hpp"
#include "where/targets.hpp"

namespace embattle {

const Region* View::zone(Side side) const { return zone_of(*state_, side); }

std::vector<KnownArea> View::areas() const {
  std::vector<KnownArea> areas;
  int number = 0;
  for (const Area& area : state_->scenario->areas) {
    ++number;
    if (const Region* region = region_of(*state_, area)) {
      const auto owner = area.owner ? state_->bindings.roles[area.owner] : std::nullopt;
      areas.push_back({&area.name, area.is_zone, owner, region, number});
    }
  }
  return areas;
}

// Those on the table are some of the scenario's, in its order, and then those laid or added.
std::vector<int> View::terrain_numbers() const {
  const std::vector<Feature>& written = state_->scenario->terrain;
  std::vector<int> numbers;
  auto next = written.begin();
  for (const Feature& feature : terrain()) {
    if (feature.added > 0) {
      numbers.push_back(static_cast<int>(written.size()) + feature.added);
      continue;
    }
    if (!feature.laid_by) {
      next = std::find_if(next, written.end(), [&](const Feature& other) {
        return state_->bindings.hold(other.when) && other.name == feature.name &&
               other.region.bounds().low == feature.region.bounds().low;
      });
      if (next != written.end()) ++next;
    }
    numbers.push_back(feature.laid_by ? 0 : static_cast<int>(next - written.begin()));
  }
  return numbers;
}

std::vector<KnownSector> View::sectors() const {
  std::vector<KnownSector> sectors;
  for (const Side side : kSides) {
    if (!speaks_for(side) || !state_->edges_known) continue;
    for (const Player& player : state_->army(side).players) {
      Region region = sector_of(*state_, side, player);
      if (!region.is_empty()) sectors.push_back({side, &player, std::move(region)});
    }
  }
  return sectors;
}

std::vector<std::pair<std::string, std::string>> View::roles() const {
  std::vector<std::pair<std::string, std::string>> roles;
  for (const RoleId role : state_->bindings.roles.ids()) {
    const std::optional<Side>& side = state_->bindings.roles[role];
    if (side && !is_a_side(role)) roles.emplace_back(state_->scenario->roles[role], name_of(*side));
  }
  return roles;
}

std::vector<std::pair<std::string, std::string>> View::options() const {
  std::vector<std::pair<std::string, std::string>> options;
  for (const OptionId id : state_->bindings.options.ids()) {
    const Option& option = state_->scenario->options[id];
    if (const std::optional<int>& value = state_->bindings.options[id]) {
      options.emplace_back(option.name, option.values[static_cast<std::size_t>(*value)]);
    }
  }
  return options;
}

std::vector<std::string> View::tags_of(const KnownUnit& known) const {
  Tags tags;
  for (const Tag tag : known.unit->written_tags) {
    if (known.leader == nullptr || has(known.leader->written_tags, tag)) tags.push_back(tag);
  }
  for (const GivenTag given : state_->given_tags) {
    if (given.group == known.unit->group && speaks_for(known.unit->side) && !has(tags, given.tag))
      tags.push_back(given.tag);
  }
  std::vector<std::string> names;
  names.reserve(tags.size());
  for (const Tag tag : tags) names.push_back(state_->scenario->tags[tag]);
  return names;
}

std::optional<Edge> View::edge(Side side) const {
  if (!state_->edges_known) return std::nullopt;
  return state_->sides[side].edge;
}

std::optional<Length> View::mid_line() const {
  if (!state_->mid_line_measured) return std::nullopt;
  return table().mid_line();
}

int View::score(Side side) const { return score_of(*state_, side); }

std::optional<Flank> View::flank_note(Side side) const {
  const SideState& own = state_->sides[side];
  return speaks_for(side) || own.flank_shown ? own.flank_note : std::nullopt;
}

std::optional<KnownUnit> View::unit(UnitId id) const {
  if (!state_->units.ids().has(id)) return std::nullopt;
  const Unit& unit = state_->unit(id);
  const UnitState& now = state_->units[id];
  if (now.status == Status::absent || (!now.seen && !speaks_for(unit.side))) return std::nullopt;
  const auto unit_or_null = [&](UnitId other) { return other ? &state_->unit(other) : nullptr; };
  return KnownUnit{id,
                   &unit,
                   &state_->group(unit.group).name,
                   now.status,
                   now.mode,
                   now.pose,
                   now.mode == Mode::blind ? now.blind : 0,
                   now.seen,
                   state_->squad(id),
                   unit_or_null(now.leader),
                   unit_or_null(now.host)};
}

bool View::is_coherent(const KnownUnit& unit) const {
  return embattle::is_coherent(*state_, unit.id);
}

std::vector<const Unit*> View::cargo_of(const KnownUnit& transport) const {
  std::vector<const Unit*> cargo;
  const Side side = transport.unit->side;
  for (const UnitId id : state_->army(side).units) {
    const UnitState& unit = state_->units[id];
    if (unit.status == Status::embarked && unit.host == transport.id &&
        (unit.declared || speaks_for(side)))
      cargo.push_back(&state_->unit(id));
  }
  return cargo;
}

std::optional<std::vector<const Unit*>> View::list_of(Side side) const {
  if (!state_->scenario->open_lists) return std::nullopt;
  std::vector<const Unit*> list;
  for (const UnitId id : state_->army(side).units) list.push_back(&state_->unit(id));
  return list;
}

std::vector<KnownPiece> View::pieces() const {
  std::vector<KnownPiece> known;
  for (const Laid& laid : state_->laid) {
    const Side eye = speaks_for(laid.side) ? laid.side : enemy_of(laid.side);
    if (!is_visible_to(eye, laid)) continue;
    const PieceCopy copy = copy_known_to(eye, laid);
    known.push_back({laid.side, copy, embattle::name_of(*state_->scenario, copy),
                     &layable_of(*state_, copy), laid.pose, laid.known_as == 0});
  }
  const auto key = [](const KnownPiece& one) {
    return std::tuple(one.copy.piece.index, one.copy.number, one.side);
  };
  std::sort(known.begin(), known.end(),
            [&](const KnownPiece& a, const KnownPiece& b) { return key(a) < key(b); });
  return known;
}

std::vector<std::string> View::tags_of(const KnownPiece& piece) const {
  std::vector<std::string> names;
  for (const Tag tag : piece.piece->written_tags) names.push_back(name_of(tag));
  for (const PieceTag& given : state_->piece_tags) {
    const bool is_known = !given.side || (given.side == piece.side && speaks_for(piece.side));
    if (is_known && given.copy.piece == piece.copy.piece && given.copy.number == piece.copy.number)
      names.push_back(name_of(given.tag));
  }
  return names;
}

std::vector<KnownUnit> View::units() const {
  std::vector<KnownUnit> units;
  for (const UnitId id : state_->units.ids()) {
    if (const auto known = unit(id)) units.push_back(*known);
  }
  return units;
}

std::optional<bool> View::sees_commander(const KnownUnit& unit) const {
  const auto commander = this->unit(acting_for(*state_, commander_over(*state_, unit.id)));
  if (!unit.is_placed() || !commander || !commander->is_placed()) return std::nullopt;
  return in_sight(state_->ground(), unit.pose.at, commander->pose.at);
}

std::vector<KnownBlind> View::blinds() const {
  std::vector<KnownBlind> blinds;
  for (const Side side : kSides) {
    int number = 0;
    for (const Blind& blind : state_->sides[side].blinds) {
      ++number;
      if (blind.status != BlindStatus::standing) continue;
      const bool own = speaks_for(side);
      const GroupId id = own ? blind.group : GroupId();
      blinds.push_back({side, number, blind.pose, own, id, id ? &state_->group(id) : nullptr});
    }
  }
  return blinds;
}

std::vector<KnownWorks> View::works() const {
  std::vector<KnownWorks> known;
  for (const Works& works : state_->works) {
    const Unit& digger = state_->unit(works.unit);
    if (works.seen || speaks_for(digger.side)) {
      known.push_back({digger.side, works.kind, works.pose, works.base, &digger, works.seen});
    }
  }
  return known;
}

std::optional<KnownGroup> View::group(GroupId id) const {
  if (!state_->groups.ids().has(id)) return std::nullopt;
  const Group& group = state_->group(id);
  const GroupState& now = state_->groups[id];
  KnownGroup known{id, &group,    speaks_for(group.side), now.progress, nullptr,
                   {}, now.place, now.approach,           {},           now.ready_turn};
  if (now.progress == Progress::deployed) {
    if (!group.always_held || !state_->is_present(id)) return std::nullopt;
    known.progress = Progress::waiting;  // orders have yet to be given
  }
  const Way& way = state_->way_of(id);
  if (now.approach && !way.has_own_where) known.entry = word(*now.approach);
  if (now.rolled_entry >= 0 && way.has_own_where)
    known.entry = entry_name(*state_->scenario, way, now.rolled_entry);
  if (known.own) known.way = &way;
  if (known.own && now.note) known.note = &name_of(now.note);
  if (now.place >= 0) {
    const Roads& roads = *way.roads;
    known.town = &roads.name(now.place);
    if (roads.is_entry(now.place)) {
      known.entry = roads.name(now.place);
      if (now.progress != Progress::entered)
        known.stand = entry_point(*state_, group.side, now.place);
    }
  }
  if (!known.own && !known.stand) return std::nullopt;
  return known;
}

std::vector<KnownGroup> View::groups() const {
  std::vector<KnownGroup> groups;
  for (const GroupId id : state_->groups.ids()) {
    if (const auto known = group(id)) groups.push_back(*known);
  }
  return groups;
}

std::vector<KnownEntry> View::entries() const {
  std::vector<KnownEntry> entries;
  for (const Side side : kSides) {
    const Army& army = state_->army(side);
    if (!army.roads_way || !state_->edges_known) continue;
    const Roads& roads = *state_->scenario->ways[army.roads_way].roads;
    for (int entry = 0; entry < roads.entry_count(); ++entry) {
      const int place = roads.town_count() + entry;
      bool known = speaks_for(side);
      for (const GroupId id : army.groups) known = known || state_->groups[id].place == place;
      if (known)
        entries.push_back({side, place, &roads.name(place), entry_point(*state_, side, place)});
    }
  }
  return entries;
}

KnownObjective View::known(const Objective& objective) const {
  const bool shown = objective.face_up || viewer_ == Viewer::umpire;
  const Laid* laid =
      objective.laid >= 0 ? &state_->laid[static_cast<std::size_t>(objective.laid)] : nullptr;
  std::string name = objective.marker != nullptr ? objective.marker->name : "";
  if (laid != nullptr) name = embattle::name_of(*state_->scenario, laid->copy);
  return {objective.number,
          objective.site,
          objective.at,
          objective.defender,
          objective.holder,
          objective.face_up,
          shown ? objective.card : std::nullopt,
          shown ? value_of(*state_, objective) : std::nullopt,
          std::move(name),
          objective.carrier ? &state_->unit(objective.carrier) : nullptr,
          laid != nullptr ? &layable_of(*state_, laid->copy).base : nullptr};
}

std::vector<KnownObjective> View::objectives() const {
  std::vector<KnownObjective> objectives;
  objectives.reserve(state_->objectives.size());
  for (const Objective& objective : state_->objectives) objectives.push_back(known(objective));
  return objectives;
}

}  // namespace embattle
