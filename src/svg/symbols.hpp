// How pieces are drawn, on the map and in its legend. Each is centred on the origin, facing up.
#pragma once

#include <algorithm>

#include "game/view.hpp"
#include "svg/canvas.hpp"

namespace embattle::svg {

// One side is dark with light marks and the other light with dark marks, so they differ in grey.
struct SideColours {
  bool dark;
  std::string fill;
  std::string unseen;  // the fill of what the enemy has not seen
  std::string mark;
  std::string line;
  std::string wash;  // between the models of a squad
};
SideColours colours_of(Colour colour);

struct Shape {
  BaseShape kind;
  double width;
  double depth;

  [[nodiscard]] double least() const { return std::min(width, depth); }
};

// The mark of a facing: a triangle that stands on `at`, `size` high and twice as wide.
struct FacingMark {
  Dot at;
  double size;
};
FacingMark facing_mark_of(Rect base);
void draw_facing_mark(Canvas& canvas, FacingMark facing_mark, const SideColours& colours);
void draw_class(Canvas& canvas, Shape shape, UnitClass unit_class, const SideColours& colours);

// With no class, a plain base.
void draw_base(Canvas& canvas, Shape shape, const SideColours& colours,
               std::optional<UnitClass> unit_class, bool unseen);
// A dot at the back of a transport for each unit that it carries.
void draw_cargo(Canvas& canvas, Rect base, std::size_t units, const SideColours& colours);
// Opens the group in which a squad's models are drawn.
void open_models(Canvas& canvas, Shape first, const SideColours& colours, bool unseen, bool ranked);
void draw_model(Canvas& canvas, BaseShape kind, Rect rect);
// The outlines of a squad: about its models, from one to the next, or about its ranks.
void draw_huddle(Canvas& canvas, const Path& outline, const SideColours& colours, bool unseen);
void draw_chain(Canvas& canvas, const Path& ties, double width, const SideColours& colours);
void draw_tray(Canvas& canvas, Rect ranks, const SideColours& colours, bool unseen);
// A diamond, within the outline of the laid piece if that has a size.
void draw_token(Canvas& canvas, Shape shape, const SideColours& colours, bool unseen);
void draw_blind(Canvas& canvas, Shape shape, const SideColours& colours, double degrees);
void draw_works(Canvas& canvas, Shape shape, WorksKind kind);
// Gold for a commander, and white for a leader who has joined a unit.
void draw_star(Canvas& canvas, Dot at, double radius, bool commands);
void draw_entry_arrow(Canvas& canvas, const SideColours& colours);
// With no card, its back. A card that lies face down but is known to the viewer has a dashed edge.
void draw_card(Canvas& canvas, double length, std::optional<Card> card, bool face_up);
void draw_cards_edge(Canvas& canvas, double length);

constexpr double kMarker = 11;  // its radius
void draw_marker(Canvas& canvas, int value);
void draw_marker_ring(Canvas& canvas);
void draw_markers_base(Canvas& canvas, Shape shape);

}  // namespace embattle::svg
