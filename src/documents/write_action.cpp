#include "documents/values.hpp"
#include "documents/write.hpp"

namespace embattle {
namespace {

// Adds an action's own keys.
struct ActionWriter {
  Names names;
  Json& object;

  void add_laid(std::optional<Side> owner, PieceCopy copy) const {
    if (owner) object.add("side", names(*owner));
    object.add("piece", names(copy));
  }
  void add_arrival_terms(ArrivalTerms arrival) const {
    if (arrival.way && !names.scenario.ways[arrival.way].is_usual)
      object.add("way", names(arrival.way));
    if (arrival.delay) object.add("delay", *arrival.delay);
  }
  void add_facing(std::optional<Facing> facing) const {
    if (facing) object.add("facing", facing_json(*facing));
  }

  void operator()(const ChooseEdge& action) const { object.add("edge", word(action.edge)); }
  void operator()(const Choose& action) const { object.add("choice", action.choice); }
  void operator()(const Orders& action) const {
    if (action.reserves) object.add("reserves", list_json(*action.reserves, names));
    if (action.flank) object.add("flank", word(*action.flank));
    names.add(object, action.assignments);
  }
  void operator()(const Lay& action) const {
    object.add("piece", names(action.copy));
    object.add("at", point_json(action.at));
    add_facing(action.facing);
  }
  void operator()(const RemoveModels& action) const {
    object.add({{"unit", names(action.unit)}, {"models", action.models}});
  }
  void operator()(const SpotLaid& action) const { add_laid(action.owner, action.copy); }
  void operator()(const RemoveLaid& action) const { add_laid(action.owner, action.copy); }
  void operator()(const Place& action) const {
    if (action.choice.unit) object.add("unit", names(action.choice.unit));
    if (action.choice.group) object.add("group", names(action.choice.group));
    if (action.choice.dummy) object.add("dummy", true);
    object.add("at", point_json(action.at));
    add_facing(action.facing);
    object.add("mode", word(action.choice.mode));
    if (action.choice.whole) object.add("whole", true);
    add_models(object, action.models);
  }
  void operator()(const Done& /*action*/) const {}
  void operator()(const PlaceObjective& action) const {
    object.add("site", word(action.site));
    if (takes_a_point(action.site)) object.add("at", point_json(action.at));
    if (action.site == Site::battery) object.add("unit", names(action.unit));
    if (action.of) object.add("of", names(action.of));
  }
  void operator()(const Release& action) const { object.add("group", names(action.group)); }
  void operator()(const Move& action) const {
    names.add(object, action.piece);
    object.add("to", point_json(action.to));
    add_facing(action.facing);
    add_models(object, action.models);
  }
  void operator()(const Fire& action) const { names.add(object, action.piece); }
  void operator()(const NextTurn& /*action*/) const {}
  void operator()(const Spot& action) const { names.add(object, action.piece); }
  void operator()(const Remove& action) const { names.add(object, action.piece); }
  void operator()(const Capture& action) const {
    object.add("by", names(action.by));
    object.add("objective", action.objective);
  }
  void operator()(const Call& action) const {
    object.add("group", names(action.group));
    object.add("delay", action.delay);
  }
  void operator()(const SetAside& action) const { object.add("unit", names(action.unit)); }
  void operator()(const AddUnit& action) const {
    object.add("profile", Json::Written{action.new_unit->written});
    add_arrival_terms(action.arrival);
  }
  void operator()(const AddFeature& action) const {
    object.add("feature", Json::Written{action.written});
  }
  void operator()(const ReturnToReserve& action) const {
    object.add("unit", names(action.unit));
    add_arrival_terms(action.arrival);
  }
  void operator()(const GiveCard& action) const { object.add("card", name_of(action.card)); }
  void operator()(const GiveRoll& action) const { object.add("values", action.values); }
};

}  // namespace

std::string write_action(const Scenario& scenario, const Action& action) {
  const Names names{scenario};
  Json object = {{"do", word(verb_of(action))}};
  if (const auto side = side_of(action)) object.add("side", names(*side));
  std::visit(ActionWriter{names, object}, action);
  return object.dump();
}

}  // namespace embattle
