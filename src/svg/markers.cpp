#include "svg/markers.hpp"

#include <algorithm>
#include <utility>

#include "model/quantities.hpp"
#include "text/text.hpp"

namespace embattle::svg {
namespace {

constexpr double kLeastPiece = 12;
constexpr double kSmallCard = 24;

// Few bases would fail to hide it.
bool is_small(const Sheet& sheet, const ScenePiece& piece) {
  return piece.kind == ScenePiece::Kind::token &&
         std::max(piece.base.frontage, piece.base.depth) <= sheet.scene.table.inches(2);
}

void name_piece(Sheet& sheet, const ScenePiece& piece, Label::Kind kind, const Convex& about,
                std::string detail) {
  Label label = label_of(kind, piece.id, piece.name, sheet.liveries[piece.side].line, about);
  label.detail = std::move(detail);
  label.side = piece.side;
  if (piece.kind == ScenePiece::Kind::blind || piece.kind == ScenePiece::Kind::works)
    label.reach = grown(label.reach, 5);
  sheet.labels.keep_clear(
      about, sheet.labels.add(std::move(label)),
      is_small(sheet, piece) ? DrawnShapes::Kind::mark : DrawnShapes::Kind::body);
}

void draw_entry(Sheet& sheet, const ScenePiece& entry) {
  Canvas& canvas = sheet.canvas;
  const SideColours& colours = sheet.liveries[entry.side];
  const Dot at = sheet.frame.dot(entry.pose.at);
  canvas.open_at(at, in_degrees(entry.pose.facing), "entry", entry.id);
  draw_entry_arrow(canvas, colours);
  if (!entry.holds.empty()) {
    canvas.open_at({0, -6}, 0, "stand");
    draw_base(canvas, {BaseShape::rectangle, 16, 12}, colours, std::nullopt, false);
    canvas.close("g");
  }
  canvas.close("g");
  const double size = entry.holds.empty() ? 22 : 34;
  name_piece(sheet, entry, Label::Kind::landmark, centred_on(at, size, size),
             listed(entry.holds, "and"));
}

void draw_piece(Sheet& sheet, const ScenePiece& piece) {
  using Kind = ScenePiece::Kind;
  Canvas& canvas = sheet.canvas;
  const SideColours& colours = sheet.liveries[piece.side];
  const Shape shape = sheet.shape_of(piece.base);
  const Dot at = sheet.frame.dot(piece.pose.at);
  const double degrees = in_degrees(piece.pose.facing);
  const Convex about = shape.width < kLeastPiece && shape.depth < kLeastPiece
                           ? centred_on(at, kLeastPiece, kLeastPiece)
                           : sheet.convex_of(piece.base, piece.pose);
  const auto open = [&](const char* kind) {
    canvas.open_at(at, degrees, kind, piece.id);
    canvas.add("title", {}, piece.name + (piece.holds.empty() ? "" : ": " + piece.holds.front()));
  };
  if (piece.kind == Kind::blind) {
    open("blind");
    draw_blind(canvas, shape, colours, degrees);
    name_piece(sheet, piece, Label::Kind::unit, about, listed(piece.holds, "and"));
  } else if (piece.kind == Kind::token || piece.kind == Kind::works) {
    open("piece");
    draw_token(canvas, shape, colours, piece.unseen);
    if (piece.kind == Kind::works) draw_works(canvas, shape, WorksKind::trench);
    name_piece(sheet, piece, Label::Kind::landmark, about, piece.unseen ? "hidden" : "");
  } else {
    open("works");
    draw_works(canvas, shape,
               piece.kind == Kind::trench ? WorksKind::trench : WorksKind::revetment);
    const Length out = sheet.frame.length(3);
    const Point front = piece.pose.at + turned(0, piece.base.depth / 2 + out, piece.pose.facing);
    sheet.labels.keep_clear(
        sheet.convex_of({BaseShape::rectangle, piece.base.frontage + 2 * out, 2 * out},
                        {front, piece.pose.facing}));
  }
  canvas.close("g");
}

void name_objective(Sheet& sheet, const SceneObjective& objective, const Convex& about,
                    bool says_worth) {
  Label label = label_of(Label::Kind::landmark, objective.id, objective.name, kInk, about);
  if (says_worth && objective.value.value_or(0) > 0)
    label.detail = "worth " + std::to_string(objective.value.value_or(0));
  if (objective.holder && objective.holder != objective.defender) {
    label.detail += (label.detail.empty() ? "held by " : ", held by ") +
                    sheet.scene.sides[*objective.holder].name;
  }
  sheet.labels.keep_clear(about, sheet.labels.add(std::move(label)));
}

// A card that a base stands on has its edge drawn again over the base, with a small copy at the
// first corner that is free.
void draw_card_objective(Sheet& sheet, Canvas& under, const SceneObjective& card) {
  const double length = std::clamp(sheet.frame.pixels(card.base.depth), 30.0, 90.0);
  const Dot at = sheet.frame.dot(card.at);
  const Rect face = centred_on(at, length * 5 / 7, length);
  const bool stood_on = sheet.labels.is_occupied(grown(face, -3));
  under.open_at(at, 0, stood_on ? "" : "objective", stood_on ? "" : card.id);
  draw_card(under, length, card.card, card.face_up);
  under.close("g");
  name_objective(sheet, card, face, true);
  if (!stood_on) return;
  const auto copy_at = [&](Dot way) {
    return centred_on({at.x + way.x * (face.width / 2 + 3), at.y + way.y * length / 2},
                      kSmallCard * 5 / 7, kSmallCard);
  };
  Rect copy = copy_at({-1, -1});
  for (const Dot way : {Dot{1, 1}, Dot{-1, 1}, Dot{1, -1}, Dot{-1, -1}}) {
    if (!sheet.labels.is_occupied(copy_at(way))) copy = copy_at(way);
  }
  Canvas& canvas = sheet.canvas;
  canvas.open_at(at, 0, "objective", card.id);
  draw_cards_edge(canvas, length);
  canvas.open_at({copy.centre().x - at.x, copy.centre().y - at.y}, 0, "");
  draw_card(canvas, kSmallCard, card.card, card.face_up);
  canvas.close("g");
  canvas.close("g");
  sheet.labels.keep_clear(copy);
}

// Over a base it is only a ring, through which the base shows.
void draw_marker_objective(Sheet& sheet, const SceneObjective& marker) {
  const Shape base = sheet.shape_of(marker.base);
  const auto disc = [&](double radius) {
    const Length across = sheet.frame.length(2 * radius);
    return sheet.convex_of({BaseShape::round, across, across}, {marker.at, 0});
  };
  const bool is_large = base.least() > 2 * kMarker + 2;
  const bool stood_on = sheet.labels.is_occupied(disc(kMarker - 3));
  sheet.canvas.open_at(sheet.frame.dot(marker.at), 0, "objective", marker.id);
  if (is_large) {
    sheet.canvas.open_at({0, 0}, in_degrees(marker.facing), "");
    draw_markers_base(sheet.canvas, base);
    sheet.canvas.close("g");
  }
  if (stood_on) {
    draw_marker_ring(sheet.canvas);
  } else {
    draw_marker(sheet.canvas, marker.value.value_or(0));
  }
  sheet.canvas.close("g");
  name_objective(sheet, marker,
                 disc(is_large && base.least() < 60 ? base.least() / 2 : kMarker + 1), stood_on);
}

}  // namespace

void draw_pieces(Sheet& sheet) {
  for (const ScenePiece& piece : sheet.scene.pieces) {
    if (piece.kind == ScenePiece::Kind::entry) {
      draw_entry(sheet, piece);
    } else if (!is_small(sheet, piece)) {
      draw_piece(sheet, piece);
    }
  }
}

void draw_small_pieces(Sheet& sheet) {
  for (const ScenePiece& piece : sheet.scene.pieces) {
    if (is_small(sheet, piece)) draw_piece(sheet, piece);
  }
}

void draw_objectives(Sheet& sheet, Canvas& under) {
  for (const SceneObjective& objective : sheet.scene.objectives) {
    if (objective.is_card) {
      draw_card_objective(sheet, under, objective);
    } else {
      draw_marker_objective(sheet, objective);
    }
  }
}

}  // namespace embattle::svg
