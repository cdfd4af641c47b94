#include "compile/read_turns.hpp"

#include "compile/read_bindings.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

std::optional<Amount> share_in(std::string_view text) {
  const auto share = share_written(text);
  if (!share || share->first == 0) return std::nullopt;
  return Amount{Amount::Kind::share, share->first, share->second, {}};
}

std::optional<Amount> all_but_in(std::string_view text) {
  constexpr std::string_view kAllBut = "all but ";
  if (text.substr(0, kAllBut.size()) != kAllBut) return std::nullopt;
  const std::string_view rest = trimmed(text.substr(kAllBut.size()));
  const auto number = rest == "one" ? 1 : whole_number(rest);
  if (!number) return std::nullopt;
  return Amount{Amount::Kind::all_but, *number, 1, {}};
}

Amount number_in(const Node& node) {
  return {Amount::Kind::number, node.integer(1, 2 * kMostUnits), 1, {}};
}

Amount read_count(const Node& node, bool total) {
  if (!node.is_text()) return number_in(node);
  const std::string text = lower_case(node.name());
  if (text.find('d') != std::string::npos &&
      text.find_first_not_of("0123456789d%+- ") == std::string::npos) {
    return {Amount::Kind::dice, 0, 1, node.blame([&] { return Dice(text); })};
  }
  if (total) node.fail(R"(a total is a number, or dice such as "d3+2")");
  if (text == "all") return {};
  if (const auto share = share_in(text)) return *share;
  if (const auto most = all_but_in(text)) return *most;
  node.fail(
      R"(a count is a number, dice such as "d3+1", a share such as "1/2", "all" or "all but 1")");
}

void read_per_turn(const Node& node, Turns& turns) {
  const std::string text = node.is_text() ? lower_case(node.name()) : "";
  if (!node.is_text()) {
    turns.per_turn = number_in(node);
  } else if (text == "all") {
    turns.per_turn = {};
  } else if (text == "group" || text == "unit or group") {
    turns.by_group = text == "group" ? ByGroup::always : ByGroup::if_asked;
  } else if (const auto share = share_in(text)) {
    turns.per_turn = *share;
  } else {
    node.fail(R"(a turn takes a number, a share such as "1/3", "group", "unit or group" or "all")");
  }
}

}  // namespace

Turns read_turns(Compilation& c, const Node& step, std::vector<Reading>& readings) {
  Turns turns;
  if (const auto who = step.find("who")) turns.who = read_who(c, *who, readings);
  if (const auto first = step.find("first")) turns.first = read_who(c, *first, readings);
  c.warnings.unless(!turns.who, step, {"first"}, R"(both sides take turns; leave "who" out)");
  if (const auto per_turn = step.find("per_turn")) read_per_turn(*per_turn, turns);
  if (const auto count = step.find("count")) turns.count = read_count(*count, false);
  if (const auto total = step.find("total")) {
    if (step.find("count")) total->fail(R"(give "count" or "total", not both)");
    turns.count = read_count(*total, true);
    turns.shared_count = true;
  }
  step.read("optional", turns.optional);
  return turns;
}

void refuse_telling_turns(const Node& step, const Turns& turns, bool total_too) {
  const std::string why = " would tell the enemy of units that he cannot see (H5); ";
  if (turns.shared_count && total_too) step.at("total").fail("a total" + why + R"(use "count")");
  if (turns.per_turn.kind == Amount::Kind::share)
    step.at("per_turn").fail("a share" + why + "give a number");
}

}  // namespace embattle
