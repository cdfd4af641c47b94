// How each kind of terrain is drawn. Each has a pattern as well as a colour, for those who print in
// grey.
#pragma once

#include <vector>

#include "model/terrain.hpp"
#include "svg/canvas.hpp"

namespace embattle::svg {

// Those that these features need, and the back of a card.
void define_patterns(Canvas& canvas, const std::vector<Feature>& features);
void draw_terrain(Canvas& canvas, const Path& outline, const Feature& feature);

// The two coats of a road.
void draw_verge(Canvas& canvas, const Path& outline, const Feature& road);
void draw_surface(Canvas& canvas, const Path& outline, const Feature& road);
// A dotted outline, which shows only where something has been drawn over the feature.
void draw_bank(Canvas& canvas, const Path& outline, const Feature& feature);

}  // namespace embattle::svg
