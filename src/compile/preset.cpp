#include "compile/preset.hpp"

#include "text/text.hpp"

namespace embattle {
namespace {

// A role may not share its name with a side.
std::string unused_role(const Scenario& scenario) {
  for (const char* name : {"chooser", "winner"}) {
    const auto is_taken = [&](const Army& army) { return lower_case(army.name) == name; };
    if (std::none_of(scenario.armies.values.begin(), scenario.armies.values.end(), is_taken))
      return name;
  }
  return "leader";
}

// An object that is being rewritten. A key whose value is null counts as absent.
class Draft {
 public:
  explicit Draft(const Json* object) {
    if (object != nullptr) members_ = *object->as<Json::Object>();
  }

  [[nodiscard]] const Json* find(std::string_view key) const {
    for (const Json::Member& member : members_) {
      if (member.key == key && !member.value.is_null()) return &member.value;
    }
    return nullptr;
  }
  void remove(std::string_view key) {
    const auto is_it = [&](const Json::Member& member) { return member.key == key; };
    members_.erase(std::remove_if(members_.begin(), members_.end(), is_it), members_.end());
  }
  void set(std::string_view key, Json value) {
    remove(key);
    const auto* object = value.as<Json::Object>();
    if (object == nullptr || !object->empty())
      members_.push_back({std::string(key), std::move(value)});
  }
  void set_if_absent(std::string_view key, Json value) {
    if (find(key) == nullptr) set(key, std::move(value));
  }
  // Calls `change` with a draft of each object in a list.
  template <typename Change>
  void change_each(std::string_view key, Change change) {
    const Json* list = find(key);
    if (list == nullptr) return;
    Json changed = Json::array();
    for (const Json& item : *list->as<Json::List>()) {
      Draft draft(&item);
      change(draft);
      changed.push_back(draft.json());
    }
    set(key, std::move(changed));
  }
  [[nodiscard]] Json json() const { return members_; }

 private:
  Json::Object members_;
};

// Where format 2 has other defaults.
void keep_old_defaults(const Preset& preset, Draft& root, Draft& deployment, Draft& objectives) {
  if (preset.method == Method::zones) deployment.set_if_absent("flank_depth", "12in");
  objectives.change_each("markers", [](Draft& marker) { marker.set("defender", "half"); });
  root.change_each("sides", [](Draft& side) {
    side.change_each("units", [](Draft& unit) {
      const Json* is_static = unit.find("static");
      if (is_static != nullptr && *is_static->as<bool>()) unit.set("immobile", false);
    });
  });
}

}  // namespace

Preset read_preset(const Node& root) {
  const Node deployment = root.section("deployment");
  Preset preset;
  deployment.read_keyword("method", preset.method);
  deployment.read_keyword("mission", preset.mission);
  preset.order = preset.mission == Mission::meeting ? PlacingOrder::alternate : PlacingOrder::sides;
  deployment.read_keyword("order", preset.order);
  root.section("objectives").read_keyword("method", preset.objectives);
  return preset;
}

// G5: edges (C4, Z4), orders, placement, objectives.
Json steps_of(const Preset& preset, const Scenario& scenario) {
  const bool cards = preset.method == Method::cards;
  const bool meeting = !cards && preset.mission == Mission::meeting;
  const bool edges_open = !scenario.first_sides_edge;
  const std::string leader = cards || meeting ? unused_role(scenario) : "defender";
  Json steps = Json::array();
  if (meeting) steps.push_back({{"do", "roll_off"}, {"winner", leader}});
  if (cards && edges_open)
    steps.push_back({{"do", "roll_off"}, {"by", "cards"}, {"winner", leader}});
  if (meeting || edges_open) steps.push_back({{"do", "choose"}, {"who", leader}, {"edge", true}});
  steps.push_back({{"do", "orders"}});
  if (cards) {
    steps.push_back({{"do", "card_rounds"}});
  } else {
    steps.push_back({{"do", "place"},
                     {"first", leader},
                     {"per_turn", preset.order == PlacingOrder::sides ? Json("all") : Json(1)},
                     {"sequence", Json::array({"static", "unit"})}});
  }
  if (preset.objectives == ObjectiveMethod::cards) steps.push_back({{"do", "card_objectives"}});
  return steps;
}

Json written_as_steps(const Scenario& scenario) {
  const Json tree = parse_json(scenario.source, kDocumentLimits);
  Draft root(&tree);
  if (root.find("steps") != nullptr) return root.json();
  const Preset preset = read_preset({tree, ""});
  Draft deployment(root.find("deployment"));
  Draft objectives(root.find("objectives"));
  for (const char* key : {"method", "mission", "order"}) deployment.remove(key);
  if (preset.method == Method::zones && preset.mission == Mission::attack_defend) {
    deployment.set_if_absent("defender_depth", "24in");
  } else {
    deployment.remove("defender_depth");
  }
  objectives.remove("method");
  if (preset.objectives != ObjectiveMethod::fixed) objectives.remove("markers");
  if (scenario.format < 2) keep_old_defaults(preset, root, deployment, objectives);
  root.set("format", 2);
  root.set("deployment", deployment.json());
  root.set("objectives", objectives.json());
  root.set("steps", steps_of(preset, scenario));
  return root.json();
}

}  // namespace embattle
