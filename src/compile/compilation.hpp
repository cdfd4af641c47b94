// What the readers of one scenario share.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "compile/warnings.hpp"
#include "json/node.hpp"
#include "model/scenario.hpp"

namespace embattle {

constexpr int kMostCorners = 20000;
constexpr std::size_t kMostFeatures = 1000;

enum class Method : std::uint8_t { zones, cards };
constexpr auto words_of(Method /*tag*/) { return words("zones", "cards"); }

enum class Mission : std::uint8_t { meeting, attack_defend };
constexpr auto words_of(Mission /*tag*/) { return words("meeting", "attack_defend"); }

enum class PlacingOrder : std::uint8_t { sides, alternate };
constexpr auto words_of(PlacingOrder /*tag*/) { return words("sides", "alternate"); }

enum class ObjectiveMethod : std::uint8_t { none, cards, fixed };
constexpr auto words_of(ObjectiveMethod /*tag*/) { return words("none", "cards", "fixed"); }

// What a scenario with no steps says of its procedure.
struct Preset {
  Method method = Method::zones;
  Mission mission = Mission::meeting;
  PlacingOrder order = PlacingOrder::alternate;
  ObjectiveMethod objectives = ObjectiveMethod::none;
};

// Something that the scenario reads of a role or an option, and where it does.
struct Reading {
  RoleId role;
  OptionId option;
  Node node;
};

struct Compilation {
  explicit Compilation(Node document) : root(std::move(document)) {}

  Node root;
  Scenario scenario;
  Warnings warnings;
  int corners_left = kMostCorners;  // all the regions share this budget
  std::optional<Preset> preset;     // none where steps are written

  // From a first look at the steps, since the armies are read before them.
  bool by_cards = false;
  std::set<Mode> step_modes;
  std::set<int> bindable_roles;
  std::map<int, RoleId> opposite_roles;
  std::set<int> settable_options;
  Tags given_tags;
  bool has_works = false;
  bool has_hidden_works = false;
  UnitId unit_without_points;
  int most_laid = 0;  // by all the steps

  std::map<std::string, Tag> tags;  // by their names in lower case
  std::set<int> written_tags;
  std::set<int> tags_in_use;  // declared, given by a roll, or on something

  std::map<std::string, Feature> terrain_kinds;  // a blank of each, by its name in lower case

  std::deque<Json> completed_units;  // with what `unit_defaults` gave them
  Json::List assumed;                // which that was
  std::vector<Node> unit_nodes;      // of every unit, in scenario order
  std::vector<Node> marker_nodes;
  std::vector<Reading> early_readings;  // that must be settled before anything is placed
  std::array<std::optional<Patch>, 4> zone_shapes;  // deployment.zones, by edge
  bool has_usual_zones = false;                     // those of Z2
  bool zone_is_read = false;

  [[nodiscard]] const Table& table() const { return scenario.table; }
  [[nodiscard]] Measure measure() const { return scenario.table.measure; }
  [[nodiscard]] bool may_bind(RoleId role) const { return bindable_roles.count(role.index) > 0; }
  // `keys`, together with `later_keys` in format 2. In format 1 one of those is refused, saying so.
  [[nodiscard]] std::vector<std::string> keys_for(const Node& node, std::vector<std::string> keys,
                                                  const std::vector<std::string>& later_keys) const;
  void only(const Node& node, std::vector<std::string> keys,
            const std::vector<std::string>& later_keys) const {
    node.only(keys_for(node, std::move(keys), later_keys));
  }
  void need_format_2(const Node& node) const {
    if (scenario.format < 2) node.fail("this needs format = 2 at the top of the scenario");
  }
};

// "1/3" or "25%", as parts of a whole.
std::optional<std::pair<int, int>> share_written(std::string_view text);

// One value stands for a list of one.
std::vector<Node> one_or_more(const Node& node, std::size_t most);

}  // namespace embattle
