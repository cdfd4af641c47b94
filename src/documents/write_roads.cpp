#include "documents/values.hpp"
#include "documents/write.hpp"

namespace embattle {
namespace {

// Percentile rolls are written with two digits, as they are read from the dice.
std::string band_name(Span span, const Dice& dice) {
  const auto total = [&](int value) {
    return (value < 10 && dice.name() == "d100" ? "0" : "") + std::to_string(value);
  };
  return span.low == span.high ? total(span.low) : total(span.low) + "-" + total(span.high);
}

}  // namespace

std::string write_roads(const Roads& roads) {
  Json entries = Json::array();
  for (int entry = 0; entry < roads.entry_count(); ++entry) {
    const std::string& name = roads.name(roads.town_count() + entry);
    const auto& along = roads.along[static_cast<std::size_t>(entry)];
    entries.push_back(along ? Json{{"name", name}, {"along", length_json(*along)}} : Json(name));
  }
  Json towns = Json::object();
  for (int town = 0; town < roads.town_count(); ++town) {
    Json row = Json::object();
    for (const DiceTable::Row& road : roads.row(town).rows()) {
      row.add(band_name(road.span, roads.dice), roads.name(road.result));
    }
    towns.add(roads.name(town), std::move(row));
  }
  Json object = {{"dice", roads.dice.name()},
                 {"moves_per_turn", roads.moves_per_turn},
                 {"entries", entries},
                 {"starts", list_json(roads.starts, [&](int town) { return roads.name(town); })}};
  object.add("towns", std::move(towns));
  return object.dump();
}

}  // namespace embattle
