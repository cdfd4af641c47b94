#include "documents/values.hpp"
#include "documents/write.hpp"
#include "game/projection.hpp"
#include "model/names.hpp"

namespace embattle {
namespace {

struct EventWriter {
  Names names;
  bool names_step;  // and so has the keys that came with steps

  static Json event(const char* name, std::initializer_list<Json::Literal> keys) {
    Json object = {{"event", name}};
    object.add(keys);
    return object;
  }
  [[nodiscard]] Json about(const char* name, Side side, UnitOrBlind piece) const {
    Json object = event(name, {{"side", names(side)}});
    names.add(object, piece);
    return object;
  }
  [[nodiscard]] Json about(const char* name, GroupId group, int turn,
                           std::initializer_list<Json::Literal> keys) const {
    Json object =
        event(name, {{"side", names(side_of(group))}, {"group", names(group)}, {"turn", turn}});
    object.add(keys);
    return object;
  }
  [[nodiscard]] Side side_of(GroupId group) const { return names.scenario.groups[group].side; }
  [[nodiscard]] Json by_way(Json object, WayId way) const {
    if (!names.scenario.ways[way].is_usual) object.add("way", names(way));
    return object;
  }
  [[nodiscard]] Json units(const std::vector<events::Mention>& mentions) const {
    return list_json(mentions, [&](events::Mention mention) { return names(mention.unit); });
  }
  template <typename Write>
  [[nodiscard]] Json by_side(Write write) const {
    Json object = Json::object();
    for (const Side side : kSides) {
      Json value = write(side);
      if (!value.is_null()) object.add(names.scenario.armies[side].name, std::move(value));
    }
    return object;
  }

  [[nodiscard]] Json roles(const events::RolesGiven& roles_given) const {
    const ById<RoleId, std::string>& all = names.scenario.roles;
    Json object = Json::object();
    if (roles_given.roles.first) object.add(all[roles_given.roles.first], names(roles_given.side));
    if (roles_given.roles.second)
      object.add(all[roles_given.roles.second], names(enemy_of(roles_given.side)));
    return object;
  }

  Json operator()(const events::Draw& e) const {
    Json object =
        event("draw", {{"side", names(e.side)},
                       {"purpose", word(e.purpose)},
                       {"card", card_json(e.card)},
                       {"value", e.card ? Json(names.scenario.deck.values.of(*e.card)) : Json()}});
    if (e.won && names_step) object.add({{"winner", names(e.won->side)}, {"roles", roles(*e.won)}});
    return object;
  }
  Json operator()(const events::Reshuffle& e) const {
    return event("reshuffle", {{"cards", e.cards}});
  }
  Json operator()(const events::Turn& e) const { return event("turn", {{"turn", e.turn}}); }
  Json operator()(const events::Done& e) const { return about("done", e.side, {}); }
  Json operator()(const events::Edges& e) const {
    return event("edges", {{"edges", by_side([&](Side side) { return word(e.edges[side]); })},
                           {"chosen_by", names(e.chosen_by)}});
  }
  Json operator()(const events::Round& e) const {
    Json order = Json::array({names(e.first)});
    if (e.budget[enemy_of(e.first)]) order.push_back(names(enemy_of(e.first)));
    return event("round", {{"round", e.round}, {"order", order}, {"budget", by_side([&](Side side) {
                                                                    return maybe(e.budget[side]);
                                                                  })}});
  }
  Json operator()(const events::Place& e) const {
    Json object = about("place", e.side, e.piece);
    add_pose(object, e.pose);
    object.add("mode", word(e.mode));
    if (e.contents) object.add("group", names(*e.contents));
    add_models(object, e.models);
    return object;
  }
  Json operator()(const events::Objective& e) const {
    return event("objective", {{"number", e.number},
                               {"side", names(e.side)},
                               {"defender", names(e.defender)},
                               {"site", word(e.site)},
                               {"at", point_json(e.at)},
                               {"face_up", e.face_up},
                               {"unit", names(e.unit)}});
  }
  Json operator()(const events::Road& e) const {
    const Roads& roads = *names.scenario.ways[e.way].roads;
    return about("road", e.group, e.turn,
                 {{"origin", roads.name(e.origin)}, {"roll", e.roll}, {"to", roads.name(e.to)}});
  }
  Json operator()(const events::Arrive& e) const {
    const std::string_view entry = entry_name(names.scenario, names.scenario.ways[e.way], e.entry);
    return by_way(about("arrive", e.group, e.turn, {{"entry", entry}, {"ready", e.ready}}), e.way);
  }
  Json operator()(const events::Capture& e) const {
    return event("capture", {{"objective", e.objective},
                             {"by", names(e.by)},
                             {"card", card_json(e.card)},
                             {"value", e.value},
                             {"restore", e.restore},
                             {"losses", e.losses},
                             {"restore_units", units(e.restore_units)},
                             {"loss_units", units(e.loss_units)}});
  }
  Json operator()(const events::RollOff& e) const {
    Json object = event("roll_off", {{"rolls", by_side([&](Side side) { return e.rolls[side]; })},
                                     {"winner", e.won ? names(e.won->side) : Json()}});
    if (!names_step) return object;
    object.add("totals", by_side([&](Side side) { return e.rolls[side] + e.added[side]; }));
    object.add("roles", e.won ? roles(*e.won) : Json::object());
    return object;
  }
  Json operator()(const events::Reveal& e) const {
    Json object = about("reveal", e.side, e.piece);
    add_pose(object, e.pose);
    object.add("cause", word(e.cause));
    object.add("works", maybe(e.work, word_json<WorksKind>));
    add_models(object, e.models);
    return object;
  }
  Json operator()(const events::Blocked& e) const {
    Json object = about("blocked", e.side, e.piece);
    object.add("by", list_json(e.by, names));
    return object;
  }
  Json operator()(const events::Move& e) const {
    Json object = about("move", e.side, e.piece);
    object.add("origin", point_json(e.origin));
    object.add("to", point_json(e.pose.at));
    object.add("facing", facing_json(e.pose.facing));
    add_models(object, e.models);
    return object;
  }
  Json operator()(const events::FlankShown& e) const {
    return event("flank", {{"side", names(e.side)}, {"flank", word(e.flank)}});
  }
  Json operator()(const events::Orders& e) const {
    Json object = event("orders", {{"side", names(e.side)},
                                   {"reserves", list_json(e.reserves, names)},
                                   {"flank", maybe(e.flank, word_json<Flank>)}});
    names.add(object, e.assignments);
    return object;
  }
  Json operator()(const events::Roll& e) const {
    return by_way(event("roll", {{"side", names(e.side)},
                                 {"group", names(e.group)},
                                 {"turn", e.turn},
                                 {"purpose", word(e.purpose)},
                                 {"values", e.values},
                                 {"released", e.released}}),
                  e.way);
  }
  Json operator()(const events::Call& e) const {
    return about("call", e.group, e.turn, {{"ready", e.ready}});
  }
  Json operator()(const events::Lost& e) const { return about("lost", e.group, e.turn, {}); }
  Json operator()(const events::SetAside& e) const {
    return about("set_aside", names.scenario.units[e.unit].side, {e.unit});
  }
  Json operator()(const events::Remove& e) const { return about("remove", e.side, e.piece); }
  Json operator()(const events::Roles& e) const {
    return event("roles", {{"roles", roles(e.roles_given)},
                           {"chosen_by", e.chosen ? names(e.roles_given.side) : Json()}});
  }
  Json operator()(const events::OptionSet& e) const {
    const Option& option = names.scenario.options[e.option];
    return event("option", {{"option", option.name},
                            {"choice", option.values[static_cast<std::size_t>(e.value)]},
                            {"chosen_by", names(e.chosen_by)},
                            {"roll", maybe(e.roll)}});
  }
  Json operator()(const events::Count& e) const { return event("count", {{"count", e.count}}); }
  Json operator()(const events::Tagged& e) const {
    return event("tag", {{"side", names(side_of(e.group))},
                         {"group", names(e.group)},
                         {"roll", e.roll},
                         {"tag", e.tag ? Json(names.scenario.tags[e.tag]) : Json()}});
  }
  Json operator()(const events::ReservesShown& e) const {
    Json object =
        event("reserves", {{"side", names(e.side)}, {"reserves", list_json(e.groups, names)}});
    names.add(object, e.assignments);
    return object;
  }
  Json operator()(const events::Held& e) const {
    return event(
        "held",
        {{"side", names(side_of(e.group))}, {"group", names(e.group)}, {"way", names(e.way)}});
  }
  Json operator()(const events::NoteShown& e) const {
    return event(
        "note",
        {{"side", names(side_of(e.group))}, {"group", names(e.group)}, {"note", names(e.note)}});
  }
  Json operator()(const events::ModelsRemoved& e) const {
    return event("remove_models", {{"side", names(names.scenario.units[e.unit].side)},
                                   {"unit", names(e.unit)},
                                   {"models", e.models}});
  }
  Json operator()(const events::PieceTagged& e) const {
    return event("tag_piece", {{"side", names(e.side)},
                               {"piece", names(e.copy)},
                               {"roll", e.roll},
                               {"tag", names(e.tag)}});
  }
  Json operator()(const events::PieceEvent& e) const {
    constexpr std::array<const char*, 3> kNames = {"lay", "reveal_piece", "remove_piece"};
    Json object = event(kNames[static_cast<std::size_t>(e.what)],
                        {{"side", names(e.side)}, {"piece", names(e.copy)}});
    add_pose(object, e.pose);
    object.add("hidden", e.hidden);
    if (e.objective > 0) object.add("objective", e.objective);
    return object;
  }
  Json operator()(const events::UnitAdded& e) const {
    Json object = about(e.is_new ? "add_unit" : "return_to_reserve", side_of(e.group), {e.unit});
    object.add("group", names(e.group));
    if (e.way) object.add({{"way", names(e.way)}, {"ready", maybe(e.ready)}});
    return object;
  }
  Json operator()(const events::FeatureAdded& e) const {
    return event("add_feature", {{"feature", feature_json(*e.feature)}});
  }
};

}  // namespace

std::string write_events(const Game& game, Viewer viewer, std::size_t first, std::size_t skip) {
  const Scenario& scenario = *game.roster();
  const auto write = [&](const Event& event) {
    const bool names_step = event.step && !scenario.steps[event.step].label.empty();
    Json object = std::visit(EventWriter{{scenario}, names_step}, event.body);
    if (names_step) object.add("step", scenario.steps[event.step].label);
    return object;
  };
  return list_json(project(game, viewer, first, skip), write).dump();
}

}  // namespace embattle
