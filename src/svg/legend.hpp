// What stands under the map: a key to its symbols, the settled options and roles, and the viewer's
// reserves.
#pragma once

#include "game/view.hpp"
#include "svg/canvas.hpp"

namespace embattle::svg {

// Returns the y at which it ends.
double draw_legend(Canvas& canvas, const View& view, double top);

}  // namespace embattle::svg
