#include "svg/outline.hpp"

#include <map>

namespace embattle::svg {
namespace {

using Loop = std::vector<const Region::Border*>;
using Unjoined = std::multimap<Length, const Region::Border*>;  // by the x at which each starts

// Ends that were rounded may miss each other by a tick or two.
constexpr Length kSlack = kStep / 2;

bool starts_at(const Region::Border* border, Point p) {
  return contains(around(p, kSlack), border->way().from);
}

// Takes the next loop out of `left`. Where two sides part at a very fine angle, the boundary has a
// spur that leads nowhere, and that is left out.
Loop take_loop(Unjoined& left) {
  Loop loop{left.begin()->second};
  left.erase(left.begin());
  while (!loop.empty()) {
    const Point end = loop.back()->way().to;
    const auto last = left.upper_bound(end.x + kSlack);
    const auto next = std::find_if(left.lower_bound(end.x - kSlack), last,
                                   [&](const auto& other) { return starts_at(other.second, end); });
    if (next != last) {
      loop.push_back(next->second);
      left.erase(next);
      continue;
    }
    const auto first =
        std::find_if(loop.begin(), loop.end() - 1,
                     [&](const Region::Border* border) { return starts_at(border, end); });
    if (first != loop.end() - 1) return {first, loop.end()};
    loop.pop_back();
  }
  return loop;
}

}  // namespace

Path outline_of(const Region& region, const Frame& frame) {
  Unjoined left;
  for (const Region::Border& border : region.boundary()) left.emplace(border.way().from.x, &border);
  Path path;
  while (!left.empty()) {
    const Loop loop = take_loop(left);
    if (loop.empty()) continue;
    const Dot start = frame.dot(loop[0]->way().from);
    path.move(start.x, start.y);
    for (const Region::Border* border : loop) {
      const Dot to = frame.dot(border->way().to);
      if (border->curve.is_arc()) {
        path.arc(frame.pixels(border->curve.circle.radius), !border->inside_on_left, to);
      } else {
        path.line(to.x, to.y);
      }
    }
    path.close();
  }
  return path;
}

}  // namespace embattle::svg
