#include "odds/supposition.hpp"

#include "model/names.hpp"
#include "rules/kernel.hpp"
#include "rules/ways.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

void require_settled(const State& state, const When& when, const std::string& what) {
  if (state.bindings.rule_out(when)) return;
  for (const Condition& condition : when) {
    if (state.bindings.value_of(condition)) continue;
    const std::string& name = condition.option ? state.scenario->options[condition.option].name
                                               : state.scenario->roles[condition.role];
    throw InputError(condition.option ? "options" : "roles",
                     what + " depends on " + in_quotes(name) + ", which is open; say what it is");
  }
}

// Whether dice, orders or placing could still send a group that way.
bool might_take(const State& state, Side side, const Way& way) {
  const Scenario& scenario = *state.scenario;
  if (way.is_usual || !is_open_to(state, way, side)) return false;
  for (const UnitId id : state.army(side).units) {
    const Unit& unit = state.unit(id);
    if (state.units[id].status == Status::unplaced && !unit.at &&
        may_match(way.units, unit.tags, scenario.rolled_tags) &&
        !(way.must && way.units.matches([&](Tag tag) { return has(unit.tags, tag); }))) {
      return true;
    }
  }
  return false;
}

}  // namespace

State supposing(const Scenario& scenario, Side side, const Supposition& supposed) {
  State state;
  lay_out(state, scenario, supposed.bindings);
  for (const UnitId id : scenario.armies[side].units)
    require_settled(state, scenario.units[id].when, scenario.units[id].name);
  for (const Way& way : scenario.ways.values) {
    When when = way.when;
    if (way.who) when.push_back({way.who, {}, std::uint64_t{1} << static_cast<unsigned>(side)});
    require_settled(state, when, "the way " + in_quotes(way.name));
  }
  hold_those_that_must(state, {});
  for (const Way& way : scenario.ways.values) {
    if (supposed.ways || !might_take(state, side, way)) continue;
    throw InputError("ways", "say which groups come by which way, such as " + in_quotes(way.name) +
                                 "; or that none do");
  }
  for (const auto& [group, id] : supposed.ways.value_or(std::vector<std::pair<GroupId, WayId>>())) {
    const Way& way = scenario.ways[id];
    if (state.groups[group].way == id) continue;
    const std::vector<UnitId>& units = scenario.groups[group].units;
    const auto may_use = [&](UnitId unit) {
      return may_match(way.units, scenario.units[unit].tags, scenario.rolled_tags);
    };
    if (state.groups[group].way || scenario.groups[group].always_held || !state.is_present(group) ||
        !is_open_to(state, way, side) || !std::all_of(units.begin(), units.end(), may_use)) {
      throw InputError("ways",
                       scenario.groups[group].name + " cannot come by " + in_quotes(way.name));
    }
    hold_back(state, group, id);
  }
  return state;
}

}  // namespace embattle
