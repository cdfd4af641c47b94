// The box is cut in two, again and again, along lines of whole steps. Each cut is surveyed once,
// beside the contours that cross it, so the cells on its two sides agree on where the border passes
// and every ring closes. A cell is finished when no contours end or cross inside it, and straight
// chords between those passes agree with the rules on both sides of every contour. An arc that is
// alone in its cell is simply followed.
#include "game/tracing.hpp"

#include <cmath>
#include <tuple>
#include <utility>

#include "game/strands.hpp"
#include "geometry/arrangement.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

constexpr Length kBlur = 2;              // how far a contour may be from the truth
constexpr Length kAside = 35;            // how far from a contour the chords are tested
constexpr Length kSag = 70;              // how far a chord along an arc may be from it
constexpr std::size_t kFewStrands = 24;  // a cell with more is cut in half, wherever they meet

// Which whole steps of a cut are legal.
struct LegalSteps {
  bool starts_legal = false;
  std::vector<Length> changes;  // ascending; each differs from the step after it

  [[nodiscard]] std::size_t changes_before(Length place) const {
    return static_cast<std::size_t>(std::lower_bound(changes.begin(), changes.end(), place) -
                                    changes.begin());
  }
  [[nodiscard]] bool is_legal(Length place) const {
    return starts_legal == (changes_before(place) % 2 == 0);
  }
};

struct Cell {
  Box box;
  std::array<std::array<const LegalSteps*, 2>, 2> sides;  // by axis, the low and the high
  std::vector<Strand> strands;                            // those of one contour stand together
  std::vector<const Contour*> waiting;  // not in the cell, and not yet asked about it

  [[nodiscard]] Length size(std::size_t axis) const { return on(axis, box.high - box.low); }
  [[nodiscard]] std::size_t long_axis() const { return size(0) >= size(1) ? 0 : 1; }
  // It has no whole steps but those on its sides.
  [[nodiscard]] bool is_thin() const { return size(1 - long_axis()) == kStep; }
  [[nodiscard]] bool starts_legal() const { return sides[0][0]->is_legal(box.low.y); }
  [[nodiscard]] Cut cut_near(std::size_t axis, Length at) const {
    return {axis,
            std::clamp(nearest_step(at), on(axis, box.low) + kStep, on(axis, box.high) - kStep)};
  }
  [[nodiscard]] Cut halving() const {
    return cut_near(long_axis(), on(long_axis(), midpoint(box.low, box.high)));
  }
};

// Where the border passes a side of a cell: between two neighbouring steps.
struct Pass {
  Point legal;
  Point illegal;

  friend bool operator<(const Pass& a, const Pass& b) {
    return std::tie(a.legal.y, a.legal.x, a.illegal.y, a.illegal.x) <
           std::tie(b.legal.y, b.legal.x, b.illegal.y, b.illegal.x);
  }
};

// It has the legal ground on its left.
struct Chord {
  Pass from;
  Pass to;

  [[nodiscard]] Segment line() const { return {from.legal, to.legal}; }
};

// A guess at the ground in a cell: all of one kind, but for what the chords cut off.
struct Sketch {
  bool mostly_legal;
  std::vector<Chord> chords;

  [[nodiscard]] bool is_legal(Point p) const {
    const int cut_off = mostly_legal ? -1 : 1;
    return mostly_legal != std::any_of(chords.begin(), chords.end(), [&](const Chord& chord) {
             return side_of(chord.line(), p) == cut_off;
           });
  }
  [[nodiscard]] bool passes_within(Length range, Point p) const {
    return std::any_of(chords.begin(), chords.end(), [&](const Chord& chord) {
      return compare_distance(chord.line(), p, range) <= 0;
    });
  }
  [[nodiscard]] Length length() const {
    Length sum = 0;
    for (const Chord& chord : chords) sum += distance(chord.from.legal, chord.to.legal);
    return sum;
  }
};

// Anticlockwise around the cell, starting with one that leads into legal ground.
std::vector<Pass> passes_of(const Cell& cell) {
  std::vector<Pass> passes;
  passes.reserve(4);
  for (const auto& [axis, high] : {std::pair{1U, 0U}, {0U, 1U}, {1U, 1U}, {0U, 0U}}) {
    const LegalSteps& side = *cell.sides[axis][high];
    const Length at = on(axis, high == 1 ? cell.box.high : cell.box.low);
    const std::size_t first = side.changes_before(on(1 - axis, cell.box.low));
    const std::size_t last = side.changes_before(on(1 - axis, cell.box.high));
    for (std::size_t i = first; i < last; ++i) {
      const Length place = side.changes[axis != high ? i : first + last - 1 - i];
      const Point before = point_with(axis, at, place);
      const Point after = point_with(axis, at, place + kStep);
      passes.push_back(side.is_legal(place) ? Pass{before, after} : Pass{after, before});
    }
  }
  if (!passes.empty() && cell.starts_legal())
    std::rotate(passes.begin(), passes.begin() + 1, passes.end());
  return passes;
}

Sketch sketch_of(const std::vector<Pass>& passes, bool mostly_legal) {
  Sketch sketch{mostly_legal, {}};
  for (std::size_t i = 1; i < passes.size(); i += 2)
    sketch.chords.push_back({passes[i], passes[mostly_legal ? (i + 1) % passes.size() : i - 1]});
  return sketch;
}

// How many it takes between two points of a circle, given from its centre; or 0 if they are off it.
Length chords_for(Point from, Point to, Length radius) {
  const auto is_off = [&](Point p) { return std::abs(distance(Point{}, p) - radius) > 2 * kStep; };
  if (radius < 2 * kSag || is_off(from) || is_off(to)) return 0;
  // Even parts of the straight line span at most this angle in all, as seen from the centre.
  const double angle = 2 * static_cast<double>(distance(from, to)) /
                       static_cast<double>(distance(Point{}, from + to));
  return std::llround(std::ceil(angle * std::sqrt(static_cast<double>(radius) / (8 * kSag))));
}

// A point inside the cell at which strands end or cross.
std::optional<Point> knot_in(const Cell& cell) {
  const Box inside = shrunk(cell.box, {1, 1});
  for (const Strand& strand : cell.strands) {
    for (const Point end : {strand.curve.ends.from, strand.curve.ends.to}) {
      if (contains(inside, end)) return end;
    }
  }
  for (auto a = cell.strands.begin(); a != cell.strands.end(); ++a) {
    for (auto b = cell.strands.begin(); b != a; ++b) {
      if (const auto knot = crossing_in(inside, a->curve, b->curve)) return knot;
    }
  }
  return std::nullopt;
}

// If it can, one that leaves the knot on a side or in a thin cell.
Cut cut_through(const Cell& cell, Point knot) {
  const auto settles = [&](std::size_t axis) {
    const Length at = on(axis, knot);
    return at % kStep == 0 || at < on(axis, cell.box.low) + kStep ||
           at > on(axis, cell.box.high) - kStep;
  };
  const std::size_t axis = cell.long_axis();
  const std::size_t best = settles(axis) || !settles(1 - axis) ? axis : 1 - axis;
  return cell.cut_near(best, on(best, knot));
}

// A thin cell is cut until the border runs straight along it, or it is one step square.
std::optional<Cut> cut_of_thin(const Cell& cell) {
  const std::size_t axis = cell.long_axis();
  if (cell.size(axis) == kStep) return std::nullopt;
  for (const LegalSteps* side : cell.sides[1 - axis]) {
    const std::size_t first = side->changes_before(on(axis, cell.box.low));
    const std::size_t last = side->changes_before(on(axis, cell.box.high));
    if (first < last) return cell.cut_near(axis, side->changes[(first + last) / 2]);
  }
  return std::nullopt;
}

// Some contour that does not enter this half of a cell rules out all of it. Those that cannot yet
// say are left waiting in it.
bool is_ruled_out(Cell& half, const Cell& whole) {
  if (half.strands.empty()) return false;
  std::vector<const Contour*> absent = whole.waiting;
  auto own = half.strands.begin();
  const Contour* last = nullptr;
  for (const Strand& strand : whole.strands) {
    if (std::exchange(last, strand.contour) == strand.contour || !last->rules_out) continue;
    while (own != half.strands.end() && own->contour < last) ++own;
    if (own == half.strands.end() || own->contour != last) absent.push_back(last);
  }
  if (absent.empty()) return false;
  const bool sight_is_cut = std::any_of(half.strands.begin(), half.strands.end(),
                                        [](const Strand& one) { return one.contour->cuts_sight; });
  const bool looks_illegal = !half.starts_legal() && passes_of(half).empty();
  for (const Contour* contour : absent) {
    if (contour->is_sight && sight_is_cut) {
      half.waiting.push_back(contour);
    } else if (looks_illegal && contour->rules_out(midpoint(half.box.low, half.box.high))) {
      return true;
    }
  }
  return false;
}

class Tracer {
 public:
  explicit Tracer(const std::function<bool(Point)>& fits) : fits_(fits) {}

  void trace(const Cell& cell) {
    stop_if_interrupted();
    const std::optional<Cut> cut = finish_or_cut(cell);
    if (!cut) return;
    const LegalSteps middle = survey(cell, *cut);
    for (const bool high : {false, true}) {
      Cell half{cell.box, cell.sides, {}, {}};
      Point& corner = high ? half.box.low : half.box.high;
      corner = point_with(cut->axis, cut->at, on(1 - cut->axis, corner));
      half.sides[cut->axis][high ? 0 : 1] = &middle;
      if (!half.is_thin()) half.strands = strands_beside(cell.strands, *cut, high);
      if (!is_ruled_out(half, cell)) trace(half);
    }
  }

  std::vector<Polygon> rings() {
    const auto by_start = [](const Chord& a, const Chord& b) { return a.from < b.from; };
    std::sort(chords_.begin(), chords_.end(), by_start);
    std::vector<bool> used(chords_.size());
    std::vector<Polygon> rings;
    for (std::size_t first = 0; first < chords_.size(); ++first) {
      Polygon ring;
      for (std::size_t i = first; !used.at(i);) {
        used[i] = true;
        ring.push_back(chords_[i].from.legal);
        const auto next =
            std::lower_bound(chords_.begin(), chords_.end(), Chord{chords_[i].to, {}}, by_start);
        i = static_cast<std::size_t>(next - chords_.begin());
      }
      if (!ring.empty()) rings.push_back(std::move(ring));
    }
    return rings;
  }

 private:
  std::optional<Cut> finish_or_cut(const Cell& cell) {
    if (cell.is_thin()) {
      if (const auto cut = cut_of_thin(cell)) return cut;
    } else if (const auto knot = knot_in(cell)) {
      return cell.strands.size() > kFewStrands ? cell.halving() : cut_through(cell, *knot);
    }
    const std::vector<Pass> passes = passes_of(cell);
    if (passes.size() == 2 && follow_lone_arc(cell, {passes[1], passes[0]})) return std::nullopt;
    Sketch sketch = sketch_of(passes, passes.empty() && cell.starts_legal());
    if (passes.size() > 2) {  // the longer chords are those that follow a sliver across the cell
      Sketch other = sketch_of(passes, true);
      if (other.length() > sketch.length()) std::swap(sketch, other);
      if (!cell.is_thin() && cut_to_mend(cell, sketch)) sketch = std::move(other);
    }
    if (const auto cut = cell.is_thin() ? std::nullopt : cut_to_mend(cell, sketch)) return cut;
    chords_.insert(chords_.end(), sketch.chords.begin(), sketch.chords.end());
    return std::nullopt;
  }

  // Breaks the cell's one chord into several, whose corners are a step to the legal side of the
  // arc.
  bool follow_lone_arc(const Cell& cell, const Chord& whole) {
    if (cell.strands.size() != 1 || !cell.strands[0].curve.is_arc()) return false;
    const Circle circle = cell.strands[0].curve.circle;
    const Point from = whole.from.legal - circle.centre;
    const Point to = whole.to.legal - circle.centre;
    const Length count = chords_for(from, to, circle.radius);
    const Length outwards = cross(from, to) > 0 ? -kStep : kStep;
    const auto corner = [&](Length i, Length aside) {
      const Point way{from.x + (to.x - from.x) * i / count, from.y + (to.y - from.y) * i / count};
      return nearest_step(circle.centre + scaled_to(way, circle.radius + aside));
    };
    if (count < 2 || !fits_(corner(count / 2, outwards)) || fits_(corner(count / 2, -outwards)))
      return false;
    const std::size_t before = chords_.size();
    Pass last = whole.from;
    for (Length i = 1; i < count; ++i) {
      const Point p = corner(i, outwards);
      if (!contains(shrunk(cell.box, {1, 1}), p)) {
        chords_.resize(before);
        return false;
      }
      chords_.push_back({last, {p, p}});
      last = {p, p};
    }
    chords_.push_back({last, whole.to});
    return true;
  }

  // None if the rules bear the sketch out.
  [[nodiscard]] std::optional<Cut> cut_to_mend(const Cell& cell, const Sketch& sketch) const {
    for (const Strand& strand : cell.strands) {
      if (agrees_beside(cell, sketch, strand.curve)) continue;
      const Segment ends = strand.curve.ends;
      for (const std::size_t axis : {0U, 1U}) {
        if (on(axis, ends.from) == on(axis, ends.to)) return cell.cut_near(axis, on(axis, ends.to));
      }
      return cell.halving();
    }
    for (const Chord& chord : sketch.chords) {
      if (!is_on_border(chord.line())) return cell.halving();
    }
    return std::nullopt;
  }

  [[nodiscard]] bool agrees_beside(const Cell& cell, const Sketch& sketch,
                                   const Curve& curve) const {
    if (curve.ends.from == curve.ends.to) return true;
    bool any_legal = false;
    for (const Length offset : {-kAside, kAside}) {
      const Point p = nearest_step(beside(curve, offset));
      if (!contains(cell.box, p)) continue;
      const bool legal = fits_(p);
      if (legal != sketch.is_legal(p) && !sketch.passes_within(kStep, p)) return false;
      any_legal = any_legal || legal;
    }
    if (any_legal || cell.strands.size() == 1) return true;
    // Those two may have stepped over a sliver between this strand and another.
    const std::array<Length, 3> offsets{-kStep, 0, kStep};
    return std::none_of(offsets.begin(), offsets.end(), [&](Length offset) {
      const Point p = nearest_step(beside(curve, offset));
      return contains(cell.box, p) && !sketch.is_legal(p) &&
             !sketch.passes_within(kAside + kStep, p) && fits_(p);
    });
  }

  // Its middle has legal ground close on the left, and illegal on the right.
  [[nodiscard]] bool is_on_border(Segment chord) const {
    if (compare_distance(chord.from, chord.to, 2 * kAside) <= 0) return true;
    const auto fits_at = [&](Length offset) {
      return fits_(nearest_step(beside({chord, chord, {}}, offset)));
    };
    return (fits_at(kAside) || fits_at(0) || fits_at(kStep)) &&
           (!fits_at(-kAside) || !fits_at(-kStep));
  }

  // The steps of a cut that lie on or beside a strand, in order, and then its last.
  static std::vector<Length> places_to_try(const Cell& cell, Cut cut) {
    const std::size_t along = 1 - cut.axis;
    std::vector<Length> places{on(along, cell.box.high)};
    for (const Strand& strand : cell.strands) {
      Box near = strand.curve.bounds();
      const Length low = on(cut.axis, near.low);
      const Length high = on(cut.axis, near.high);
      if (cut.at < low - kBlur || cut.at > high + kBlur) continue;
      if (low != high) {
        near = box_of(point_on(strand.curve, {cut.axis, cut.at - kBlur}),
                      point_on(strand.curve, {cut.axis, cut.at + kBlur}));
      }
      const Length first = step_below(on(along, near.low) - kBlur);
      const Length last = step_above(on(along, near.high) + kBlur);
      for (const Length place : {first, first + kStep, last - kStep, last}) {
        if (place > on(along, cell.box.low) && place < places[0]) places.push_back(place);
      }
    }
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
  }

  [[nodiscard]] LegalSteps survey(const Cell& cell, Cut cut) const {
    const std::size_t along = 1 - cut.axis;
    const auto fits_at = [&](Length place) { return fits_(point_with(cut.axis, cut.at, place)); };
    LegalSteps survey{cell.sides[along][0]->is_legal(cut.at), {}};
    bool legal = survey.starts_legal;
    Length before = on(along, cell.box.low);
    for (const Length place : places_to_try(cell, cut)) {
      const bool is_end = place == on(along, cell.box.high);
      if ((is_end ? cell.sides[along][1]->is_legal(cut.at) : fits_at(place)) != legal) {
        for (Length after = place; after - before > kStep;) {
          const Length middle = step_below((before + after) / 2);
          (fits_at(middle) == legal ? before : after) = middle;
        }
        survey.changes.push_back(before);
        legal = !legal;
      }
      before = place;
    }
    return survey;
  }

  const std::function<bool(Point)>& fits_;
  std::vector<Chord> chords_;
};

// Drops corners that lie on the line between their neighbours.
Polygon simplified(Polygon ring) {
  ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
  if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
  Polygon corners;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Segment around{ring[(i + ring.size() - 1) % ring.size()], ring[(i + 1) % ring.size()]};
    if (ring.size() == 1 || !contains(around, ring[i])) corners.push_back(ring[i]);
  }
  return corners;
}

}  // namespace

std::vector<Polygon> trace(Box box, const std::vector<Contour>& contours,
                           const std::function<bool(Point)>& fits) {
  const LegalSteps frame;  // a step outside the box, where nothing is legal
  Cell all{grown(box, kStep), {{{&frame, &frame}, {&frame, &frame}}}, {}, {}};
  all.strands = strands_in(all.box, contours);
  Tracer tracer(fits);
  tracer.trace(all);
  std::vector<Polygon> rings;
  for (Polygon& ring : tracer.rings()) {
    ring = simplified(std::move(ring));
    // A survey takes most steps on trust, and a contour can graze one of those.
    ring.erase(std::remove_if(ring.begin(), ring.end(), std::not_fn(std::cref(fits))), ring.end());
    if (!ring.empty()) rings.push_back(std::move(ring));
  }
  return rings;
}

}  // namespace embattle
