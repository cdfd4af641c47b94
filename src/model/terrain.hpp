// Terrain features.
#pragma once

#include <string>

#include "geometry/region.hpp"
#include "model/bindings.hpp"
#include "model/selector.hpp"
#include "text/words.hpp"

namespace embattle {

enum class Terrain : std::uint8_t { hill, woods, village, manor, wetland, water, impassable };
constexpr auto words_of(Terrain /*tag*/) {
  return words("hill", "woods", "village", "manor", "wetland", "water", "impassable");
}

constexpr bool bars_bases(Terrain kind) {
  return kind == Terrain::water || kind == Terrain::impassable;
}
constexpr bool is_settled(Terrain kind) {
  return kind == Terrain::village || kind == Terrain::manor;
}

struct Feature {
  std::string name;  // may be empty
  Terrain kind = Terrain::hill;
  std::int64_t height = 0;  // in thousandths
  Region region;
  Tags tags;
  When when;
};

// The terrain that is on the table. It never changes: a game that gains some gets a new one.
struct Ground {
  std::vector<Feature> features;
  std::vector<std::size_t> barriers;  // those that bar bases

  void add(Feature feature) {
    if (bars_bases(feature.kind)) barriers.push_back(features.size());
    features.push_back(std::move(feature));
  }
};

// "Mill Pond (water)".
inline std::string name_of(const Feature& feature) {
  const std::string kind(feature.kind == Terrain::impassable ? "impassable ground"
                                                             : word(feature.kind));
  return feature.name.empty() ? kind : feature.name + " (" + kind + ")";
}

}  // namespace embattle
