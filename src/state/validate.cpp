#include "state/validate.hpp"

#include <stdexcept>

#include "state/attachments.hpp"
#include "state/ground.hpp"

namespace embattle {
namespace {

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(std::string("the state is broken: ") + what);
}

// Returns how many bases the side has on the table.
int validate_side(const State& state, Side side) {
  const SideState& own = state.sides[side];
  int statics = 0;
  int actives = 0;
  int bases = 0;
  for (const UnitId id : state.army(side).units) {
    const UnitState& unit = state.units[id];
    const bool awaits = awaits_placing(unit.status);
    require(own.awaiting.has(state.place_of(id)) == awaits, "the set of units that await placing");
    (state.unit(id).is_static ? statics : actives) += awaits ? 1 : 0;
    require(!state.in_battle() || unit.status != Status::unplaced || unit.blind != 0,
            "a unit was left unplaced");
    require(is_attached(unit.status) == static_cast<bool>(unit.host), "a unit and its host");
    require(unit.status != Status::joined || state.units[unit.host].leader == id,
            "a host and its leader");
    if (unit.status != Status::placed) continue;
    if (unit.mode == Mode::blind) {
      const Blind* blind = state.blind(side, unit.blind);
      require(blind != nullptr && blind->status == BlindStatus::standing &&
                  blind->pose.at == unit.pose.at && !unit.seen,
              "a unit is not with its blind");
    } else {
      require(unit.mode != Mode::open || unit.seen, "a unit in the open is unseen");
      bases += count_models(state, id);
    }
  }
  require(statics == own.statics_left && actives == own.actives_left, "the counts of units left");
  require(own.dummies >= 0 && own.budget.value_or(0) >= 0, "a count below 0");
  for (const Blind& blind : own.blinds) bases += blind.status == BlindStatus::standing ? 1 : 0;
  return bases;
}

}  // namespace

void validate(const State& state) {
  require(state.in_battle() != state.due.any(), "a set-up must be waiting for something");
  require(!state.in_battle() || state.edges_known, "a battle with no edges");
  int bases = validate_side(state, Side::first) + validate_side(state, Side::second);
  state.occupancy.near(state.table().box(), [&](const Occupant& occupant) {
    --bases;
    const UnitOrBlind piece = occupant.piece;
    require(piece.is_blind() || state.units[piece.unit].status == Status::placed,
            "a unit that is off the table takes up ground");
    const Box bounds = footprint_of(state, occupant).bounds();
    require(bounds.low == occupant.bounds.low && bounds.high == occupant.bounds.high,
            "a base is filed in the wrong place");
    require(overhang(state.table().box(), bounds) <= 0, "a base is off the table");
  });
  require(bases == 0, "the bases on the table are not those filed");
}

}  // namespace embattle
