#include "game/view.hpp"

#include "rules/capture.hpp"
#include "state/sight.hpp"
#include "where/entry.hpp"
#include "where/targets.hpp"

namespace embattle {

const Region* View::zone(Side side) const { return zone_of(*state_, side); }

std::vector<KnownArea> View::areas() const {
  std::vector<KnownArea> areas;
  for (const Area& area : state_->scenario->areas) {
    if (const Region* region = region_of(*state_, area)) {
      const auto owner = area.owner ? state_->bindings.roles[area.owner] : std::nullopt;
      areas.push_back({&area.name, area.is_zone, owner, region});
    }
  }
  return areas;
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
  Tags tags = known.unit->written_tags;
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
  return KnownUnit{id,       &unit,    &state_->group(unit.group).name,         now.status,
                   now.mode, now.pose, now.mode == Mode::blind ? now.blind : 0, now.seen};
}

std::vector<KnownUnit> View::units() const {
  std::vector<KnownUnit> units;
  for (const UnitId id : state_->units.ids()) {
    if (const auto known = unit(id)) units.push_back(*known);
  }
  return units;
}

std::optional<bool> View::sees_commander(const KnownUnit& unit) const {
  const auto commander = this->unit(state_->army(unit.unit->side).commander);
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
      known.push_back({digger.side, works.kind, works.pose, digger.base});
    }
  }
  return known;
}

std::optional<KnownGroup> View::group(GroupId id) const {
  if (!state_->groups.ids().has(id)) return std::nullopt;
  const Group& group = state_->group(id);
  const GroupState& now = state_->groups[id];
  KnownGroup known{id,      &group, speaks_for(group.side), now.progress, nullptr, {}, now.place,
                   now.way, {},     now.ready_turn};
  if (now.progress == Progress::deployed) {
    if (!group.always_held || !state_->is_present(id)) return std::nullopt;
    known.progress = Progress::waiting;  // orders have yet to be given
  }
  if (now.way) known.entry = word(*now.way);
  if (now.place >= 0) {
    const Roads& roads = *state_->army(group.side).reserves.roads;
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
    if (army.reserves.arrival != Arrival::roads || !state_->edges_known) continue;
    const Roads& roads = *army.reserves.roads;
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
  return {objective.number,
          objective.site,
          objective.at,
          objective.defender,
          objective.holder,
          objective.face_up,
          shown ? objective.card : std::nullopt,
          shown ? value_of(*state_, objective) : std::nullopt,
          objective.marker != nullptr ? &objective.marker->name : nullptr,
          objective.carrier ? &state_->unit(objective.carrier) : nullptr};
}

std::vector<KnownObjective> View::objectives() const {
  std::vector<KnownObjective> objectives;
  objectives.reserve(state_->objectives.size());
  for (const Objective& objective : state_->objectives) objectives.push_back(known(objective));
  return objectives;
}

}  // namespace embattle
