#include <set>

#include "documents/values.hpp"
#include "documents/write.hpp"
#include "game/orders_draft.hpp"
#include "model/names.hpp"

namespace embattle {
namespace {

Json weight(Points points) { return number_json(static_cast<double>(points) / 1000); }

Json limit_json(const OrdersDraft& draft, const Limit& limit) {
  return {{"units", maybe(draft.most_allowed(limit, CountBy::units), weight)},
          {"points", maybe(draft.most_allowed(limit, CountBy::points), weight)}};
}

// Each offer is what would be legal if the orders said nothing else.
void add_assignments(Json& prompt, const Seat& seat, const Names& names) {
  const OrdersDraft draft(seat);
  Json ways = Json::object();
  for (const WayId id : draft.ways()) {
    Json groups = Json::array();
    Json held = Json::array();
    for (const GroupId group : seat.own_army().groups) {
      if (draft.may_take(group, id)) groups.push_back(names(group));
      if (seat.own_state(group).way == id) held.push_back(names(group));
    }
    const Way& way = seat.way(id);
    ways.add(way.name, {{"groups", groups},
                        {"held", held},
                        {"notes", list_json(way.notes, names)},
                        {"at_most", limit_json(draft, way.at_most)}});
  }
  Json joins = Json::object();
  Json embarks = Json::object();
  for (const UnitId id : seat.own_army().units) {
    const std::string& name = seat.own_unit(id).name;
    if (const auto hosts = draft.hosts_for(id); !hosts.empty())
      joins.add(name, list_json(hosts, names));
    if (const auto hosts = draft.transports_for(id); !hosts.empty())
      embarks.add(name, list_json(hosts, names));
  }
  prompt.add({{"ways", ways},
              {"at_most", limit_json(draft, *seat.terms().at_most)},
              {"join", joins},
              {"embark", embarks}});
}

void add_players(Json& prompt, const Seat& seat) {
  const Army& army = seat.own_army();
  if (army.players.empty()) return;
  Json players = Json::object();
  for (const UnitId id : army.units) {
    const Unit& unit = seat.own_unit(id);
    if (seat.unit(id))
      players.add(unit.name, army.players[static_cast<std::size_t>(unit.player)].name);
  }
  prompt.add("players", std::move(players));
}

void add_orders(Json& prompt, const Seat& seat, const Names& names) {
  const Holding& reserves = seat.own_army().holding;
  const bool is_open = !seat.own().reserves_settled;
  const std::vector<GroupId> optional = is_open ? seat.optional_groups() : std::vector<GroupId>();
  prompt.add("groups", list_json(optional, names));
  Json weights = Json::object();
  for (const GroupId id : optional) {
    weights.add(seat.own_group(id).name, weight(seat.weight_of(id)));
  }
  prompt.add("weights", std::move(weights));
  prompt.add("room", weight(seat.spare_weight()));
  prompt.add("count_by", word(reserves.count_by));
  prompt.add("hold_more", reserves.hold_more);
  prompt.add("flank", reserves.flank && is_open);
  if (seat.may_assign()) add_assignments(prompt, seat, names);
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
  if (!seat.shows_procedure()) return;
  if (seat.in_battle()) {
    Json where_by_unit = Json::object();
    for (const Choice choice : choices) {
      if (choice.mode == Mode::open)
        where_by_unit.add(seat.own_unit(choice.unit).name,
                          words(names.scenario, seat.where_for(choice)));
    }
    prompt.add("where_by_unit", std::move(where_by_unit));
    return;
  }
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
  for (const UnitOrBlind piece : seat.movers()) {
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
  if (!names.scenario.objectives.either_guard) return;
  Json guards = Json::array();
  for (const Side side : kSides) {
    if (seat.suits({seat.side(), Site::guard, {}, {}, side})) guards.push_back(names(side));
  }
  prompt.add("guards", std::move(guards));
}

Json decision_json(const State& state, Viewer viewer, Side side, Verb verb) {
  const Seat seat(state, side);
  const Names names{*state.scenario};
  Json verbs = Json::array({word(verb)});
  if ((verb == Verb::place || verb == Verb::move || verb == Verb::lay) && !seat.check(Done{side}))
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
  if (verb == Verb::lay) prompt.add("pieces", list_json(seat.copies(), names));
  if (verb == Verb::orders) add_orders(prompt, seat, names);
  if (verb == Verb::place) add_placing(prompt, seat, names);
  if (verb == Verb::place_objective) {
    add_objective(prompt, seat, View(state, viewer).known(state.in_hand), names);
  }
  if (verb == Verb::release) {
    prompt.add("count", static_cast<int>(seat.own().releases.size()));
    Json groups = Json::array();
    for (const GroupId id : seat.own_army().groups) {
      if (!seat.check(Release{side, id})) groups.push_back(names(id));
    }
    prompt.add("groups", std::move(groups));
  }
  add_players(prompt, seat);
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
    if (due->way && !names.scenario.ways[due->way].is_usual) prompt.add("way", names(due->way));
    if (due->copy.piece) prompt.add("piece", names(due->copy));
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
