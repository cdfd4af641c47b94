#include "game/room.hpp"

#include "game/drag.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

constexpr Length kMostEvenLines = 300;
constexpr std::size_t kMostContacts = 1200;

// Ascending coordinates whose crossings are worth trying.
struct Mesh {
  std::vector<Length> xs;
  std::vector<Length> ys;
};

void tidy(std::vector<Length>& lines, Length low, Length high, Length spacing) {
  const auto put_in_order = [&] {
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  };
  lines.erase(std::remove_if(lines.begin(), lines.end(),
                             [&](Length line) { return line < low || line > high; }),
              lines.end());
  put_in_order();
  if (const std::size_t count = lines.size(); count > kMostContacts) {
    for (std::size_t i = 0; i < kMostContacts; ++i) lines[i] = lines[i * count / kMostContacts];
    lines.resize(kMostContacts);
  }
  spacing = step_above(std::max(spacing, (high - low) / kMostEvenLines));
  for (Length line = low; line < high; line += spacing) lines.push_back(line);
  lines.push_back(high);
  put_in_order();
}

// The last step at which a base is clear of `line` on either side, and the first at which it is
// not.
void add_contacts(std::vector<Length>& lines, Length line, Length reach) {
  const Length before = step_below(line - reach);
  const Length after = step_above(line + reach);
  lines.insert(lines.end(), {before, before + kStep, after - kStep, after});
}

// Along one row, whose lines ascend but for one drop. Bases are convex, so between two points that
// overlap the same one every point does, and the search strides over them.
template <typename Check>
std::optional<Length> first_legal(const std::vector<Length>& xs, Check check) {
  for (std::size_t i = 0; i < xs.size(); ++i) {
    const Objection here = check(xs[i]);
    if (!here) return xs[i];
    if (here->reason != Reason::overlap) continue;
    for (std::size_t stride = 4; i + stride < xs.size() && xs[i + stride] > xs[i]; stride *= 2) {
      const Objection there = check(xs[i + stride]);
      const bool same = there && there->reason == Reason::overlap && there->side == here->side &&
                        there->piece == here->piece;
      if (!same) break;
      i += stride;
    }
  }
  return std::nullopt;
}

// A quarter-inch mesh over `box`, coarser on a vast table, together with every line along which
// the base would just touch another base, the zone or the terrain. So it finds exact fits too,
// unless there are over 1,200 such lines either way, when they are thinned.
Mesh mesh_over(const Seat& seat, Choice choice, Facing facing, Box box) {
  const Point reach = reach_of(seat.base_of(choice), facing);
  Mesh mesh;
  const auto add_box = [&](Box other) {
    for (const Point corner : {other.low, other.high}) {
      add_contacts(mesh.xs, corner.x, reach.x);
      add_contacts(mesh.ys, corner.y, reach.y);
    }
  };
  const auto add_region = [&](const Region& region) {
    add_box(region.bounds());
    for (const Region::Border& border : region.boundary()) {
      const Segment ends = border.curve.ends;
      if (ends.from.x == ends.to.x) add_contacts(mesh.xs, ends.from.x, reach.x);
      if (ends.from.y == ends.to.y) add_contacts(mesh.ys, ends.from.y, reach.y);
    }
  };
  seat.visible_near(grown(box, reach), [&](const Occupant& other) { add_box(other.bounds); });
  if (const Region* zone = seat.zone(seat.side())) add_region(*zone);
  for (const Feature& feature : seat.terrain()) {
    const Box bounds = feature.region.bounds();
    if (bars_bases(feature.kind) && meets(bounds, grown(box, reach))) add_region(feature.region);
    if (choice.mode == Mode::hidden) {
      const Point middle = nearest_step(midpoint(bounds.low, bounds.high));
      mesh.xs.push_back(middle.x);
      mesh.ys.push_back(middle.y);
    }
  }
  tidy(mesh.xs, box.low.x, box.high.x, seat.table().mils(250));
  tidy(mesh.ys, box.low.y, box.high.y, seat.table().mils(250));
  return mesh;
}

}  // namespace

std::optional<Point> find_room(const Seat& seat, Choice choice, Facing facing, BotRng& rng) {
  for (const Box box : seat.bounds(choice, facing)) {
    if (is_empty(box)) continue;
    Mesh mesh = mesh_over(seat, choice, facing, box);
    for (std::vector<Length>* lines : {&mesh.xs, &mesh.ys}) {
      std::rotate(lines->begin(), lines->begin() + rng.below(lines->end() - lines->begin()),
                  lines->end());
    }
    for (const Length y : mesh.ys) {
      stop_if_interrupted();
      const auto check = [&](Length x) { return seat.check(choice, {{x, y}, facing}); };
      if (const auto x = first_legal(mesh.xs, check)) return Point{*x, y};
    }
  }
  // Room that is curved or slanted can slip between the lines.
  Polygon corners;
  for (const Polygon& ring : Drag(seat, Place{seat.side(), choice, {}, facing}).outline())
    corners.insert(corners.end(), ring.begin(), ring.end());
  if (corners.empty()) return std::nullopt;
  return *(corners.begin() + rng.below(corners.end() - corners.begin()));
}

}  // namespace embattle
