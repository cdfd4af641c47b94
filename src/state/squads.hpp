// Where the models of a unit stand: as a block, or each at a point of its own.
#pragma once

#include <vector>

#include "state/refusal.hpp"
#include "state/state.hpp"

namespace embattle {

// For the compiler, once the unit has its models and its formation.
ModelBlock block_of(const Unit& unit);
// Gives it the unit's models, reusing its memory.
void form_squad(Squad& squad, const Unit& unit);
// Sets the extent, after the unit's models have changed.
void measure_block(State& state, UnitId id);

// Its base, or the rectangle that its models fill as it starts the game.
Base extent_of(const Unit& unit);

// These take a unit of many models.
// One rigid block about `pose.at`: so many files wide, or else about square.
std::vector<Point> block_at(const State& state, UnitId id, const Pose& pose);
// Its models as they now stand among one another, carried to a new pose.
std::vector<Point> carried_to(const State& state, UnitId id, const Pose& pose);
// For the first of its models, as many as there are points.
std::vector<Footprint> footprints_at(const State& state, UnitId id,
                                     const std::vector<Point>& points, Facing facing);
// They stand in a block that is known to pass the next two checks, which may then be left out.
bool is_a_sound_block(const State& state, UnitId id, const Bases& models, Facing facing);
// G2 among its own models.
Objection check_apart(const Bases& models);
Objection check_formation(const State& state, UnitId id, const Bases& models, Facing facing);
bool is_coherent(const State& state, UnitId id);

// The bounds of them all.
Box box_around(const Bases& bases);
// Where its models stand; none for a unit of one.
std::vector<Point> points_of_models(const State& state, UnitId id);
// The middle of the points' bounds, which is where a unit that is given them stands.
Point middle_of(const std::vector<Point>& points);

}  // namespace embattle
