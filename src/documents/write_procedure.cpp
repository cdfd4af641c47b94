#include "documents/values.hpp"
#include "documents/write.hpp"
#include "game/procedure.hpp"

namespace embattle {

namespace {

Json players_json(const Scenario& scenario, const Army& army) {
  const Names names{scenario};
  return list_json(army.players, [&](const Player& player) -> Json {
    Json units = Json::array();
    for (const UnitId id : army.units) {
      if (scenario.units[id].player == &player - army.players.data()) units.push_back(names(id));
    }
    return {{"name", player.name},
            {"briefing", player.briefing},
            {"where", sector_in_words(scenario, player)},
            {"commander", names(player.commander)},
            {"units", units}};
  });
}

}  // namespace

std::string write_procedure(const Scenario& scenario, Viewer viewer) {
  Json sides = Json::object();
  for (const Side side : kSides) {
    if (!speaks_for(viewer, side)) continue;
    const Army& army = scenario.armies[side];
    sides.add(army.name, {{"briefing", army.briefing},
                          {"rules", own_rules_in_words(scenario, side)},
                          {"players", players_json(scenario, army)}});
  }
  const Json object = {
      {"briefing", scenario.briefing}, {"steps", procedure_in_words(scenario)}, {"sides", sides}};
  return object.dump();
}

}  // namespace embattle
