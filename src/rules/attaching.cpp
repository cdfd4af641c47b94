#include "rules/attaching.hpp"

#include "state/squads.hpp"
#include "state/tags.hpp"

namespace embattle {
namespace {

// Neither on the table nor already attached. One that is bound to a way may go only with another
// on that way, or it would slip the obligation.
bool is_free_for(const State& state, UnitId id, UnitId host) {
  const Status status = state.units[id].status;
  if (status == Status::unplaced) return !state.unit(id).at;
  return status == Status::reserve && state.units[host].status == Status::reserve &&
         state.way_id_of(state.unit(id).group) == state.way_id_of(state.unit(host).group);
}

int models_aboard(const State& state, UnitId transport) {
  int models = 0;
  for_each_aboard(state, transport, [&](UnitId id) {
    if (state.units[id].status == Status::embarked) models += count_models(state, id);
  });
  return models;
}

Objection check_names(const State& state, Side side, UnitId one, UnitId other) {
  for (const UnitId id : {one, other}) {
    if (!state.army(side).units.has(id) || state.units[id].status == Status::absent)
      return Refusal(Reason::unknown_unit, "");
  }
  return kLegal;
}

Refusal barred(Reason reason, AttachBar why, const State& state, UnitId id, UnitId host) {
  return Refusal(reason, "", static_cast<int>(why), host.index).naming(state.unit(id).side, {id});
}

void attach(State& state, UnitId id, UnitId host, Status status) {
  set_status(state, id, status);
  state.units[id].host = host;
  const GroupId group = state.unit(id).group;
  if (!state.is_present(group)) state.groups[group] = {};
}

}  // namespace

Objection check_join(const State& state, Side side, UnitId leader, UnitId host) {
  if (const Objection objection = check_names(state, side, leader, host)) return objection;
  const auto bar = [&](AttachBar why) {
    return barred(Reason::cannot_join, why, state, leader, host);
  };
  const std::optional<Selector>& joins = state.unit(leader).joins;
  if (leader == host || !joins || !selects(state, *joins, host)) return bar(AttachBar::not_such);
  if (state.units[host].leader || state.units[leader].leader || models_aboard(state, leader) > 0)
    return bar(AttachBar::taken);
  if (!is_free_for(state, host, host) || !is_free_for(state, leader, host))
    return bar(AttachBar::not_free);
  if (state.unit(leader).player != state.unit(host).player) return bar(AttachBar::other_player);
  return kLegal;
}

// The leader's models follow the host's.
void join(State& state, UnitId leader, UnitId host) {
  std::vector<Model>& models = state.squads[host].models;
  if (models.empty()) models.push_back({&state.unit(host).base, {}, false});
  const Unit& unit = state.unit(leader);
  if (unit.models.empty()) models.push_back({&unit.base, {}, true});
  for (const Base& base : unit.models) models.push_back({&base, {}, true});
  measure_block(state, host);
  state.units[host].leader = leader;
  attach(state, leader, host, Status::joined);
}

Objection check_embark(const State& state, Side side, UnitId cargo, UnitId transport) {
  if (const Objection objection = check_names(state, side, cargo, transport)) return objection;
  const auto bar = [&](AttachBar why) {
    return barred(Reason::cannot_embark, why, state, cargo, transport);
  };
  const std::optional<Carrying>& carries = state.unit(transport).carries;
  if (cargo == transport || !carries || !selects(state, carries->units, cargo))
    return bar(AttachBar::not_such);
  if (models_aboard(state, cargo) > 0) return bar(AttachBar::taken);
  const bool takes_on =
      state.units[transport].status == Status::placed || is_free_for(state, transport, transport);
  if (!takes_on || !is_free_for(state, cargo, transport)) return bar(AttachBar::not_free);
  if (models_aboard(state, transport) + count_models(state, cargo) > carries->models)
    return bar(AttachBar::no_room);
  return kLegal;
}

void embark(State& state, UnitId cargo, UnitId transport) {
  attach(state, cargo, transport, Status::embarked);
}

void take_out(State& state, UnitId id, Status status) {
  for_each_aboard(state, id, [&](UnitId each) {
    set_status(state, each, status);
    state.units[each].host = {};
  });
}

}  // namespace embattle
