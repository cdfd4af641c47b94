#include <set>

#include "documents/values.hpp"
#include "documents/write.hpp"
#include "game/seat.hpp"
#include "model/names.hpp"

namespace embattle {
namespace {

void add_orders(Json& prompt, const Seat& seat, const Names& names) {
  const Reserves& reserves = seat.own_army().reserves;
  const auto weight = [](Points points) { return number_json(static_cast<double>(points) / 1000); };
  const std::vector<GroupId> optional = seat.optional_groups();
  prompt.add("groups", list_json(optional, names));
  Json weights = Json::object();
  for (const GroupId id : optional) {
    weights.add(seat.own_group(id).name, weight(seat.weight_of(id)));
  }
  prompt.add("weights", std::move(weights));
  prompt.add("room", weight(seat.spare_weight()));
  prompt.add("count_by", word(reserves.count_by));
  prompt.add("hold_more", reserves.hold_more);
  prompt.add("flank", reserves.flank);
}

void add_placing(Json& prompt, const Seat& seat, const Names& names) {
  std::vector<Choice> choices;
  seat.list_choices(choices);
  const auto listed = [&](Mode mode) {
    Json list = Json::array();
    for (const Choice choice : choices) {
      if (choice.mode == mode && !choice.dummy) {
        list.push_back(choice.unit ? names(choice.unit) : names(choice.group));
      }
    }
    return list;
  };
  prompt.add("units", listed(Mode::open));
  prompt.add("budget", maybe(seat.budget()));
  prompt.add("card", card_json(seat.own().card));
  prompt.add("hidden", listed(Mode::hidden));
  prompt.add("dug_in", listed(Mode::dug_in));
  prompt.add("groups", listed(Mode::blind));
  prompt.add("dummies", seat.own().dummies);
  if (seat.in_battle() || !seat.shows_procedure()) return;
  std::set<int> whole;
  for (Choice choice : choices) {
    choice.whole = true;
    if (seat.terms().may_commit && choice.unit && !seat.check(choice))
      whole.insert(seat.group_of(choice).index);
  }
  prompt.add("whole", list_json(whole, [&](int group) { return names(GroupId{group}); }));
}

void add_moving(Json& prompt, const Seat& seat, const Names& names) {
  Json units = Json::array();
  Json blinds = Json::array();
  Json allowances = Json::object();
  for (const Piece piece : seat.movers()) {
    const std::string name = name_of(names.scenario, piece);
    (piece.is_blind() ? blinds : units).push_back(name);
    const auto allowance = seat.allowance(piece);
    // A unit may be called "Blind 1", and then its allowance is the one given.
    const bool clashes = piece.is_blind() && find_unit(names.scenario, seat.side(), name);
    if (allowance && !clashes) allowances.add(name, length_json(*allowance));
  }
  prompt.add({{"units", std::move(units)},
              {"blinds", std::move(blinds)},
              {"up_to", std::move(allowances)}});
}

void add_step(Json& prompt, const State& state) {
  if (state.in_battle() || state.step().label.empty()) return;
  prompt.add({{"step", state.step().label}, {"text", state.step().text}});
  if (state.due.where == nullptr) return;
  prompt.add(
      {{"where", words(*state.scenario, *state.due.where)}, {"left", maybe(state.due.left)}});
}

void add_objective(Json& prompt, const Seat& seat, const KnownObjective& card, const Names& names) {
  prompt.add("number", card.number);
  prompt.add("defender", names(card.defender));
  prompt.add("face_up", card.face_up);
  prompt.add("card", card_json(card.card));
  prompt.add("value", maybe(card.value));
  prompt.add("sites", list_json(seat.sites(), word_json<Site>));
  prompt.add("units", list_json(seat.batteries(), names));
}

Json decision_json(const State& state, Viewer viewer, Side side, Verb verb) {
  const Seat seat(state, side);
  const Names names{*state.scenario};
  Json verbs = Json::array({word(verb)});
  if ((verb == Verb::place || verb == Verb::move) && !seat.check(Done{side}))
    verbs.push_back(word(Verb::done));
  Json prompt = {{"side", names(side)}, {"do", verbs}};
  if (verb == Verb::choose_edge)
    prompt.add("edges", list_json(*seat.terms().edges, word_json<Edge>));
  if (verb == Verb::choose) {
    const OptionId option = seat.terms().option;
    prompt.add({{"choices", *seat.terms().choices},
                {"option", option ? Json(names.scenario.options[option].name) : Json()}});
  }
  if (verb == Verb::move) add_moving(prompt, seat, names);
  if (verb == Verb::orders) add_orders(prompt, seat, names);
  if (verb == Verb::place) add_placing(prompt, seat, names);
  if (verb == Verb::place_objective) {
    add_objective(prompt, seat, View(state, viewer).known(state.in_hand), names);
  }
  if (verb == Verb::release) {
    prompt.add("count", seat.own().releases);
    Json groups = Json::array();
    for (const GroupId id : seat.own_army().groups) {
      if (!seat.check(Release{side, id})) groups.push_back(names(id));
    }
    prompt.add("groups", std::move(groups));
  }
  add_step(prompt, state);
  return prompt;
}

void add_chance(Json& prompts, const State& state) {
  const Names names{*state.scenario};
  if (const auto due = card_due(state)) {
    Json prompt = {{"side", names(due->side)},
                   {"do", Json::array({word(Verb::card)})},
                   {"purpose", word(due->purpose)}};
    if (due->turning != 0) prompt.add("objective", due->turning);
    add_step(prompt, state);
    prompts.push_back(std::move(prompt));
  }
  if (const auto due = roll_due(state)) {
    Json prompt = {{"side", names(due->side)},      {"do", Json::array({word(Verb::roll)})},
                   {"purpose", word(due->purpose)}, {"group", names(due->group)},
                   {"dice", due->dice->name()},     {"count", due->count}};
    if (due->purpose == RollFor::option)
      prompt.add("option", names.scenario.options[state.due.option].name);
    add_step(prompt, state);
    prompts.push_back(std::move(prompt));
  }
}

}  // namespace

std::string write_prompts(const State& state, Viewer viewer) {
  Json prompts = Json::array();
  if (viewer == Viewer::umpire) add_chance(prompts, state);
  for (const Side side : kSides) {
    const auto verb = speaks_for(viewer, side) ? decision_due(state, side) : std::nullopt;
    if (verb) prompts.push_back(decision_json(state, viewer, side, *verb));
  }
  return prompts.dump();
}

}  // namespace embattle
