#include "state/roster.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "model/names.hpp"
#include "state/squads.hpp"
#include "state/translation.hpp"

namespace embattle {
namespace {

template <typename I, typename T>
void insert_at(ById<I, T>& items, I id, T item) {
  items.values.insert(items.values.begin() + id.index, std::move(item));
}

// Makes room for one more of a side's ids, and gives it.
template <typename I>
I extend(Scenario& roster, Side side, IdRange<I> Army::* range) {
  IdRange<I>& own = roster.armies[side].*range;
  if (side == Side::first) ++(roster.armies[Side::second].*range).first;
  return {own.first + own.count++};
}

void renumber(Scenario& roster, const Renumbering& to) {
  for (Unit& unit : roster.units.values) unit.group = to(unit.group);
  for (Group& group : roster.groups.values) {
    for (UnitId& id : group.units) id = to(id);
  }
  for (Army& army : roster.armies.values) {
    army.commander = to(army.commander);
    for (Player& player : army.players) player.commander = to(player.commander);
  }
}

void renumber(State& state, const Renumbering& to) {
  for (UnitState& unit : state.units.values) {
    for (UnitId* id : {&unit.host, &unit.leader, &unit.declared_with}) *id = to(*id);
  }
  for (SideState& side : state.sides.values) {
    for (Blind& blind : side.blinds) blind.group = to(blind.group);
  }
  for (GivenTag& given : state.given_tags) given.group = to(given.group);
  for (Works& works : state.works) works.unit = to(works.unit);
  for (Objective& objective : state.objectives) objective.carrier = to(objective.carrier);
  state.in_hand.carrier = to(state.in_hand.carrier);
  state.occupancy.translate_units(to);
}

// The state and its next roster, changed in step.
class RosterChange {
 public:
  explicit RosterChange(State& state)
      : state_(state), old_(*state.scenario), roster_(std::make_shared<Scenario>(old_)) {
    roster_->is_roster = true;
    std::string().swap(roster_->source);
    roster_->warnings.clear();
  }

  Scenario& roster() { return *roster_; }

  GroupId add_group(Group group) {
    const GroupId id = add_id(group.side, &Army::groups);
    group.units.clear();
    group.subject = subject_of(static_cast<int>(group.side), group.name);
    insert_at(roster_->groups, id, std::move(group));
    insert_at(state_.groups, id, {});
    return id;
  }

  UnitId add_unit(Unit unit) {
    const Side side = unit.side;
    const UnitId id = add_id(side, &Army::units);
    roster_->groups[unit.group].units.push_back(id);
    roster_->has_squads = roster_->has_squads || !unit.models.empty();
    insert_at(roster_->units, id, std::move(unit));
    Army& army = roster_->armies[side];
    sort_into_sets(army, roster_->units);

    if (roster_->has_squads) {
      state_.squads.values.resize(state_.units.values.size());
      insert_at(state_.squads, id, {});
    }
    insert_at(state_.units, id, {});
    state_.units[id].status = Status::absent;
    SideState& own = state_.sides[side];
    for (UnitSet* set : {&own.awaiting, &own.selected, &own.allowed})
      set->words.resize(army.statics.words.size());
    return id;
  }

  // Nothing may point into the old scenario after this, since the state may be all that owns it.
  void adopt() {
    const Renumbering to{numbering_of(old_), numbering_of(*roster_)};
    const Renumbering back{to.to, to.from};
    for (const UnitId was : roster_->has_squads ? old_.units.ids() : IdRange<UnitId>()) {
      const UnitId id = to(was);
      Squad& squad = state_.squads[id];
      for (Model& model : squad.models) {
        const UnitId owner = model.is_leaders ? state_.units[id].leader : id;
        model.base = same_base(model.base, old_.units[back(owner)], roster_->units[owner]);
      }
      if (squad.block != nullptr) squad.block = &roster_->units[id].block;
    }
    for (Objective& objective : state_.objectives) {
      if (objective.marker == nullptr) continue;
      objective.marker =
          &roster_->objectives.markers[static_cast<std::size_t>(objective.number) - 1];
    }
    state_.due = {};
    state_.scenario = roster_.get();
    state_.roster = std::move(roster_);
  }

 private:
  template <typename I>
  I add_id(Side side, IdRange<I> Army::* range) {
    const Numbering before = numbering_of(*roster_);
    const I id = extend(*roster_, side, range);
    const Renumbering to{before, numbering_of(*roster_)};
    renumber(*roster_, to);
    renumber(state_, to);
    return id;
  }

  State& state_;
  const Scenario& old_;
  std::shared_ptr<Scenario> roster_;
};

std::string free_group_name(const Scenario& scenario, const Unit& unit) {
  std::string name = unit.name;
  for (int number = 2; find_group(scenario, unit.side, name); ++number)
    name = unit.name + " (" + std::to_string(number) + ")";
  return name;
}

}  // namespace

UnitId enrol(State& state, const NewUnit& new_unit) {
  RosterChange draft(state);
  Scenario& roster = draft.roster();
  Unit unit = new_unit.unit;
  Army& army = roster.armies[unit.side];
  army.conceals = army.conceals || unit.mode != Mode::open;
  for (const std::string& tag : new_unit.new_tags) roster.tags.add(tag);
  unit.group = find_group(roster, unit.side, new_unit.group);
  if (!unit.group) {
    Group group;
    group.name = new_unit.group;
    group.side = unit.side;
    group.turn = roster.ways[army.usual_way].turn;
    group.turns = roster.ways[army.usual_way].turns;
    unit.group = draft.add_group(std::move(group));
  }
  const UnitId id = draft.add_unit(std::move(unit));
  draft.adopt();
  if (state.scenario->has_squads) form_squad(state.squads[id], state.unit(id));
  return id;
}

GroupId detach(State& state, UnitId id) {
  RosterChange draft(state);
  Scenario& roster = draft.roster();
  Group group = roster.groups[roster.units[id].group];
  group.name = free_group_name(roster, roster.units[id]);
  const GroupId own = draft.add_group(std::move(group));
  const GroupId left = std::exchange(roster.units[id].group, own);
  std::vector<UnitId>& others = roster.groups[left].units;
  others.erase(std::find(others.begin(), others.end(), id));
  roster.groups[own].units.push_back(id);
  draft.adopt();
  return own;
}

const Base* same_base(const Base* base, const Unit& from, const Unit& to) {
  for (std::size_t i = 0; i < from.models.size(); ++i) {
    if (base == &from.models[i]) return &to.models[i];
  }
  return &to.base;
}

}  // namespace embattle
