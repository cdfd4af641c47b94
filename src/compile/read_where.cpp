#include "compile/read_where.hpp"

#include "compile/likely_mistakes.hpp"
#include "compile/read_areas.hpp"
#include "compile/read_geometry.hpp"
#include "compile/read_tags.hpp"
#include "model/names.hpp"
#include "state/ground.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

struct NamedPlace {
  std::string_view name;
  Target::Kind kind;
  Edge edge;
  const char* words;
};

constexpr std::array<NamedPlace, 12> kPlaces = {{
    {"centre", Target::Kind::centre, {}, "the centre of the table"},
    {"mid line", Target::Kind::mid_line, {}, "the mid line"},
    {"edges", Target::Kind::all_edges, {}, "any table edge"},
    {"south edge", Target::Kind::named_edge, Edge::south, "the south edge"},
    {"north edge", Target::Kind::named_edge, Edge::north, "the north edge"},
    {"west edge", Target::Kind::named_edge, Edge::west, "the west edge"},
    {"east edge", Target::Kind::named_edge, Edge::east, "the east edge"},
    {"half", Target::Kind::half, {}, nullptr},
    {"edge", Target::Kind::edge, {}, nullptr},
    {"left edge", Target::Kind::left_edge, {}, "the edge on its left"},
    {"right edge", Target::Kind::right_edge, {}, "the edge on its right"},
    {"group", Target::Kind::group, {}, "another unit of its group"},
}};

const NamedPlace* place_called(const std::string& name) {
  for (const NamedPlace& place : kPlaces) {
    if (place.name == name) return &place;
  }
  return nullptr;
}

std::string owned(Whose whose, std::string_view noun) {
  const auto owners = words("either side's ", "its own ", "the enemy's ");
  return std::string(owners[static_cast<std::size_t>(whose)]) + std::string(noun);
}

// An author's tag may be any kind of word, as "shaky" is.
bool is_a_noun(const Scenario& scenario, Tag tag) {
  const auto is_among = [&](const auto& names) {
    return std::find(names.begin(), names.end(), scenario.tags[tag]) != names.end();
  };
  if (tag.index <= kObjectiveTag.index) return tag != kStaticTag;
  return is_among(words_of(UnitClass{})) || is_among(words_of(Terrain{}));
}

// `any enemy unit`, `anything tagged "dense"`, `any enemy unit that is not "scout"`.
std::string things_in_words(const Scenario& scenario, Whose whose, const SelectorItem& item) {
  if (!item.terms.front().negated && !is_a_noun(scenario, item.terms.front().tag)) {
    const auto things = words("anything", "any friend", "any enemy");
    return std::string(things[static_cast<std::size_t>(whose)]) + " tagged " +
           in_words(scenario, item);
  }
  std::string text =
      "any " + std::string(words("", "friendly ", "enemy ")[static_cast<std::size_t>(whose)]);
  SelectorItem rest = item;
  if (rest.terms.front().negated) {
    text += "thing";
  } else {
    text += scenario.tags[rest.terms.front().tag];
    rest.terms.erase(rest.terms.begin());
  }
  return rest.terms.empty() ? text : text + " that is " + in_words(scenario, rest);
}

class WhereReader {
 public:
  WhereReader(Compilation& c, std::string rule, std::vector<Reading>& readings)
      : c_(c), rule_(std::move(rule)), readings_(readings) {}

  Where read(const Node& node) {
    Where where{{}, rule_, false};
    add_clauses(node, where.clauses);
    // Those that say for whom it is meant come first: no position matters to anyone else.
    std::stable_partition(where.clauses.begin(), where.clauses.end(), [](const Clause& clause) {
      return std::holds_alternative<clauses::Tagged>(clause.kind) ||
             std::holds_alternative<clauses::InMode>(clause.kind) ||
             std::holds_alternative<clauses::OnTurn>(clause.kind);
    });
    where.tells_units_apart = tells_units_apart_;
    return where;
  }

  Target area(const Node& node, Whose whose, std::string_view name) {
    Target target;
    target.kind = Target::Kind::area;
    target.whose = whose;
    target.areas = areas_called(c_, name);
    bool any_owned = false;
    for (const std::size_t index : target.areas) {
      const Area& one = c_.scenario.areas[index];
      any_owned = any_owned || one.owner;
      if (one.owner && one.when.empty()) readings_.push_back({one.owner, {}, node});
    }
    if (!any_owned && whose != Whose::both) {
      node.fail("the area " + in_quotes(name) +
                R"( is nobody's; give it of = "each", or a side or role)");
    }
    const Area& first = c_.scenario.areas[target.areas.front()];
    c_.zone_is_read = c_.zone_is_read || first.is_zone;
    const std::string noun = first.is_zone ? "zone" : in_quotes(first.name);
    target.words =
        any_owned ? owned(whose, noun) : (first.is_zone ? "the zone" : "the area " + noun);
    return target;
  }

 private:
  // What a name stands for, with no "own" or "enemy" left in it.
  std::optional<Target> meaning_of(const Node& node, Whose whose, const std::string& name) {
    const std::string lower = lower_case(name);
    const NamedPlace* place = place_called(lower);
    const bool is_place = place != nullptr;
    const bool is_area = !areas_called(c_, name).empty();
    const auto tag = c_.tags.find(lower);
    const bool is_tag = tag != c_.tags.end() && (c_.tags_in_use.count(tag->second.index) > 0 ||
                                                 tag->second.index <= kObjectiveTag.index);
    if ((is_place ? 1 : 0) + (is_area ? 1 : 0) + (is_tag ? 1 : 0) > 1) {
      node.fail(in_quotes(name) + " could mean " + (is_place ? "the built-in place" : "the area") +
                " or " + (is_tag ? "what has that name or tag" : "the area") + "; rename one");
    }
    if (is_area) return area(node, whose, name);
    Target target;
    target.whose = whose;
    if (is_place) {
      if (place->words != nullptr && whose != Whose::both) {
        node.fail(in_quotes(name) + R"( takes no "own" or "enemy")");
      }
      target.kind = place->kind;
      target.edge = place->edge;
      target.words = place->words != nullptr ? place->words : owned(whose, place->name);
      tells_units_apart_ = tells_units_apart_ || target.kind == Target::Kind::group;
      return target;
    }
    const auto item = parse_item(c_, name);
    if (!item) return std::nullopt;
    target.item = *item;
    if (whose != Whose::both && only_terrain_matches(c_, *item)) {
      c_.warnings.add(node, R"(terrain is nobody's, so this matches nothing; leave out "own" or )"
                            R"("enemy", and narrow it with a clause such as inside = "own half")");
    }
    target.words = things_in_words(c_.scenario, whose, *item);
    return target;
  }

  // An exact name is tried before "own" and "enemy" are parsed.
  Target target(const Node& node, std::string_view text) {
    std::string name = node.checked_name(text);
    if (auto exact = meaning_of(node, Whose::both, name)) return *std::move(exact);
    for (const auto& [prefix, whose] :
         {std::pair{"own ", Whose::own}, std::pair{"enemy ", Whose::enemy}}) {
      if (lower_case(name).rfind(prefix, 0) != 0) continue;
      name = std::string(trimmed(std::string_view(name).substr(std::string_view(prefix).size())));
      if (auto narrowed = meaning_of(node, whose, name)) return *std::move(narrowed);
      break;
    }
    std::vector<std::string> places{"zone"};
    for (const NamedPlace& place : kPlaces) places.emplace_back(place.name);
    for (const Area& one : c_.scenario.areas) places.push_back(one.name);
    node.fail(unknown_item(c_, "target", name, std::move(places)));
  }

  std::vector<Target> targets(const Node& node) {
    std::vector<Target> all;
    for (const Node& item : one_or_more(node, kMostClauses)) {
      count(item);
      all.push_back(target(item, item.text()));
    }
    return all;
  }

  void count(const Node& node) {
    if (++clauses_ > kMostClauses) node.fail("a where may have 64 clauses and targets at most");
  }

  template <typename Kind>
  void add_distances(const Node& node, const char* key, std::vector<Clause>& list) {
    const auto table = node.find(key);
    if (!table) return;
    if (!table->is_object() || table->members(kMostClauses).empty()) {
      table->fail(R"(give a table of targets and distances, as in { "enemy unit" = 9 })");
    }
    for (const auto& [name, range] : table->members(kMostClauses)) {
      count(range);
      Kind clause;
      clause.target = target(range, name);
      clause.range = read_length(range, c_.measure());
      list.push_back({std::move(clause)});
    }
  }

  void add_regions(const Node& node, std::vector<Clause>& list) {
    if (const auto inside = node.find("inside")) {
      clauses::Inside clause{targets(*inside)};
      for (const Target& one : clause.targets) {
        using Kind = Target::Kind;
        if (one.kind == Kind::area || one.kind == Kind::things || one.kind == Kind::half) continue;
        inside->fail("no base can be inside " + one.words + R"(; use "within" or "touching")");
      }
      list.push_back({std::move(clause)});
    }
    if (const auto outside = node.find("outside"))
      list.push_back({clauses::Outside{targets(*outside)}});
    if (const auto touching = node.find("touching")) {
      count(*touching);
      list.push_back(
          {clauses::Within{target(*touching, touching->text()), touching_gap(c_.table()), true}});
    }
  }

  void add_cover(const Node& node, std::vector<Clause>& list) {
    if (const auto watchers = node.find("unseen_by")) {
      for (Target& one : targets(*watchers)) {
        if (one.kind != Target::Kind::things && one.kind != Target::Kind::group) {
          watchers->fail(R"(only units can see; name some, as in "enemy unit")");
        }
        if (only_terrain_matches(c_, one.item)) {
          c_.warnings.add(*watchers, R"(terrain cannot see, so this always holds; try "screened")");
        } else {
          warn_unless_of_units(c_, *watchers, one.item);
        }
        list.push_back({clauses::UnseenBy{std::move(one)}});
      }
    }
    if (const auto screened = node.find("screened")) {
      count(*screened);
      list.push_back({clauses::Screened{screened->flag()}});
    }
  }

  void add_cases(const Node& node, std::vector<Clause>& list) {
    if (const auto tagged = node.find("tagged")) {
      count(*tagged);
      list.push_back({clauses::Tagged{read_selector(c_, *tagged)}});
      tells_units_apart_ = true;
    }
    if (const auto modes = node.find("mode")) {
      count(*modes);
      clauses::InMode clause;
      for (const Node& mode : one_or_more(*modes, kModes.size()))
        clause.modes.push_back(mode.keyword<Mode>("mode"));
      list.push_back({std::move(clause)});
      tells_units_apart_ = true;
    }
    if (const auto turn = node.find("turn")) {
      count(*turn);
      const std::string band =
          turn->is_number() ? std::to_string(turn->integer(0, kLastTurn)) : turn->text();
      const Dice turns("d" + std::to_string(kLastTurn + 1) + "-1");  // from 0, which is the set-up
      list.push_back({clauses::OnTurn{turn->blame([&] { return read_band(band, turns); })}});
    }
  }

  void add_clauses(const Node& node, std::vector<Clause>& list) {
    node.only({"inside", "outside", "touching", "within", "wholly_within", "beyond", "unseen_by",
               "screened", "tagged", "mode", "turn", "any", "all"});
    add_cases(node, list);
    add_regions(node, list);
    add_distances<clauses::Within>(node, "within", list);
    add_distances<clauses::WhollyWithin>(node, "wholly_within", list);
    add_distances<clauses::Beyond>(node, "beyond", list);
    add_cover(node, list);
    if (const auto any = node.find("any")) {
      count(*any);
      clauses::AnyOf clause;
      for (const Node& branch : any->items(1, kMostClauses))
        clause.branches.push_back(read(branch));
      list.push_back({std::move(clause)});
    }
    for (const Node& part : node.items_at("all", kMostClauses)) add_clauses(part, list);
  }

  Compilation& c_;
  std::string rule_;
  std::vector<Reading>& readings_;
  int clauses_ = 0;
  bool tells_units_apart_ = false;
};

struct EdgeNeed {
  const Scenario& scenario;

  // On a two-edged table, what both sides have is known to lie at both edges.
  bool operator()(const Target& target) const {
    using Kind = Target::Kind;
    if (target.kind == Kind::left_edge || target.kind == Kind::right_edge) return true;
    const auto is_owned = [&](std::size_t index) {
      return static_cast<bool>(scenario.areas[index].owner);
    };
    const auto is_one_sides = [&](std::size_t index) {
      const Area& area = scenario.areas[index];
      const auto is_pair = [&](std::size_t other) {
        return scenario.areas[other].owner == counterpart_of(area.owner);
      };
      return area.owner && std::none_of(target.areas.begin(), target.areas.end(), is_pair);
    };
    const bool turns = target.kind == Kind::half || target.kind == Kind::edge ||
                       target.kind == Kind::mid_line ||
                       std::any_of(target.areas.begin(), target.areas.end(), is_owned);
    return turns && (scenario.table.all_round || target.whose != Whose::both ||
                     std::any_of(target.areas.begin(), target.areas.end(), is_one_sides));
  }
  bool operator()(const clauses::Inside& clause) const {
    return std::any_of(clause.targets.begin(), clause.targets.end(), *this);
  }
  bool operator()(const clauses::Outside& clause) const {
    return std::any_of(clause.targets.begin(), clause.targets.end(), *this);
  }
  bool operator()(const clauses::Within& clause) const { return (*this)(clause.target); }
  bool operator()(const clauses::WhollyWithin& clause) const { return (*this)(clause.target); }
  bool operator()(const clauses::Beyond& clause) const { return (*this)(clause.target); }
  bool operator()(const clauses::Screened& /*clause*/) const { return true; }
  bool operator()(const clauses::AnyOf& clause) const {
    return std::any_of(clause.branches.begin(), clause.branches.end(),
                       [&](const Where& branch) { return needs_edges(scenario, branch); });
  }
  template <typename Other>
  bool operator()(const Other& /*clause*/) const {
    return false;
  }
};

}  // namespace

Where read_where(Compilation& c, const Node& node, const std::string& rule,
                 std::vector<Reading>& readings) {
  return WhereReader(c, rule, readings).read(node);
}

Where inside_own_zone(Compilation& c, const Node& step, const std::string& rule,
                      std::vector<Reading>& readings) {
  Where where{{}, rule, false};
  where.clauses.push_back(
      {clauses::Inside{{WhereReader(c, rule, readings).area(step, Whose::own, "zone")}}});
  return where;
}

bool needs_edges(const Scenario& scenario, const Where& where) {
  const EdgeNeed need{scenario};
  return std::any_of(where.clauses.begin(), where.clauses.end(),
                     [&](const Clause& clause) { return std::visit(need, clause.kind); });
}

void survey_modes(Compilation& c, const Node& node) {
  const Node modes = node.section("modes");
  modes.only({"open", "hidden", "blind", "dug_in"});
  for (const Mode mode : kModes) {
    if (modes.find(word(mode))) c.step_modes.insert(mode);
  }
}

std::optional<Modes> read_modes(const Compilation& c, const Node& owner) {
  const auto node = owner.find("modes");
  if (!node) return std::nullopt;
  Modes read;
  for (const Mode mode : kModes) {
    const auto selector = node->find(word(mode));
    if (selector) read.selectors[static_cast<std::size_t>(mode)] = read_selector(c, *selector);
  }
  if (std::none_of(kModes.begin(), kModes.end(),
                   [&](Mode mode) { return read[mode].has_value(); })) {
    node->fail(R"(this forbids every mode; allow one, as in { open = "unit" })");
  }
  return read;
}

}  // namespace embattle
