// The table as the planner reads it: from its own edge, in inches, with only what it can see.
#pragma once

#include <optional>
#include <vector>

#include "chance/whim.hpp"
#include "game/seat.hpp"

namespace embattle {

// `right` runs from the side's left, and `ahead` from its edge.
struct Station {
  double right;
  double ahead;
};

double gap_between(Station a, Station b);

enum class Role : std::uint8_t {
  commander,
  foot,
  guns,
  support,
  light_foot,
  horse,
  garrison,
  decoy
};

struct Stand {
  Point at;
  Station station;
  double frontage;
  double depth;
  Role role;
  GroupId group;
};

struct Footing {
  double level = 0;
  bool cover = false;  // woods, a village or a manor
  bool rough = false;  // woods or wetland, outside a village
};

class Field {
 public:
  // The edges must be known.
  explicit Field(const Seat& view);

  const Seat& seat;
  std::vector<Stand> friends;
  std::vector<Stand> enemies;
  std::optional<Stand> commander;

  [[nodiscard]] double inches(Length length) const { return static_cast<double>(length) / inch_; }
  [[nodiscard]] double width() const { return inches(seat.table().along(edge_)); }
  [[nodiscard]] double depth() const { return inches(seat.table().across(edge_)); }
  [[nodiscard]] Station station_of(Point p) const;
  [[nodiscard]] Point point_of(Station station) const;
  [[nodiscard]] Footing footing_at(Point p) const;
  // An army with machine guns, mortars or vehicles stands in open order, with its artillery behind.
  [[nodiscard]] bool is_modern() const { return modern_; }
  // For one of the side's own choices. A blind has the role of its first unit.
  [[nodiscard]] Role role_of(Choice choice) const;
  [[nodiscard]] Role role_of(const Unit& unit) const;

 private:
  void look_around();

  Edge edge_;
  double inch_;
  Length widest_foot_ = 0;
  bool modern_ = false;
};

}  // namespace embattle
