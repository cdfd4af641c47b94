#include <thread>
#include <utility>
#include <vector>

#include "handles.hpp"

namespace {

// Catch2's assertions serve one thread, so a failure here is left to show in the text.
class Notes {
 public:
  void add(emb_status status) {
    all += status == EMB_OK ? emb_text_data(text) : "FAILED";
    all += std::to_string(number) + " " + std::to_string(x) + " " + std::to_string(y) + "\n";
    emb_text_free(std::exchange(text, nullptr));
  }

  std::string all;
  emb_text* text = nullptr;
  int32_t number = 0;
  double x = 0;
  double y = 0;
};

// Every call that takes a field as const.
std::string ask(const emb_field* field, int32_t base, double east) {
  Notes n;
  std::array<int32_t, 8> ids{};
  n.add(emb_field_side_find(field, "Crown", 5, &n.number, nullptr));
  n.add(emb_field_position(field, base, &n.x, &n.y, nullptr, nullptr));
  n.add(emb_field_feature(field, 1, nullptr, nullptr, &n.x, nullptr));
  n.add(emb_field_distance(field, base, 1, &n.x, nullptr));
  n.add(emb_field_distance_to(field, base, east, 9, &n.x, nullptr));
  n.add(emb_field_level_at(field, east, 30, &n.x, nullptr));
  n.add(emb_field_sees(field, east, 1, 40, 47, &n.number, nullptr));
  n.add(emb_field_terrain_at(field, east, 30, ids.data(), ids.size(), nullptr, nullptr));
  n.add(emb_field_bases_in_sight(field, east, 1, &ids[4], 4, nullptr, nullptr));
  n.add(emb_field_ground_in_sight(field, east, 1, &n.text, nullptr));
  for (int32_t site = 0; site <= EMB_SITE_OPEN; ++site)
    n.add(emb_field_site(field, 0, site, &n.text, nullptr));
  n.add(emb_field_scene(field, &n.text, nullptr));
  n.add(emb_field_svg(field, &n.text, nullptr));
  for (const int32_t id : ids) n.all += std::to_string(id);
  return n.all;
}

constexpr std::string_view kGeneral = R"({"base": "40mm", "at": [30, 3], "commander": true})";

// Every other call.
std::string change(const emb_scenario* scenario, double east) {
  constexpr std::string_view kTable = R"({"table": {"width": 9, "depth": 9}})";
  constexpr std::string_view kPond = R"({"kind": "water", "circle": [10, 3, 2]})";
  constexpr std::string_view kDry = R"({"where": {"beyond": {"water": 1}}})";
  Notes n;
  emb_field* field = nullptr;
  int32_t base = 0;
  n.add(emb_field_load(kTable.data(), kTable.size(), &field, nullptr));
  emb_field_free(std::exchange(field, nullptr));
  n.add(emb_field_new(scenario, EMB_NONE, nullptr, 0, &field, nullptr));
  n.add(emb_field_add_base(field, kGeneral.data(), kGeneral.size(), &base, nullptr));
  n.add(emb_field_add_feature(field, kPond.data(), kPond.size(), &n.number, nullptr));
  n.add(emb_field_move(field, n.number, east, 3, 0, nullptr));
  n.add(emb_field_add_objective(field, east, 20, &n.number, nullptr));
  n.add(emb_field_remove(field, n.number, nullptr));
  n.add(emb_field_nearest(field, base, east, 3, 0, kDry.data(), kDry.size(), &n.number, &n.x, &n.y,
                          nullptr));
  n.add(emb_field_check(field, base, n.x, n.y, 0, kDry.data(), kDry.size(), nullptr));
  n.add(emb_field_scene(field, &n.text, nullptr));
  emb_field_free(field);
  return n.all;
}

}  // namespace

TEST_CASE(
    "Threads that share one field, and change fields of their own, get what they would alone") {
  const Scenario scenario = load(bundled_json("crossroads"));
  const Field shared(get<emb_field*>(emb_field_new, scenario.get(), EMB_NONE, nullptr, size_t{0}),
                     emb_field_free);
  const auto base =
      get<int32_t>(emb_field_add_base, shared.get(), kGeneral.data(), kGeneral.size());
  const auto work = [&](std::size_t index) {
    const double east = 10.0 + 15.0 * static_cast<double>(index);
    return ask(shared.get(), base, east) + change(scenario.get(), east);
  };
  std::array<std::string, 4> results;
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (std::size_t i = 0; i < results.size(); ++i)
    threads.emplace_back([&, i] { results[i] = work(i); });
  for (std::thread& thread : threads) thread.join();
  for (std::size_t i = 0; i < results.size(); ++i) {
    CHECK(results[i] == work(i));
    CHECK(results[i].find("FAILED") == std::string::npos);
  }
}
