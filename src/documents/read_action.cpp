#include "documents/read_action.hpp"

#include "compile/read_additions.hpp"
#include "compile/read_geometry.hpp"
#include "game/wording.hpp"
#include "model/names.hpp"
#include "rules/kernel.hpp"
#include "rules/sites.hpp"
#include "state/squads.hpp"
#include "text/spelling.hpp"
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
    return {std::move(action), std::move(misnamed_), player_};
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
      case Verb::move: return move();
      case Verb::lay: return Lay{side({"piece", "at", "facing"}), copy(), point("at"), facing()};
      case Verb::fire: return Fire{side({"unit", "blind"}), piece()};
      case Verb::next_turn: node_.only({"do"}); return NextTurn{};
      case Verb::spot:
        if (node_.find("piece")) return SpotLaid{owner(), copy()};
        return Spot{side({"unit", "blind", "piece"}), piece()};
      case Verb::remove: return remove();
      case Verb::capture:
        node_.only({"do", "by", "objective"});
        return Capture{named_side(node_.at("by")), node_.at("objective").integer(0, kLargest)};
      case Verb::call: return call();
      case Verb::set_aside: return SetAside{side({"unit"}), unit(node_.at("unit"))};
      case Verb::add_unit: return add_unit();
      case Verb::add_feature: return add_feature();
      case Verb::return_to_reserve: return return_to_reserve();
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
    keys.insert(keys.end(), {"do", "side", "player"});
    node_.only(keys);
    const auto given = node_.find("side");
    if (!given && actor_ == Viewer::umpire) {
      throw InputError(node_.section("side").path(),
                       R"(the umpire must say which "side" is meant)");
    }
    side_ = given ? named_side(*given) : side_of(actor_).value_or(Side::first);
    // An enemy's players are not named to one who may not act for them.
    if (const auto name = speaks_for(actor_, side_) ? node_.find("player") : std::nullopt) {
      std::vector<std::string> names;
      for (const Player& player : state_.army(side_).players) names.push_back(player.name);
      if (names.empty()) name->fail(state_.army(side_).name + " has no players");
      player_ = static_cast<int>(name->index_among("player", names));
    }
    return side_;
  }

  [[nodiscard]] std::optional<Side> owner() const {
    node_.only({"do", "side", "piece"});
    const auto given = node_.find("side");
    return given ? std::optional(named_side(*given)) : std::nullopt;
  }

  // "prize", or "prize 2".
  PieceCopy copy() {
    const std::string& name = node_.at("piece").text();
    const std::size_t gap = name.rfind(' ');
    const int number =
        gap == std::string::npos ? 0 : whole_number(name.substr(gap + 1)).value_or(0);
    if (const LayableId id =
            number > 0 ? find_layable(scenario_, name.substr(0, gap)) : LayableId())
      return {id, number};
    const LayableId id = find_layable(scenario_, name);
    if (!id) misnamed_ = unknown_name("piece", name, names_in(scenario_.layables));
    return {id, 0};
  }

  // `key` may be left out where each model has its point.
  void read_stance(const char* key, Point& at, std::vector<Point>& models) const {
    if (const auto points = node_.find("models")) {
      for (const Node& item : points->items(1, std::size_t{2} * kMostModels))
        models.push_back(read_point(item, scenario_.table.measure));
    }
    at = models.empty() || node_.find(key) ? point(key) : middle_of(models);
  }

  Move move() {
    Move action{side({"unit", "blind", "to", "facing", "models"}), piece(), {}, std::nullopt};
    read_stance("to", action.to, action.models);
    action.facing = facing();
    return action;
  }

  Action remove() {
    if (node_.find("piece")) return RemoveLaid{owner(), copy()};
    const Remove whole{side({"unit", "blind", "piece", "models"}), piece()};
    const auto models = node_.find("models");
    if (!models) return whole;
    if (whole.piece.is_blind()) models->fail("a blind has no models");
    std::vector<int> indices;
    for (const Node& item : models->items(1, std::size_t{2} * kMostModels)) {
      const int index = item.integer(0, kLargest);
      if (std::find(indices.begin(), indices.end(), index) != indices.end())
        item.fail("this model is named twice");
      indices.push_back(index);
    }
    std::sort(indices.begin(), indices.end());
    return RemoveModels{whole.side, whole.piece.unit, std::move(indices)};
  }

  UnitId unit(const Node& node) { return unit_named(node.text()); }
  UnitId unit_named(const std::string& name) {
    const UnitId id = find_unit(scenario_, side_, name);
    if (!id && misnamed_.empty()) misnamed_ = no_such_unit(scenario_, side_, name);
    return id;
  }

  GroupId group(const Node& node) { return group_named(node.text()); }
  GroupId group_named(const std::string& name) {
    const GroupId id = find_group(scenario_, side_, name);
    if (!id && misnamed_.empty()) misnamed_ = no_such_group(scenario_, side_, name);
    return id;
  }

  WayId way_named(const std::string& name) {
    const WayId id = find_way(scenario_, side_, name);
    if (!id && misnamed_.empty()) misnamed_ = unknown_name("way", name, names_in(scenario_.ways));
    return id;
  }

  UnitOrBlind piece() {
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
    Orders action{side({"reserves", "flank", "ways", "notes", "join", "embark"}), std::nullopt,
                  std::nullopt};
    if (const auto flank = node_.find("flank")) action.flank = flank->keyword<Flank>("flank");
    if (const auto names = node_.find("reserves")) {
      std::vector<GroupId>& groups = action.reserves.emplace();
      for (const Node& name : names->items(0, 10000)) groups.push_back(group(name));
    }
    read_assignments(action);
    return action;
  }

  // A group given to the side's usual way is one of its "reserves".
  void read_assignments(Orders& action) {
    Assignments& given = action.assignments;
    const auto pairs = [&](const char* key) { return node_.section(key).members(kMostUnits); };
    for (const auto& [key, list] : {std::pair("join", &given.joins), {"embark", &given.embarks}}) {
      for (const auto& [name, host] : pairs(key)) {
        const UnitId id = unit_named(name);
        list->emplace_back(id, unit(host));
      }
    }
    for (const auto& [name, value] : pairs("ways")) {
      const GroupId id = group_named(name);
      const WayId way = way_named(value.text());
      if (way != state_.army(side_).usual_way) {
        given.ways.emplace_back(id, way);
        continue;
      }
      std::vector<GroupId>& held = action.reserves ? *action.reserves : action.reserves.emplace();
      if (std::find(held.begin(), held.end(), id) == held.end()) held.push_back(id);
    }
    for (const auto& [name, note] : pairs("notes"))
      given.notes.emplace_back(group_named(name), find_tag(scenario_, note.text()));
  }

  Place place() {
    Place action{side({"unit", "group", "dummy", "at", "facing", "mode", "whole", "models"}),
                 {},
                 {},
                 facing()};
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
    read_stance("at", action.at, action.models);
    return action;
  }

  PlaceObjective place_objective() {
    PlaceObjective action{
        side({"site", "at", "unit", "of"}), node_.at("site").keyword<Site>("site"), {}, {}};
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
    if (action.site != Site::guard) refuse("of");
    if (const auto of = node_.find("of")) action.of = named_side(*of);
    return action;
  }

  Call call() {
    Call action{side({"group", "delay"}), group(node_.at("group")), 0};
    node_.read("delay", action.delay, 0, kLastTurn);
    return action;
  }

  ArrivalTerms arrival() {
    ArrivalTerms arrival{state_.army(side_).usual_way, std::nullopt};
    if (const auto delay = node_.find("delay")) arrival.delay = delay->integer(0, kLastTurn);
    if (const auto way = node_.find("way")) arrival.way = way_named(way->text());
    return arrival;
  }

  // Anyone but the umpire is refused, and must learn nothing of an army from errors before that.
  AddUnit add_unit() {
    if (actor_ != Viewer::umpire) return {};
    node_.only({"do", "side", "profile", "way", "delay"});
    const Side own = side({"profile", "way", "delay"});
    auto new_unit =
        std::make_shared<const NewUnit>(read_new_unit(node_.at("profile"), state_, own));
    if (!new_unit->unit.at && !find_group(scenario_, own, new_unit->group))
      return {own, std::move(new_unit), arrival()};
    for (const char* key : {"way", "delay"}) {
      if (!node_.find(key)) continue;
      node_.at(key).fail(new_unit->unit.at
                             ? R"(a unit with "at" does not go into reserve, so leave this out)"
                             : "a unit that joins a group comes on with it, so leave this out");
    }
    return {own, std::move(new_unit), {}};
  }

  [[nodiscard]] AddFeature add_feature() const {
    if (actor_ != Viewer::umpire) return {};
    node_.only({"do", "feature"});
    return read_added_feature(node_.at("feature"), state_);
  }

  ReturnToReserve return_to_reserve() {
    return {side({"unit", "way", "delay"}), unit(node_.at("unit")), arrival()};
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
  std::optional<int> player_;
};

}  // namespace

ReadAction read_action(const Node& node, const State& state, Viewer actor) {
  return ActionReader(node, state, actor).read();
}

std::string explain(const State& state, const ReadAction& read, const Refusal& refusal) {
  const bool unknown =
      refusal.reason == Reason::unknown_unit || refusal.reason == Reason::unknown_group ||
      refusal.reason == Reason::unknown_way || refusal.reason == Reason::unknown_piece;
  if (!unknown || read.misnamed.empty()) return explain(state, read.action, refusal);
  const auto side = side_of(read.action);
  return (side ? state.army(*side).name + ": " : "") + read.misnamed;
}

Objection check(const Game& game, Viewer actor, const ReadAction& read) {
  if (const Objection objection = game.check(actor, read.action)) return objection;
  if (const Objection objection = check_point_agrees(game.state(), read.action)) return objection;
  return read.player ? check_player(game.state(), *read.player, read.action) : kLegal;
}

}  // namespace embattle
