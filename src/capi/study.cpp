#include "study/study.hpp"

#include "capi/boundary.hpp"

using namespace embattle;
using namespace embattle::capi;

static_assert(EMB_FIGURE_LAST_READY_TURN == static_cast<int>(Figure::last_ready_turn) &&
              EMB_OUTCOME_RESERVES_OUT == static_cast<int>(Outcome::reserves_out));

struct emb_study {
  Study study;
};

emb_status emb_study_new(const emb_scenario* scenario, const char* bot0, const char* bot1,
                         uint64_t seed, uint64_t first_run, emb_study** study, emb_error** error) {
  return guarded(error, [&] {
    emb_study*& output = need(study, "study");
    output = new emb_study{
        {need(scenario, "scenario").scenario, {{&to_bot(bot0), &to_bot(bot1)}}, {seed, first_run}}};
  });
}

void emb_study_free(emb_study* study) { delete study; }

emb_status emb_study_run(emb_study* study, int32_t runs, int32_t threads, int32_t figures,
                         double* rows, size_t capacity, size_t* needed, emb_error** error) {
  return guarded(error, [&] {
    const auto size = [](int32_t value, int least, int most, const char* name) {
      return static_cast<std::size_t>(in_range(value, least, most, name));
    };
    const std::size_t count = size(runs, 0, 10000000, "runs");
    const std::size_t workers = size(threads, 1, 1024, "threads");
    const std::size_t columns = size(figures, 1, static_cast<int>(kFigures), "figures");
    Study& running = need(study, "study").study;
    if (has_room(rows, capacity, 2 * count * columns, needed))
      running.run(count, workers, columns, rows);
  });
}

emb_status emb_study_grid(const emb_study* study, int32_t* columns, int32_t* rows,
                          emb_error** error) {
  return guarded(error, [&] {
    need_all({columns, rows}, "columns, rows");
    *columns = need(study, "study").study.heat().columns();
    *rows = study->study.heat().rows();
  });
}

emb_status emb_study_heat(const emb_study* study, int32_t side, int32_t edge, int32_t what,
                          int64_t* counts, size_t capacity, size_t* needed, emb_error** error) {
  return guarded(error, [&] {
    const Study& running = need(study, "study").study;
    const auto taken = constant<Edge>(edge, "edge");
    if (!running.scenario().table.is_played_from(taken))
      bad_argument("nobody plays from that edge");
    give(running.heat().layer(to_side(side), taken,
                              static_cast<Heat::Of>(in_range(what, 0, 1, "what"))),
         counts, capacity, needed);
  });
}
