#include "bots/planner/spreading.hpp"

#include <algorithm>
#include <cstdlib>

#include "state/squads.hpp"

namespace embattle {
namespace {

// Some other base would be among its models.
bool mingles(const Seat& seat, const Base& extent, const Pose& pose) {
  const Length margin = seat.table().inches(1) / 2;
  bool found = false;
  seat.visible_near(grown(Footprint(extent, pose).bounds(), margin), [&](const Occupant& other) {
    const Point away = midpoint(other.bounds.low, other.bounds.high) - pose.at;
    const Point offset = turned(away.x, away.y, (kFullTurn - pose.facing) % kFullTurn);
    const Length reach = (other.bounds.high.x - other.bounds.low.x) / 2 + margin;
    found = found || (std::abs(offset.x) < extent.frontage / 2 + reach &&
                      std::abs(offset.y) < extent.depth / 2 + reach);
  });
  return found;
}

}  // namespace

std::optional<Spread> spread_of(const Seat& seat, const ArmyProfile& profile, Choice choice) {
  const Squad* squad = choice.mode == Mode::blind ? nullptr : seat.own_squad(choice.unit);
  if (squad == nullptr || !profile.has_room_to_spread()) return std::nullopt;
  const Formation& formation = seat.own_unit(choice.unit).formation;
  if (formation.files > 0) return std::nullopt;
  const Length loosest = seat.table().mils(formation.leader ? 250 : 700);
  const Length gap = step_below(formation.leader ? loosest : std::min(loosest, formation.gap / 3));
  const std::size_t count = squad->models.size();
  std::size_t ranks = count <= 3 ? 1 : 2;
  while (count > 3 * ranks * ranks) ++ranks;
  const std::size_t files = (count + ranks - 1) / ranks;

  Spread spread{std::vector<Point>(count), {BaseShape::rectangle, 0, -gap}};
  for (std::size_t first = 0; first < count; first += files) {
    const std::size_t end = std::min(first + files, count);
    Length left = 0;
    Length right = -gap;
    Length depth = 0;
    for (std::size_t i = first; i < end; ++i) {
      const Base& base = *squad->models[i].base;
      const bool to_the_right = (i - first) % 2 == 0;
      (to_the_right ? right : left) += (to_the_right ? 1 : -1) * (base.frontage + gap);
      spread.offsets[i] = {to_the_right ? right - base.frontage / 2 : left + base.frontage / 2,
                           -spread.extent.depth - gap - base.depth / 2};
      depth = std::max(depth, base.depth);
    }
    for (std::size_t i = first; i < end; ++i) spread.offsets[i].x -= (left + right) / 2;
    spread.extent.frontage = std::max(spread.extent.frontage, right - left);
    spread.extent.depth += depth + gap;
  }
  for (Point& offset : spread.offsets) offset.y += spread.extent.depth / 2;
  return spread;
}

Place opened_out(const Seat& seat, const ArmyProfile& profile, Place block) {
  const std::optional<Spread> spread =
      block.models.empty() ? spread_of(seat, profile, block.choice) : std::nullopt;
  if (!spread) return block;
  const Base& closed = seat.base_of(block.choice);
  const Length ahead = (closed.depth - spread->extent.depth) / 2;  // keeps its front where it was
  const Length aside = (spread->extent.frontage - closed.frontage) / 2 + kStep;
  for (const Point shift : {Point{0, ahead - kStep},
                            {0, -ahead},
                            {aside, ahead - kStep},
                            {-aside, ahead - kStep},
                            {0, ahead - seat.table().inches(1)}}) {
    const Pose middle{block.at + turned(shift.x, shift.y, *block.facing), *block.facing};
    if (mingles(seat, spread->extent, middle)) continue;
    Place open = block;
    for (const Point offset : spread->offsets) {
      open.models.push_back(
          nearest_step(block.at + turned(offset.x + shift.x, offset.y + shift.y, *block.facing)));
    }
    open.at = middle_of(open.models);
    if (!seat.check(open)) return open;
  }
  return block;
}

}  // namespace embattle
