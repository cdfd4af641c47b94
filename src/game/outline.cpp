#include "game/outline.hpp"

#include <map>

#include "game/room.hpp"

namespace embattle {
namespace {

// Marching squares over the mesh, with each crossing found by halving.
class Tracer {
 public:
  Tracer(const Seat& seat, Choice choice, Facing facing, Box box)
      : seat_(seat),
        choice_(choice),
        facing_(facing),
        box_(box),
        mesh_(mesh_over(seat, choice, facing, box)) {
    for (std::vector<Length>* lines : {&mesh_.xs, &mesh_.ys}) {  // a frame that closes every ring
      lines->insert(lines->begin(), lines->front() - kStep);
      lines->push_back(lines->back() + kStep);
    }
    for (std::size_t node = 0; node < mesh_.xs.size() * mesh_.ys.size(); ++node) {
      legal_.push_back(fits(point_at(node)));
    }
  }

  void trace(std::vector<Polygon>& rings) {
    const std::size_t row = mesh_.xs.size();
    for (std::size_t node = 0; node + row + 1 < legal_.size(); ++node) {
      if (node % row + 1 < row) link_across({node, node + 1, node + row + 1, node + row});
    }
    while (!next_.empty()) {
      Polygon ring;
      for (auto link = next_.begin(); link != next_.end();) {
        ring.push_back(last_legal(link->first));
        const Crossing following = link->second;
        next_.erase(link);
        link = next_.find(following);
      }
      rings.push_back(std::move(ring));
    }
  }

 private:
  using Crossing = std::pair<std::size_t, std::size_t>;  // a legal node and its illegal neighbour

  [[nodiscard]] bool fits(Point p) const {
    return contains(box_, p) && seat_.fits(choice_, {p, facing_});
  }
  [[nodiscard]] Point point_at(std::size_t node) const {
    return {mesh_.xs[node % mesh_.xs.size()], mesh_.ys[node / mesh_.xs.size()]};
  }

  // `corners` go anticlockwise. Each run of legal ones is cut off, with the legal ground on the
  // left.
  void link_across(std::array<std::size_t, 4> corners) {
    const auto corner = [&](std::size_t i) { return corners[i % 4]; };
    for (std::size_t last = 4; last < 8; ++last) {
      if (!legal_[corner(last)] || legal_[corner(last + 1)]) continue;
      std::size_t first = last;
      while (legal_[corner(first - 1)]) --first;
      next_[{corner(last), corner(last + 1)}] = {corner(first), corner(first - 1)};
    }
  }

  [[nodiscard]] Point last_legal(Crossing crossing) const {
    Point inside = point_at(crossing.first);
    Point outside = point_at(crossing.second);
    while (squared(outside - inside) > kStep * kStep) {
      const Point middle = nearest_step(midpoint(inside, outside));
      (fits(middle) ? inside : outside) = middle;
    }
    return inside;
  }

  const Seat& seat_;
  Choice choice_;
  Facing facing_;
  Box box_;
  Mesh mesh_;
  std::vector<bool> legal_;
  std::map<Crossing, Crossing> next_;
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

std::vector<Polygon> outline(const Seat& seat, Choice choice, Facing facing) {
  std::vector<Polygon> rings;
  for (const Box box : seat.bounds(choice, facing)) {
    if (!is_empty(box)) Tracer(seat, choice, facing, box).trace(rings);
  }
  for (Polygon& ring : rings) ring = simplified(std::move(ring));
  return rings;
}

}  // namespace embattle
