// How pieces are drawn, on the map and in its legend. Each is centred on the origin, facing up.
#pragma once

#include "game/view.hpp"
#include "svg/canvas.hpp"

namespace embattle::svg {

// One side is dark with light marks and the other light with dark marks, so they differ in grey.
struct Livery {
  bool dark;
  std::string fill;
  std::string unseen;  // the fill of what the enemy has not seen
  std::string mark;
  std::string line;
};
Livery livery_of(const View& view, Side side);

struct Shape {
  BaseShape kind;
  double width;
  double depth;
};

// With no class, a plain base.
void draw_base(Canvas& canvas, Shape shape, const Livery& livery,
               std::optional<UnitClass> unit_class, bool unseen);
// One of the further models of a unit.
void draw_model(Canvas& canvas, Shape shape, const Livery& livery, bool unseen);
// The outline of a laid piece; or a diamond, if it has no size.
void draw_token(Canvas& canvas, Shape shape, const Livery& livery, bool unseen);
void draw_blind(Canvas& canvas, Shape shape, const Livery& livery, double degrees);
void draw_works(Canvas& canvas, Shape shape, Work kind);
void draw_commander_star(Canvas& canvas, Dot at);
void draw_entry_arrow(Canvas& canvas, const Livery& livery);
// With no card, its back. A card that lies face down but is known to the viewer has a dashed edge.
void draw_card(Canvas& canvas, double length, std::optional<Card> card, bool face_up);
void draw_marker(Canvas& canvas, int value);

// How far the mark of a base's facing stands out in front of it.
constexpr double kNose = 4.5;

}  // namespace embattle::svg
