#include "documents/values.hpp"
#include "documents/write.hpp"
#include "game/procedure.hpp"

namespace embattle {

std::string write_procedure(const Scenario& scenario, Viewer viewer) {
  Json sides = Json::object();
  for (const Side side : kSides) {
    if (!speaks_for(viewer, side)) continue;
    const Army& army = scenario.armies[side];
    sides.add(army.name,
              {{"briefing", army.briefing}, {"rules", own_rules_in_words(scenario, side)}});
  }
  const Json object = {
      {"briefing", scenario.briefing}, {"steps", procedure_in_words(scenario)}, {"sides", sides}};
  return object.dump();
}

}  // namespace embattle
