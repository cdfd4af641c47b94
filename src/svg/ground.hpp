// The table itself: its grid, terrain, areas, mid line and rulers.
#pragma once

#include "game/view.hpp"
#include "svg/frame.hpp"
#include "svg/labels.hpp"
#include "svg/symbols.hpp"

namespace embattle::svg {

inline bool is_a_sides_zone(const KnownArea& area) { return area.is_zone && area.owner; }
// On a table with four edges, nobody knows where the flanks are until the edges are taken.
inline bool shows_flanks(const View& view) {
  return view.deployment().flank_depth > 0 && (!view.table().all_round || view.edge(Side::first));
}

void draw_area(Canvas& canvas, const Path& outline, std::string_view colour);
void draw_zone(Canvas& canvas, const Path& outline, const Livery& livery);
void draw_flank_line(Canvas& canvas, const Path& line);
void draw_mid_line(Canvas& canvas, const Path& line);

void draw_ground(Canvas& canvas, const View& view, const Frame& frame, Labels& labels);
void draw_rulers(Canvas& canvas, const Table& table, const Frame& frame);

}  // namespace embattle::svg
