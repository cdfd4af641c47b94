#include "handles.hpp"

namespace {

// The paras are ready on a 4+ each turn in clear weather, and else on turn 3.
constexpr const char* kWeather = R"({"format": 2, "table": {"width": 48, "depth": 36},
  "options": {"sky": {"rolls": {"1-3": "clear", "4+": "grey"}}},
  "ways": {
    "drop": {"when": {"sky": "clear"}, "units": "Paras", "arrival": "roll", "turns": {"1": "4+"}},
    "lorries": {"when": {"sky": "grey"}, "units": "Paras", "must": true, "turn": 3}},
  "steps": [{"do": "roll_option", "option": "sky"}, {"do": "orders"}, {"do": "place"}],
  "sides": [
    {"name": "Blue", "edge": "south",
     "units": [{"name": "Foot", "type": "company"}, {"name": "Paras", "type": "company"}]},
    {"name": "Red", "units": [{"name": "Horse", "type": "troop"}]}]})";

std::string odds(const std::string& supposed) {
  return text(emb_scenario_odds_supposing, load(kWeather).get(), 0, nullptr, size_t{0},
              supposed.data(), supposed.size(), 3);
}

std::string fault(const std::string& supposed) {
  emb_text* json = nullptr;
  emb_error* error = nullptr;
  REQUIRE(emb_scenario_odds_supposing(load(kWeather).get(), 0, nullptr, 0, supposed.data(),
                                      supposed.size(), 3, &json, &error) == EMB_ERROR_INPUT);
  std::string message = emb_error_message(error);
  emb_error_free(error);
  return message;
}

bool has(const std::string& text, const char* part) {
  UNSCOPED_INFO(text);
  return text.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("The odds follow the options and ways that are supposed") {
  CHECK(has(odds(R"({"options": {"sky": "clear"}, "ways": {"Paras": "drop"}})"),
            R"("by_turn":[0.5,0.75,0.875])"));
  CHECK(has(odds(R"({"options": {"sky": "grey"}})"), R"("by_turn":[0.0,0.0,1.0])"));
}

TEST_CASE("Odds are refused if something that matters is open, or is misnamed") {
  CHECK(has(fault("{}"), "sky"));
  CHECK(has(fault(R"({"options": {"sky": "clear"}, "ways": {"Paras": "dorp"}})"), "\"drop\""));
  CHECK(has(fault(R"({"option": {}})"), "\"options\""));
}
