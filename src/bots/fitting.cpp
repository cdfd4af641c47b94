#include "bots/fitting.hpp"

#include "game/sampling.hpp"
#include "running/interrupt.hpp"

namespace embattle {
namespace {

constexpr int kMostStarts = 20000;  // for somewhere to start
constexpr int kMostChecks = 20000;  // of further models, over all the starts

// Where `next` would just touch `anchor`: square on, and for round bases at a slant too.
std::vector<Point> offsets_beside(const Base& anchor, const Base& next, Facing facing) {
  const Length across = (anchor.frontage + next.frontage) / 2 + 2 * kStep;
  const Length ahead = (anchor.depth + next.depth) / 2 + 2 * kStep;
  std::vector<Point> offsets;
  if (anchor.shape == BaseShape::round && next.shape == BaseShape::round) {
    for (Facing turn = 0; turn < kFullTurn; turn += 150) offsets.push_back(turned(0, across, turn));
    return offsets;
  }
  for (const Length halves : {0, 1, -1, 2, -2}) {
    for (const Length way : {1, -1}) {
      offsets.push_back(turned(way * across, halves * ahead / 2, facing));
      offsets.push_back(turned(halves * across / 2, way * ahead, facing));
    }
  }
  return offsets;
}

// A model with no room beside it is not tried again.
bool grow(const Seat& seat, Place& place, int& checks) {
  const std::vector<Model>& models = seat.own_squad(place.choice.unit)->models;
  std::vector<Point>& points = place.models;
  for (std::size_t anchor = 0; points.size() < models.size();) {
    if (anchor == points.size() || checks >= kMostChecks) return false;
    const std::vector<Point> offsets =
        offsets_beside(*models[anchor].base, *models[points.size()].base, *place.facing);
    points.emplace_back();
    const auto serves = [&](Point offset) {
      stop_if_interrupted();
      points.back() = nearest_step(points[anchor] + offset);
      ++checks;
      return !seat.check(place.choice, points, *place.facing);
    };
    if (std::any_of(offsets.begin(), offsets.end(), serves)) continue;
    points.pop_back();
    ++anchor;
  }
  return true;
}

}  // namespace

bool is_loose(const Seat& seat, Choice choice) {
  return seat.own_squad(choice.unit) != nullptr && seat.own_unit(choice.unit).formation.files == 0;
}

std::optional<Place> fit_loosely(const Seat& seat, Choice choice, BotRng& rng) {
  const Facing facing = seat.facing();
  Place place{seat.side(), choice, {}, facing};
  int checks = 0;
  const auto starts_well = [&](Point at) {
    stop_if_interrupted();
    place.models.assign(1, at);
    return checks < kMostChecks && !seat.check(choice, place.models, facing) &&
           grow(seat, place, checks);
  };
  const Base& first = *seat.own_squad(choice.unit)->models.front().base;
  if (!sample(seat.bounds(choice, first, facing), kMostStarts, rng, starts_well))
    return std::nullopt;
  place.at = middle_of(place.models);
  return place;
}

}  // namespace embattle
