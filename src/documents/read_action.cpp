#include "documents/read_action.hpp"

#include "compile/read_geometry.hpp"
#include "game/wording.hpp"
#include "model/names.hpp"
#include "rules/sites.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr int kLargest = 1000000000;

class ActionReader {
 public:
  ActionReader(const Node& node, const State& state, Viewer actor)
      : node_(node), state_(state), scenario_(*state.scenario), actor_(actor) {}

  ReadAction read() {
    Action action = action_of(node_.at("do").keyword<Verb>("action"));
    return {std::move(action), std::move(misnamed_)};
  }

 private:
  Action action_of(Verb verb) {
    switch (verb) {
      case Verb::choose_edge:
        return ChooseEdge{side({"edge"}), node_.at("edge").keyword<Edge>("edge")};
      case Verb::orders: return orders();
      case Verb::place: return place();
      case Verb::choose: return choose();
      case Verb::done: return Done{side({}), actor_ == Viewer::umpire};
      case Verb::place_objective: return place_objective();
      case Verb::release: return Release{side({"group"}), group(node_.at("group"))};
      case Verb::move:
        return Move{side({"unit", "blind", "to", "facing"}), piece(), point("to"), facing()};
      case Verb::fire: return Fire{side({"unit", "blind"}), piece()};
      case Verb::next_turn: node_.only({"do"}); return NextTurn{};
      case Verb::spot: return Spot{side({"unit", "blind"}), piece()};
      case Verb::remove: return Remove{side({"unit", "blind"}), piece()};
      case Verb::capture:
        node_.only({"do", "by", "objective"});
        return Capture{named_side(node_.at("by")), node_.at("objective").integer(0, kLargest)};
      case Verb::call: return call();
      case Verb::set_aside: return SetAside{side({"unit"}), unit(node_.at("unit"))};
      case Verb::card: return card();
      case Verb::roll: break;
    }
    return roll();
  }

  [[nodiscard]] Side named_side(const Node& node) const {
    return node.blame([&] { return side_named(scenario_, node.text()); });
  }

  // Also refuses any key but these. It comes first in each action, as the names depend on it.
  Side side(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"do", "side"});
    node_.only(keys);
    const auto given = node_.find("side");
    if (!given && actor_ == Viewer::umpire) {
      throw InputError(node_.section("side").path(),
                       R"(the umpire must say which "side" is meant)");
    }
    side_ = given ? named_side(*given) : side_of(actor_).value_or(Side::first);
    return side_;
  }

  UnitId unit(const Node& node) {
    const UnitId id = find_unit(scenario_, side_, node.text());
    if (!id) misnamed_ = no_such_unit(scenario_, side_, node.text());
    return id;
  }

  GroupId group(const Node& node) {
    const GroupId id = find_group(scenario_, side_, node.text());
    if (!id && misnamed_.empty()) misnamed_ = no_such_group(scenario_, side_, node.text());
    return id;
  }

  Piece piece() {
    const auto blind = node_.find("blind");
    if (blind.has_value() == node_.find("unit").has_value())
      node_.fail(R"(give "unit" or "blind")");
    if (!blind) return {unit(node_.at("unit"))};
    const std::string name = lower_case(blind->text());
    const int number = name.rfind("blind ", 0) == 0 ? whole_number(name.substr(6)).value_or(0) : 0;
    return {{}, number > 0 ? number : -1};
  }

  [[nodiscard]] Point point(const char* key) const {
    return read_point(node_.at(key), scenario_.table.measure);
  }

  [[nodiscard]] std::optional<Facing> facing() const {
    const auto node = node_.find("facing");
    if (!node) return std::nullopt;
    return read_facing(*node);
  }

  // In any letter case. One that is not on offer is for the rules to refuse.
  Choose choose() {
    Choose action{side({"choice"}), node_.at("choice").name()};
    if (state_.due.decision[side_] != Verb::choose) return action;
    for (const std::string& choice : *state_.due.choices) {
      if (lower_case(choice) == lower_case(action.choice)) action.choice = choice;
    }
    return action;
  }

  Orders orders() {
    Orders action{side({"reserves", "flank"}), std::nullopt, std::nullopt};
    if (const auto flank = node_.find("flank")) action.flank = flank->keyword<Flank>("flank");
    if (const auto names = node_.find("reserves")) {
      std::vector<GroupId>& groups = action.reserves.emplace();
      for (const Node& name : names->items(0, 10000)) groups.push_back(group(name));
    }
    return action;
  }

  Place place() {
    Place action{
        side({"unit", "group", "dummy", "at", "facing", "mode", "whole"}), {}, {}, facing()};
    Choice& choice = action.choice;
    node_.read("dummy", choice.dummy);
    node_.read("whole", choice.whole);
    const auto unit_name = node_.find("unit");
    const auto group_name = node_.find("group");
    if ((unit_name ? 1 : 0) + (group_name ? 1 : 0) + (choice.dummy ? 1 : 0) != 1) {
      node_.fail(R"(give just one of "unit", "group" and "dummy")");
    }
    choice.mode = unit_name ? Mode::open : Mode::blind;
    node_.read_keyword("mode", choice.mode);
    if (unit_name.has_value() == (choice.mode == Mode::blind)) {
      node_.at("mode").fail(R"(a "group" or a "dummy" is placed as a blind, and a "unit" is not)");
    }
    if (unit_name) choice.unit = unit(*unit_name);
    if (group_name) choice.group = group(*group_name);
    action.at = point("at");
    return action;
  }

  PlaceObjective place_objective() {
    PlaceObjective action{
        side({"site", "at", "unit"}), node_.at("site").keyword<Site>("site"), {}, {}};
    const auto refuse = [&](const char* key) {
      if (const auto given = node_.find(key)) {
        given->fail("the site " + in_quotes(word(action.site)) + " takes no " + in_quotes(key));
      }
    };
    if (takes_a_point(action.site)) {
      action.at = point("at");
    } else {
      refuse("at");
    }
    if (action.site == Site::battery) {
      // The list may be the enemy's, so a wrong name gets no hint from it.
      action.unit = find_unit(scenario_, defender_of_next(state_), node_.at("unit").text());
    } else {
      refuse("unit");
    }
    return action;
  }

  Call call() {
    Call action{side({"group", "delay"}), group(node_.at("group")), 0};
    node_.read("delay", action.delay, 0, kLastTurn);
    return action;
  }

  [[nodiscard]] GiveCard card() const {
    node_.only({"do", "card"});
    const Node name = node_.at("card");
    return {name.blame([&] { return card_named(name.text()); })};
  }

  [[nodiscard]] GiveRoll roll() const {
    node_.only({"do", "values"});
    GiveRoll action;
    for (const Node& value : node_.at("values").items(0, kLastTurn)) {
      action.values.push_back(value.integer(-kLargest, kLargest));
    }
    return action;
  }

  const Node& node_;
  const State& state_;
  const Scenario& scenario_;
  Viewer actor_;
  Side side_ = Side::first;
  std::string misnamed_;
};

}  // namespace

ReadAction read_action(const Node& node, const State& state, Viewer actor) {
  return ActionReader(node, state, actor).read();
}

std::string explain(const State& state, const ReadAction& read, const Refusal& refusal) {
  const bool unknown =
      refusal.reason == Reason::unknown_unit || refusal.reason == Reason::unknown_group;
  if (!unknown || read.misnamed.empty()) return explain(state, read.action, refusal);
  return state.army(side_of(read.action).value_or(Side::first)).name + ": " + read.misnamed;
}

}  // namespace embattle
