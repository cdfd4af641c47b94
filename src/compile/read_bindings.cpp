#include "compile/read_bindings.hpp"

#include "compile/read_reserves.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostOptions = 100;

// The one side that has this flag set, if any does.
std::optional<Side> side_marked(const std::vector<Node>& sides, const char* flag) {
  std::optional<Side> marked;
  for (const Side side : kSides) {
    const auto node = sides[static_cast<std::size_t>(side)].find(flag);
    if (!node || !node->flag()) continue;
    if (marked) node->fail(std::string("only one side may have ") + flag + " = true");
    marked = side;
  }
  return marked;
}

void read_edges(const std::vector<Node>& sides, Scenario& scenario) {
  for (const Side side : kSides) {
    const auto node = sides[static_cast<std::size_t>(side)].find("edge");
    if (!node) continue;
    const Edge edge = read_played_edge(*node, node->keyword<Edge>("edge"), scenario.table);
    const Edge first_sides = side == Side::first ? edge : opposite(edge);
    if (scenario.first_sides_edge.value_or(first_sides) != first_sides) {
      node->fail("both sides have this edge, but they must face each other (G1)");
    }
    scenario.first_sides_edge = first_sides;
  }
}

void read_colours(const std::vector<Node>& sides, Scenario& scenario) {
  BySide<std::optional<Colour>> wished;
  for (const Side side : kSides) {
    const auto node = sides[static_cast<std::size_t>(side)].find("colour");
    wished[side] = node ? node->blame([&] { return colour_named(node->text()); })
                        : colour_in(scenario.armies[side].name);
  }
  const BySide<Colour> colours = told_apart(wished);
  for (const Side side : kSides) {
    scenario.armies[side].colour = colours[side];
    scenario.armies[side].colour_code = code_of(colours[side]);
  }
}

std::optional<int> index_in(const std::vector<std::string>& names, std::string_view name,
                            int from = 0) {
  for (int i = from; i < static_cast<int>(names.size()); ++i) {
    if (lower_case(names[static_cast<std::size_t>(i)]) == lower_case(name)) return i;
  }
  return std::nullopt;
}

RoleId side_called(const Compilation& c, std::string_view name) {
  const RoleId role{index_in(c.scenario.roles.values, name).value_or(-1)};
  return is_a_side(role) ? role : RoleId();
}

RoleId role_called(const Compilation& c, std::string_view name) {
  return {index_in(c.scenario.roles.values, name, kFortunate.index).value_or(-1)};
}

OptionId option_called(const Compilation& c, std::string_view name) {
  for (const OptionId id : c.scenario.options.ids()) {
    if (lower_case(c.scenario.options[id].name) == lower_case(name)) return id;
  }
  return {};
}

bool is_ever_bound(const Compilation& c, RoleId role) {
  return role && (c.scenario.bindings.roles[role] || c.may_bind(role));
}

std::vector<std::string> known_roles(const Compilation& c, int from) {
  std::vector<std::string> names;
  for (RoleId role{from}; c.scenario.roles.ids().has(role); ++role) {
    if (is_ever_bound(c, role)) names.push_back(c.scenario.roles[role]);
  }
  return names;
}

std::vector<std::string> known_options(const Compilation& c) {
  std::vector<std::string> names;
  names.reserve(c.scenario.options.values.size());
  for (const Option& option : c.scenario.options.values) names.push_back(option.name);
  return names;
}

[[noreturn]] void refuse_unbound(const Compilation& c, const Node& node, RoleId role) {
  const char* flag = role == kFortunate || role == kUnfortunate ? "fortunate" : "defender";
  node.fail("nobody is ever the " + c.scenario.roles[role] + "; give a side " + flag +
            " = true, or let a step bind the role");
}

Option read_one_option(const std::string& name, const Node& node) {
  node.only({"values", "dice", "rolls", "value"});
  Option option;
  option.name = node.checked_name(name);
  const auto listed = node.find("values");
  for (const Node& value : listed ? listed->items(1, kMostOptionValues) : std::vector<Node>()) {
    if (index_in(option.values, value.name()))
      value.fail(in_quotes(value.name()) + " is listed twice");
    option.values.push_back(value.name());
  }
  if (!node.find("rolls") && !node.find("dice")) {
    if (!listed) node.fail(R"(an option needs "values", or "rolls" for its dice)");
    return option;
  }
  option.dice = dice_at(node);
  option.rolls = read_dice_table(node.at("rolls"), *option.dice, [&](const Node& value) {
    if (!listed && !index_in(option.values, value.name())) option.values.push_back(value.name());
    if (option.values.size() > kMostOptionValues)
      value.fail("an option may have 64 values at most");
    return read_value(option, value);
  });
  return option;
}

Condition read_condition(const Compilation& c, const std::string& name, const Node& node) {
  Condition condition{role_called(c, name), option_called(c, name), 0};
  if (condition.option && is_ever_bound(c, condition.role)) {
    node.fail(in_quotes(name) + " is both a role and an option; rename one");
  }
  if (condition.option) {
    condition.role = {};
    if (!c.scenario.bindings.options[condition.option] &&
        c.settable_options.count(condition.option.index) == 0) {
      node.fail("no step sets the option " + in_quotes(name) + R"(, and it has no "value")");
    }
  } else if (!condition.role) {
    std::vector<std::string> known = known_options(c);
    for (std::string& role : known_roles(c, kFortunate.index)) known.push_back(std::move(role));
    node.fail(unknown_name("option or role", name, known));
  } else if (!is_ever_bound(c, condition.role)) {
    refuse_unbound(c, node, condition.role);
  }
  for (const Node& item : one_or_more(node, kMostOptionValues)) {
    const int value = condition.option ? read_value(c.scenario.options[condition.option], item)
                                       : side_called(c, item.name()).index;
    const std::vector<std::string>& roles = c.scenario.roles.values;
    if (value < 0) item.fail(unknown_name("side", item.name(), {roles[0], roles[1]}));
    condition.values |= std::uint64_t{1} << static_cast<unsigned>(value);
  }
  return condition;
}

}  // namespace

Edge read_played_edge(const Node& node, Edge edge, const Table& table) {
  if (table.is_played_from(edge)) return edge;
  node.fail("nobody plays from the " + std::string(word(edge)) + " edge; table.edges are " +
            std::string(word(table.edges()[0])) + " and " + std::string(word(table.edges()[1])));
}

void read_sides(Compilation& c, const std::vector<Node>& sides) {
  Scenario& scenario = c.scenario;
  for (const Side side : kSides) {
    const Node node = sides[static_cast<std::size_t>(side)].at("name");
    const std::string& name = scenario.armies[side].name = node.name();
    if (lower_case(name) == "umpire" || lower_case(name) == "public") {
      node.fail("a side may not be called " + in_quotes(name) +
                ", which is the name of another viewer");
    }
    if (side_called(c, name)) node.fail("both sides have this name");
    scenario.roles.add(name);
  }
  for (const char* role : {"fortunate", "unfortunate", "defender", "attacker"})
    scenario.roles.add(role);
  scenario.bindings.roles.values.resize(scenario.roles.values.size());
  scenario.bindings.bind(role_of(Side::first), Side::first);
  if (const auto side = side_marked(sides, "fortunate")) scenario.bindings.bind(kFortunate, *side);
  if (const auto side = side_marked(sides, "defender")) scenario.bindings.bind(kDefender, *side);
  read_edges(sides, scenario);
  read_colours(sides, scenario);
}

void read_options(Compilation& c) {
  for (const auto& [name, node] : c.root.section("options").members(kMostOptions)) {
    if (option_called(c, trimmed(name))) node.fail("there are two options of this name");
    const OptionId id = c.scenario.options.add(read_one_option(name, node));
    const auto value = node.find("value");
    c.scenario.bindings.options.add(
        value ? std::optional(read_value(c.scenario.options[id], *value)) : std::nullopt);
  }
}

RoleId declare_role(Compilation& c, const Node& node) {
  const std::string name = node.name();
  if (side_called(c, name))
    node.fail(in_quotes(name) + " is the name of a side; give the role another");
  RoleId role = role_called(c, name);
  if (!role) {
    role = c.scenario.roles.add(name);
    c.scenario.bindings.roles.add(std::nullopt);
  }
  c.bindable_roles.insert(role.index);
  if (const RoleId other = counterpart_of(role)) c.bindable_roles.insert(other.index);
  return role;
}

OptionId read_option(const Compilation& c, const Node& node) {
  const OptionId id = option_called(c, node.name());
  if (!id) node.fail(unknown_name("option", node.name(), known_options(c)));
  return id;
}

int read_value(const Option& option, const Node& node) {
  const auto index = index_in(option.values, node.name());
  if (!index) node.fail(unknown_name("value", node.name(), option.values));
  return *index;
}

// The steps of a preset name only roles, whatever the sides are called.
RoleId who_called(const Compilation& c, const Node& node, const std::string& name,
                  std::vector<Reading>& readings) {
  const RoleId side = side_called(c, name);
  const RoleId role = role_called(c, name);
  if (!is_ever_bound(c, role)) {
    if (side) return side;
    if (role) refuse_unbound(c, node, role);
    node.fail(unknown_name("side or role", name, known_roles(c, 0)));
  }
  if (side && !c.preset && c.scenario.bindings.roles[role] != c.scenario.bindings.roles[side]) {
    node.fail(in_quotes(name) +
              " is both a side and a role that the other may have; rename the side");
  }
  readings.push_back({role, {}, node});
  return role;
}

When read_when(const Compilation& c, const Node& node, std::vector<Reading>& readings) {
  When when;
  for (const auto& [name, value] : node.section("when").members(kMostOptions)) {
    when.push_back(read_condition(c, std::string(trimmed(name)), value));
    readings.push_back({when.back().role, when.back().option, value});
  }
  return when;
}

bool is_keyword(const Compilation& c, const Node& who, std::string_view keyword) {
  if (lower_case(who.name()) != keyword) return false;
  if (index_in(c.scenario.roles.values, keyword))
    who.fail(in_quotes(who.name()) + " is both a built-in word and a side or role; rename that");
  return true;
}

std::vector<RoleId> read_owners(const Compilation& c, const Node& node,
                                std::vector<Reading>& readings) {
  const auto of = node.find("of");
  if (!of) return {RoleId()};
  if (is_keyword(c, *of, "each")) return {role_of(Side::first), role_of(Side::second)};
  return {read_who(c, *of, readings)};
}

}  // namespace embattle
