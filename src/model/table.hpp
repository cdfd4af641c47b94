// The table, and places on it as a player sees them from his own edge (G1).
#pragma once

#include <string>
#include <vector>

#include "geometry/angle.hpp"
#include "text/words.hpp"

namespace embattle {

enum class Edge : std::uint8_t { south, north, west, east };
constexpr auto words_of(Edge /*tag*/) { return words("south", "north", "west", "east"); }
constexpr std::array<Edge, 4> kEdges = {Edge::south, Edge::north, Edge::west, Edge::east};

enum class Flank : std::uint8_t { left, right };
constexpr auto words_of(Flank /*tag*/) { return words("left", "right"); }

enum class Measure : std::uint8_t { inches, centimetres };
constexpr auto words_of(Measure /*tag*/) { return words("in", "cm"); }

constexpr Edge opposite(Edge edge) { return static_cast<Edge>(static_cast<unsigned>(edge) ^ 1U); }
constexpr bool runs_west_to_east(Edge edge) { return edge == Edge::south || edge == Edge::north; }

// The facing of someone who stands at `edge` and looks across the table.
constexpr Facing facing_from(Edge edge) {
  constexpr std::array<Facing, 4> kFacings = {0, 1800, 900, 2700};
  return kFacings[static_cast<std::size_t>(edge)];
}

constexpr Edge flank_of(Edge edge, Flank flank) {
  constexpr std::array<Edge, 4> kLefts = {Edge::west, Edge::east, Edge::north, Edge::south};
  const Edge left = kLefts[static_cast<std::size_t>(edge)];
  return flank == Flank::left ? left : opposite(left);
}

struct Table {
  Length width = 0;
  Length depth = 0;
  Measure measure = Measure::inches;
  Edge first_edge = Edge::south;  // south or west; the other is opposite
  bool all_round = false;         // a square table, on which the other two may be taken too
  Edge home = Edge::south;        // from which what turns with a side is drawn

  [[nodiscard]] Box box() const { return {{0, 0}, {width, depth}}; }
  [[nodiscard]] Point centre() const { return {width / 2, depth / 2}; }
  [[nodiscard]] std::vector<Edge> edges() const {
    if (all_round) return {kEdges.begin(), kEdges.end()};
    return {first_edge, opposite(first_edge)};
  }
  [[nodiscard]] bool is_played_from(Edge edge) const {
    return all_round || runs_west_to_east(edge) == runs_west_to_east(first_edge);
  }
  [[nodiscard]] Length along(Edge edge) const { return runs_west_to_east(edge) ? width : depth; }
  [[nodiscard]] Length across(Edge edge) const { return runs_west_to_east(edge) ? depth : width; }

  // The ground within `reach` of an edge.
  [[nodiscard]] Box strip(Edge edge, Length reach) const {
    switch (edge) {
      case Edge::south: return {{0, 0}, {width, reach}};
      case Edge::north: return {{0, depth - reach}, {width, depth}};
      case Edge::west: return {{0, 0}, {reach, depth}};
      case Edge::east: break;
    }
    return {{width - reach, 0}, {width, depth}};
  }
  [[nodiscard]] Box half(Edge edge) const { return strip(edge, across(edge) / 2); }
  // C8: the mid line's y, or its x when the sides play from west and east.
  [[nodiscard]] Length mid_line() const { return across(first_edge) / 2; }
  // The ground within `reach` of the mid line, where a side plays from `edge`.
  [[nodiscard]] Box mid_band(Edge edge, Length reach) const {
    return shared(strip(edge, mid_line() + reach), strip(opposite(edge), mid_line() + reach));
  }

  [[nodiscard]] Length from_edge(Edge edge, Box box) const {
    switch (edge) {
      case Edge::south: return box.low.y;
      case Edge::north: return depth - box.high.y;
      case Edge::west: return box.low.x;
      case Edge::east: break;
    }
    return width - box.high.x;
  }
  [[nodiscard]] Length from_edge(Edge edge, Point p) const { return from_edge(edge, Box{p, p}); }
  [[nodiscard]] Length from_left(Edge edge, Point p) const {
    return from_edge(flank_of(edge, Flank::left), p);
  }
  // The point that is `right` from a player's left and `ahead` of his edge.
  [[nodiscard]] Point seen_from(Edge edge, Length right, Length ahead) const;
  // Where something drawn for the home edge lies, for a side that holds `edge`.
  [[nodiscard]] Point turned_to(Edge edge, Point p) const {
    return seen_from(edge, from_left(home, p), from_edge(home, p));
  }
  [[nodiscard]] Facing turned_to(Edge edge, Facing facing) const {
    return (facing + facing_from(edge) - facing_from(home) + kFullTurn) % kFullTurn;
  }

  // A length that the rules give in thousandths of an inch, in this table's unit.
  [[nodiscard]] Length mils(std::int64_t thousandths) const {
    return kStep * (measure == Measure::inches ? thousandths : (thousandths * 254 + 50) / 100);
  }
  [[nodiscard]] Length inches(std::int64_t count) const { return mils(1000 * count); }
  // "0.4 in". A length that is not quite 0 never reads as 0.
  [[nodiscard]] std::string in_words(Length length) const;
};

}  // namespace embattle
