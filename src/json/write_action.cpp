#include "json/values.hpp"
#include "json/write.hpp"

namespace embattle {
namespace {

// Adds an action's own keys.
struct ActionWriter {
  Names names;
  Json& object;

  void add_facing(std::optional<Facing> facing) const {
    if (facing) object["facing"] = facing_json(*facing);
  }

  void operator()(const ChooseEdge& action) const { object["edge"] = word(action.edge); }
  void operator()(const Orders& action) const {
    if (action.reserves) object["reserves"] = list_json(*action.reserves, names);
    if (action.flank) object["flank"] = word(*action.flank);
  }
  void operator()(const Place& action) const {
    if (action.choice.unit) object["unit"] = names(action.choice.unit);
    if (action.choice.group) object["group"] = names(action.choice.group);
    if (action.choice.dummy) object["dummy"] = true;
    object["at"] = point_json(action.at);
    add_facing(action.facing);
    object["mode"] = word(action.choice.mode);
  }
  void operator()(const Done& /*action*/) const {}
  void operator()(const PlaceObjective& action) const {
    object["site"] = word(action.site);
    if (takes_a_point(action.site)) object["at"] = point_json(action.at);
    if (action.site == Site::battery) object["unit"] = names(action.unit);
  }
  void operator()(const Release& action) const { object["group"] = names(action.group); }
  void operator()(const Move& action) const {
    names.add(object, action.piece);
    object["to"] = point_json(action.to);
    add_facing(action.facing);
  }
  void operator()(const Fire& action) const { names.add(object, action.piece); }
  void operator()(const NextTurn& /*action*/) const {}
  void operator()(const Spot& action) const { names.add(object, action.piece); }
  void operator()(const Remove& action) const { names.add(object, action.piece); }
  void operator()(const Capture& action) const {
    object["by"] = names(action.by);
    object["objective"] = action.objective;
  }
  void operator()(const Call& action) const {
    object["group"] = names(action.group);
    object["delay"] = action.delay;
  }
  void operator()(const SetAside& action) const { object["unit"] = names(action.unit); }
  void operator()(const GiveCard& action) const { object["card"] = name_of(action.card); }
  void operator()(const GiveRoll& action) const { object["values"] = action.values; }
};

}  // namespace

std::string write_action(const Scenario& scenario, const Action& action) {
  const Names names{scenario};
  Json object = {{"do", word(verb_of(action))}};
  if (const auto side = side_of(action)) object["side"] = names(*side);
  std::visit(ActionWriter{names, object}, action);
  return object.dump();
}

}  // namespace embattle
