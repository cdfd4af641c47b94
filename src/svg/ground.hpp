// The table itself: its grid, terrain, zones, mid line and rulers.
#pragma once

#include "game/view.hpp"
#include "svg/frame.hpp"
#include "svg/labels.hpp"
#include "svg/symbols.hpp"

namespace embattle::svg {

// Each kind of terrain has a pattern as well as a colour, for those who print in grey.
void define_patterns(Canvas& canvas);
void draw_terrain(Canvas& canvas, const Path& outline, Terrain kind);
void draw_zone(Canvas& canvas, const Path& outline, const Livery& livery);
void draw_flank_line(Canvas& canvas, const Path& line);
void draw_mid_line(Canvas& canvas, const Path& line);

void draw_ground(Canvas& canvas, const View& view, const Frame& frame, Labels& labels);
void draw_rulers(Canvas& canvas, const Table& table, const Frame& frame);

}  // namespace embattle::svg
