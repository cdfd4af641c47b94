#include "model/names.hpp"

#include "text/input_error.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

template <typename I, typename T>
I find_among(const ById<I, T>& items, IdRange<I> ids, std::string_view name) {
  for (const I id : ids) {
    if (items[id].name == name) return id;
  }
  return {};
}

template <typename I, typename T>
std::vector<std::string> names_among(const ById<I, T>& items, IdRange<I> ids) {
  std::vector<std::string> names;
  for (const I id : ids) names.push_back(items[id].name);
  return names;
}

}  // namespace

Side side_named(const Scenario& scenario, std::string_view name) {
  for (const Side side : kSides) {
    if (scenario.armies[side].name == name) return side;
  }
  throw InputError(unknown_name(
      "side", name, {scenario.armies[Side::first].name, scenario.armies[Side::second].name}));
}

UnitId find_unit(const Scenario& scenario, Side side, std::string_view name) {
  return find_among(scenario.units, scenario.armies[side].units, name);
}

GroupId find_group(const Scenario& scenario, Side side, std::string_view name) {
  return find_among(scenario.groups, scenario.armies[side].groups, name);
}

WayId find_way(const Scenario& scenario, Side side, std::string_view name) {
  for (const WayId id : scenario.ways.ids()) {
    const Way& way = scenario.ways[id];
    if (lower_case(way.name) == lower_case(name))
      return way.is_usual ? scenario.armies[side].usual_way : id;
  }
  return {};
}

LayableId find_layable(const Scenario& scenario, std::string_view name) {
  for (const LayableId id : scenario.layables.ids()) {
    if (lower_case(scenario.layables[id].name) == lower_case(name)) return id;
  }
  return {};
}

Tag find_tag(const Scenario& scenario, std::string_view name) {
  for (const Tag tag : scenario.tags.ids()) {
    if (lower_case(scenario.tags[tag]) == lower_case(name)) return tag;
  }
  return {};
}

std::string_view entry_name(const Scenario& scenario, const Way& way, int entry) {
  if (way.arrival == Arrival::roads) return way.roads->name(entry);
  if (way.entry_table && !way.entry_table->tags.empty())
    return scenario.tags[way.entry_table->tags[static_cast<std::size_t>(entry)]];
  return way.has_own_where ? way.name : word(static_cast<Approach>(entry));
}

std::string no_such_unit(const Scenario& scenario, Side side, std::string_view name) {
  return unknown_name("unit", name, names_among(scenario.units, scenario.armies[side].units));
}

std::string no_such_group(const Scenario& scenario, Side side, std::string_view name) {
  return unknown_name("group", name, names_among(scenario.groups, scenario.armies[side].groups));
}

std::string in_words(const Scenario& scenario, const SelectorItem& item) {
  std::string text;
  for (const Term term : item.terms) {
    text += std::string(text.empty() ? "" : " and ") + (term.negated ? "not " : "") +
            in_quotes(scenario.tags[term.tag]);
  }
  return text;
}

std::string in_words(const Scenario& scenario, const Selector& selector) {
  std::vector<std::string> taken;
  bool all = selector.any_of.empty();
  for (const SelectorItem& item : selector.any_of) {
    all = all || (item.terms.size() == 1 && item.terms[0].tag == kUnitTag);
    taken.push_back(in_words(scenario, item));
  }
  std::vector<std::string> left_out;
  left_out.reserve(selector.none_of.size());
  for (const Tag tag : selector.none_of) left_out.push_back(in_quotes(scenario.tags[tag]));
  std::string text = all ? "units" : "units tagged " + listed(taken, "or");
  if (left_out.empty()) return text;
  return text + (all ? " not tagged " : " but not ") + listed(left_out, "or");
}

}  // namespace embattle
