#include <cmath>
#include <vector>

#include "handles.hpp"

namespace {

constexpr int32_t kFigures = EMB_FIGURE_LAST_READY_TURN + 1;

// Does calls of these sizes, one after another.
std::vector<double> rows_of(uint64_t first_run, int32_t threads,
                            const std::vector<int32_t>& calls) {
  auto* study = get<emb_study*>(emb_study_new, load(bundled_json("skirmish")).get(), "planner",
                                "random", uint64_t{5}, first_run);
  std::vector<double> all;
  for (const int32_t runs : calls) {
    std::vector<double> rows(
        get<size_t>(emb_study_run, study, runs, threads, kFigures, nullptr, size_t{0}));
    get<size_t>(emb_study_run, study, runs, threads, kFigures, rows.data(), rows.size());
    all.insert(all.end(), rows.begin(), rows.end());
  }
  emb_study_free(study);
  for (double& figure : all) figure = std::isnan(figure) ? -1 : figure;
  return all;
}

}  // namespace

TEST_CASE("A study gives the same rows for any threads, any size of call and any first run") {
  const std::vector<double> whole = rows_of(0, 1, {100});
  REQUIRE(whole.size() == 2200);
  CHECK(rows_of(0, 4, {100}) == whole);
  CHECK(rows_of(0, 2, {1, 63, 36}) == whole);
  CHECK(rows_of(50, 3, {50}) == std::vector<double>(whole.begin() + 1100, whole.end()));
  CHECK(rows_of(1, 1, {100}) != whole);
}
