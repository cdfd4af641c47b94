#include "capi/boundary.hpp"
#include "compile/read_reserves.hpp"
#include "documents/tuning.hpp"
#include "documents/write.hpp"
#include "odds/road_odds.hpp"

using namespace embattle;
using namespace embattle::capi;

namespace {

int to_town(const Roads& roads, int32_t town) {
  return in_range(town, 0, roads.town_count() - 1, "town");
}

Journey journey_from(const emb_roads* roads, int32_t town) {
  return {need(roads), to_town(need(roads), town)};
}

}  // namespace

emb_status emb_roads_load(const char* json, size_t size, emb_roads** roads, emb_error** error) {
  return guarded(error, [&] {
    emb_roads*& output = need(roads, "roads");
    const Document document = to_document(json, size);
    output = new emb_roads{std::make_shared<Roads>(read_roads(document.root(), Measure::inches))};
  });
}

emb_status emb_scenario_roads(const emb_scenario* scenario, int32_t side, emb_roads** roads,
                              emb_error** error) {
  return guarded(error, [&] {
    emb_roads*& output = need(roads, "roads");
    const WayId way = need(scenario).armies[to_side(side)].roads_way;
    output = way ? new emb_roads{need(scenario).ways[way].roads} : nullptr;
  });
}

void emb_roads_free(emb_roads* roads) { delete roads; }

emb_status emb_roads_json(const emb_roads* roads, emb_text** json, emb_error** error) {
  return guarded(error, [&] { give(need(json, "json"), write_roads(need(roads))); });
}

emb_status emb_roads_size(const emb_roads* roads, int32_t* towns, int32_t* entries,
                          int32_t* moves_per_turn, emb_error** error) {
  return guarded(error, [&] {
    put(towns, need(roads).town_count());
    put(entries, need(roads).entry_count());
    put(moves_per_turn, need(roads).moves_per_turn);
  });
}

emb_status emb_roads_dice(const emb_roads* roads, const char** dice, emb_error** error) {
  return guarded(error, [&] { need(dice, "dice") = need(roads).dice.name().c_str(); });
}

emb_status emb_roads_starts(const emb_roads* roads, int32_t* towns, size_t capacity, size_t* needed,
                            emb_error** error) {
  return guarded(error, [&] { give(need(roads).starts, towns, capacity, needed); });
}

emb_status emb_roads_name(const emb_roads* roads, int32_t place, const char** name,
                          emb_error** error) {
  return guarded(error, [&] {
    const int last = static_cast<int>(need(roads).names.size()) - 1;
    need(name, "name") = need(roads).name(in_range(place, 0, last, "place")).c_str();
  });
}

emb_status emb_roads_find(const emb_roads* roads, const char* name, size_t size, int32_t* town,
                          emb_error** error) {
  return guarded(error,
                 [&] { need(town, "town") = need(roads).town_named(to_text(name, size, "name")); });
}

emb_status emb_roads_step(const emb_roads* roads, int32_t town, int32_t roll, int32_t* place,
                          emb_error** error) {
  return guarded(error, [&] {
    const Roads& table = need(roads);
    if (!table.dice.can_make(roll)) {
      throw InputError("a " + table.dice.name() + " cannot roll " + std::to_string(roll));
    }
    need(place, "place") = table.row(to_town(table, town)).result(roll);
  });
}

emb_status emb_roads_odds(const emb_roads* roads, int32_t town, int32_t moves, double* rows,
                          size_t capacity, size_t* needed, emb_error** error) {
  return guarded(error, [&] {
    const auto count = static_cast<std::size_t>(in_range(moves, 0, 1000000, "moves"));
    const Journey journey = journey_from(roads, town);
    if (static_cast<double>(count) * static_cast<double>(journey.to.size()) > 1e10) {
      throw InputError("that many moves on a table this large is too much work; ask for fewer");
    }
    if (has_room(rows, capacity, count * (journey.entries + 1), needed))
      tabulate(journey, count, rows);
  });
}

emb_status emb_roads_means(const emb_roads* roads, int32_t town, double* mean_moves,
                           double* entries, size_t capacity, size_t* needed, emb_error** error) {
  return guarded(error, [&] {
    double& output = need(mean_moves, "mean_moves");
    const JourneyMeans means = means_of(journey_from(roads, town));
    give(means.entries, entries, capacity, needed);
    output = means.moves;
  });
}

emb_status emb_roads_sd_moves(const emb_roads* roads, int32_t town, double* sd_moves,
                              emb_error** error) {
  return guarded(error, [&] { need(sd_moves, "sd_moves") = spread_of(journey_from(roads, town)); });
}

emb_status emb_roads_quantile(const emb_roads* roads, int32_t town, double chance, int64_t* moves,
                              emb_error** error) {
  return guarded(error, [&] {
    const bool valid = chance > 0 && chance < 1;
    if (!valid) bad_argument("chance must be above 0 and below 1");
    need(moves, "moves") = quantile_of(journey_from(roads, town), chance);
  });
}

emb_status emb_roads_tune(const emb_roads* roads, const char* target, size_t size,
                          emb_roads** tuned, emb_text** report, emb_error** error) {
  return guarded(error, [&] {
    need(tuned, "tuned");
    need(report, "report");
    const Document document = to_document(target, size);
    const TuningTarget wanted = read_target(document.root(), need(roads));
    const Tuning tuning = tune(need(roads), wanted);
    auto table = std::make_unique<emb_roads>(emb_roads{std::make_shared<Roads>(tuning.roads)});
    give(*report, write_tuning(wanted, tuning));
    *tuned = table.release();
  });
}
