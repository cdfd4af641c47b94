// A road table that loads must load again as written out, and have odds that add up.
#include <array>
#include <cmath>
#include <numeric>

#include "checks.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string json = text_of(data, size);
  emb_roads* roads = nullptr;
  if (!works(emb_roads_load, json.data(), json.size(), &roads)) return 0;
  const std::string written = text(emb_roads_json, roads);
  emb_roads* again = nullptr;
  require(works(emb_roads_load, written.data(), written.size(), &again) &&
              text(emb_roads_json, again) == written,
          "it loads as written out");

  std::array<double, 2020> chances{};
  std::size_t count = 0;
  double moves = 0;
  if (works(emb_roads_means, roads, 0, &moves, chances.data(), chances.size(), &count)) {
    require(moves > 1 - 1e-9, "a journey takes a move");
    require(std::abs(std::accumulate(chances.begin(), chances.end(), 0.0) - 1) < 1e-8, "it ends");
  }
  require(works(emb_roads_odds, roads, 0, 20, chances.data(), chances.size(), &count), "odds");
  for (std::size_t i = 0, row = count / 20; i < count; ++i)
    require(chances[i] <= 1 && chances[i] >= (i < row ? 0 : chances[i - row]), "chances only grow");
  std::int64_t median = 0;
  std::int32_t place = 0;
  works(emb_roads_sd_moves, roads, 0, &moves);
  works(emb_roads_quantile, roads, 0, 0.5, &median);
  for (const std::int32_t roll : {0, 1, 6, 17, 100}) works(emb_roads_step, roads, 0, roll, &place);
  emb_roads_free(roads);
  emb_roads_free(again);
  return 0;
}
