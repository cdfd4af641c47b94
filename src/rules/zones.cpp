#include "rules/zones.hpp"

#include "rules/objectives.hpp"
#include "rules/placement.hpp"

namespace embattle {

Box flank_zone(const Scenario& scenario, Edge edge, Flank flank) {
  return scenario.table.strip(flank_of(edge, flank), scenario.deployment.flank_depth);
}

Region zone_from(const Scenario& scenario, Edge edge, Patch ground, bool deploy_in_flanks) {
  std::vector<Patch> patches;
  for (const Flank flank : {Flank::left, Flank::right}) {
    if (scenario.deployment.flank_depth == 0) break;
    const Box zone = flank_zone(scenario, edge, flank);
    ground.minus.push_back({polygon_of(zone), {}});
    if (deploy_in_flanks)
      patches.push_back({polygon_of(shared(zone, scenario.table.half(edge))), {}});
  }
  patches.push_back(std::move(ground));
  return Region(std::move(patches));
}

void begin_zones(State& state) {
  state.step = Step::zones;
  state.acting = state.leader;
}

bool pass_on_zones(State& state) {
  if (has_anything_left(state.sides[state.acting])) return false;
  hand_over(state);
  if (!has_anything_left(state.sides[state.acting])) begin_objectives(state);
  return true;
}

// Z4, H5: only what the enemy can see uses up a turn.
void use_turn(State& state, Choice choice) {
  const bool visible = choice.mode == Mode::open || choice.mode == Mode::blind;
  if (visible && state.scenario->deployment.order == Order::alternate) hand_over(state);
}

Objection check_zones_choice(const State& state, Side side, Choice choice) {
  if (state.sides[side].statics_left == 0 || choice.dummy || is_static(state, choice))
    return kLegal;
  return Refusal(Reason::statics_first, "Z4");
}

Objection check_zones_done(const State& state, Side side) {
  const int left = state.sides[side].statics_left + state.sides[side].actives_left;
  if (left == 0) return kLegal;
  return Refusal(Reason::must_place, "Z4", left);
}

Objection check_zones_ground(const State& state, Side side, const Footprint& footprint) {
  const Army& army = state.army(side);
  const Edge edge = state.sides[side].edge;
  if (army.zone(edge).contains(footprint)) return kLegal;
  for (const Flank flank : {Flank::left, Flank::right}) {
    const Length into = state.scenario->deployment.flank_depth -
                        state.table().from_edge(flank_of(edge, flank), footprint.bounds());
    if (into > 0 && !army.deploy_in_flanks) return Refusal(Reason::flank_zone, "Z3", into);
  }
  return Refusal(Reason::outside_zone, "Z2");
}

}  // namespace embattle
