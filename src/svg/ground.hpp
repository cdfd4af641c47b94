// The table itself: its grid, terrain, areas, mid line and rulers.
#pragma once

#include <string_view>

#include "svg/sheet.hpp"

namespace embattle::svg {

// `id` is the item's in the scene, or empty in the legend.
void draw_area(Canvas& canvas, const Path& outline, std::string_view colour, std::string_view id);
void draw_zone(Canvas& canvas, const Path& outline, const SideColours& colours,
               std::string_view id);
void draw_sector(Canvas& canvas, const Path& outline, const SideColours& colours,
                 std::string_view id);
void draw_line(Canvas& canvas, const Path& line, SceneLine::Kind kind, std::string_view id);

void draw_ground(Sheet& sheet);
void draw_rulers(Canvas& canvas, const Table& table, const Frame& frame);

}  // namespace embattle::svg
