// What a host asks of a field. Each answer comes from the test that a game would use.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/field.hpp"
#include "game/obstacle.hpp"
#include "game/polygons.hpp"
#include "state/refusal.hpp"

namespace embattle {

// G2, and the fitting's `where`. A base is never in its own way.
Objection check_fit(const Field& field, const Fitting& fitting, Pose pose);
Obstacle obstacle_to(const Field& field, const Fitting& fitting, Pose pose, const Refusal& refusal);
// The move that a game would refuse in the same words.
Move as_a_move(const Field& field, const Fitting& fitting, Pose pose);
std::optional<Point> nearest_fit(const Field& field, const Fitting& fitting, Pose wanted);

// Between their nearest points: the least range at which `within` would hold. One at most may be
// terrain.
Length gap_between(const Field& field, int one, int other);
Length gap_between(const Field& field, int id, Point p);

// These give ids, in order.
std::vector<int> terrain_at(const Field& field, Point p);
std::vector<int> bases_in_sight(const Field& field, Point eye);
// G3: all of the table that is seen from a point on it.
std::vector<HoledPolygon> ground_in_sight(const Field& field, Point eye);

}  // namespace embattle
