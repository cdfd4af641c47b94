#include "game/wording.hpp"

#include "game/army_wording.hpp"
#include "game/drag.hpp"
#include "game/undo.hpp"
#include "rules/concealment.hpp"
#include "rules/kernel.hpp"
#include "rules/sites.hpp"
#include "state/pieces.hpp"
#include "text/text.hpp"
#include "where/where.hpp"

namespace embattle {
namespace {

template <typename Enum>
std::string text(Enum value) {
  return std::string(word(value));
}

// What the action is about. It is asked for only once the action's ids have passed their checks.
struct SubjectName {
  const Scenario& scenario;

  std::string operator()(const Place& action) const {
    if (action.choice.dummy) return "The dummy blind";
    if (action.choice.group) return "The blind of " + scenario.groups[action.choice.group].name;
    return scenario.units[action.choice.unit].name;
  }
  std::string operator()(const Move& action) const { return name_of(scenario, action.piece); }
  std::string operator()(const Fire& action) const { return name_of(scenario, action.piece); }
  std::string operator()(const Spot& action) const { return name_of(scenario, action.piece); }
  std::string operator()(const Remove& action) const { return name_of(scenario, action.piece); }
  std::string operator()(const SetAside& action) const { return scenario.units[action.unit].name; }
  std::string operator()(const RemoveModels& action) const {
    return scenario.units[action.unit].name;
  }
  std::string operator()(const Lay& action) const { return name_of(scenario, action.copy); }
  std::string operator()(const Release& action) const { return scenario.groups[action.group].name; }
  std::string operator()(const Call& action) const { return scenario.groups[action.group].name; }
  std::string operator()(const AddUnit& action) const { return action.new_unit->unit.name; }
  std::string operator()(const AddFeature& action) const {
    return action.feature->name.empty() ? "The " + name_of(*action.feature)
                                        : name_of(*action.feature);
  }
  std::string operator()(const ReturnToReserve& action) const {
    return scenario.units[action.unit].name;
  }
  template <typename Other>
  std::string operator()(const Other& /*action*/) const {
    return "The card";
  }
};

std::string cannot_undo(UndoBar why) {
  switch (why) {
    case UndoBar::nothing_done: return "There is nothing to undo.";
    case UndoBar::not_waiting: return "The turn has passed on; only the umpire can undo that now.";
    case UndoBar::something_followed: break;
  }
  return "A card, a roll, a reveal or another action has followed; only the umpire can undo now.";
}

class Explanation {
 public:
  Explanation(const State& state, const Action& action, const Refusal& refusal)
      : state_(state),
        scenario_(*state.scenario),
        action_(action),
        refusal_(refusal),
        side_(side_of(action).value_or(Side::first)) {}

  [[nodiscard]] std::string words() const {
    if (refusal_.clause != nullptr) return subject() + " " + clauses_complaint() + ".";
    switch (refusal_.reason) {
      case Reason::wrong_actor: return wrong_actor();
      case Reason::not_your_turn: return not_your_turn();
      case Reason::wrong_phase: return wrong_phase();
      case Reason::chance_due: return "The game is waiting for a card or a roll.";
      case Reason::release_due: return other_side() + " must first say which group is released.";
      case Reason::blind_lifted:
        return other_side() + " must first place " + name_of(scenario_, refusal_.piece) +
               ", from its lifted blind.";
      case Reason::last_turn:
        if (scenario_.last_turn < kLastTurn)
          return "The game ends after turn " + std::to_string(scenario_.last_turn) + ".";
        return "A game lasts " + std::to_string(kLastTurn) + " turns at most.";

      case Reason::unknown_unit: return side() + " has no such unit.";
      case Reason::unknown_group: return side() + " has no such group.";
      case Reason::unknown_blind: return side() + " has placed no such blind.";
      case Reason::unknown_objective: return "There is no objective with that number.";

      case Reason::wrong_edge: return wrong_edge();
      case Reason::wrong_choice: return wrong_choice();
      case Reason::must_deploy:
        return group() +
               " is always on the table, for its commander, static unit or fixed position.";
      case Reason::over_ceiling:
        return "That leaves " + decimal(refusal_.amount, 3) + counted_in() +
               " on the table, and the mission allows " + decimal(refusal_.limit, 3) + ".";
      case Reason::group_fits:
        return group() + " would still fit on the table, where " + decimal(refusal_.amount, 3) +
               " of " + decimal(refusal_.limit, 3) + counted_in() + " are used.";
      case Reason::no_flank: return "The mission gives " + side() + " no flank entry.";

      case Reason::already_placed: return subject() + " is already on the table.";
      case Reason::not_ready: return not_ready();
      case Reason::out_of_play: return out_of_play();
      case Reason::mode_not_allowed: return mode_not_allowed();
      case Reason::split_group: return split_group();
      case Reason::no_dummies: return side() + " has no dummies left.";
      case Reason::statics_first: return side() + " must place its static units first.";
      case Reason::commander_first:
        return "The first active unit must be the commander, " + other() + ".";
      case Reason::not_in_step: return other() + " takes no part in this step.";
      case Reason::out_of_sequence:
        return subject() + " must wait until units such as " + other() + " are down.";
      case Reason::finish_group: return side() + " must first place the rest of " + group() + ".";
      case Reason::over_count: return over_count();
      case Reason::already_moved: return subject() + " has already moved in this step.";

      case Reason::too_costly:
        return subject() + " costs " + std::to_string(refusal_.amount) + ", and " + side() +
               " has " + std::to_string(refusal_.limit) + " left this round.";
      case Reason::no_defences: return no_defences();
      case Reason::must_place: return must_place();

      case Reason::off_table: return off_table();
      case Reason::wrong_half:
        return "The card goes on the half of " + scenario_.armies[defender_of_next(state_)].name +
               ", and that point is " + amount() + " over the mid line.";
      case Reason::too_far:
        return subject() + " would move " + amount() + ", and may move " + limit() + " at most.";
      case Reason::bad_ground: return bad_ground();
      case Reason::overlap: return overlap();
      case Reason::not_inside:
        return subject() + " can dig in only wholly inside works that " + side() + " has laid.";
      case Reason::not_in_cover:
        return subject() + " can hide only in woods, a village or a manor, or within " + amount() +
               " behind something higher.";

      case Reason::wrong_site: return wrong_site();
      case Reason::sites_remain:
        return "A card may go in the open only when no site is left, and " +
               in_quotes(word(static_cast<Site>(refusal_.amount))) + " still is.";
      case Reason::near_objective:
        return "The card is " + amount() + " from objective " + std::to_string(refusal_.limit) +
               "; cards must be " + scenario_.table.in_words(scenario_.objectives.card_length) +
               " apart.";

      case Reason::not_on_table: return subject() + " is not on the table.";
      case Reason::in_blind: return subject() + " is in " + other() + ": name the blind instead.";
      case Reason::immobile:
        return subject() + (under("O2") ? " stands on an objective card, and" : "") +
               " may never move.";
      case Reason::already_held:
        return scenario_.armies[std::get<Capture>(action_).by].name +
               " already holds that objective.";
      case Reason::not_waiting:
        return subject() + " is not a reserve that is waiting to be " +
               (under("R6") ? "released." : "called.");
      case Reason::card_not_in_deck:
        return std::string(name_of(std::get<GiveCard>(action_).card)) + " is not in the deck.";
      case Reason::impossible_roll: return impossible_roll();
      case Reason::no_room: return no_room();
      case Reason::cannot_undo: return cannot_undo(static_cast<UndoBar>(refusal_.amount));

      case Reason::unknown_way:
      case Reason::wrong_way:
      case Reason::over_limit:
      case Reason::wrong_note:
      case Reason::cannot_join:
      case Reason::cannot_embark:
      case Reason::entry_due:
      case Reason::wrong_player: return explain_orders(state_, side_, refusal_);
      case Reason::in_transport:
        return subject() + " is in " + other() +
               ", and may leave it only in the battle, on the table.";
      case Reason::with_host:
        return subject() + " has joined " + other() + ": name that unit instead.";
      case Reason::wrong_models: return wrong_models();
      case Reason::incoherent: return explain_formation(scenario_.table, subject(), refusal_);
      case Reason::unknown_piece:
        if (refusal_.amount > 1)
          return R"(Both sides have a piece of that name, so say which "side" is meant.)";
        return verb_of(action_) == Verb::lay ? "There is no such piece."
                                             : "No such piece is on the table.";
      case Reason::none_left: return side() + " has no " + subject() + " to lay in this step.";
      case Reason::still_in_play:
        return subject() +
               " is still in play; only a unit that has been removed, lost or set aside can be "
               "returned.";
      case Reason::cannot_arrive: return explain_arrival(state_, side_, subject(), refusal_);

      // Only clauses give these, and have their own words for them.
      case Reason::far_from_mid_line:
      case Reason::outside_zone:
      case Reason::flank_zone:
      case Reason::off_edge:
      case Reason::far_from_entry:
      case Reason::out_of_cohesion:
      case Reason::near_enemy:
      case Reason::not_eligible:
      case Reason::not_outside:
      case Reason::too_near:
      case Reason::in_sight: break;
    }
    return subject() + " may not go there.";
  }

 private:
  [[nodiscard]] std::string subject() const { return std::visit(SubjectName{scenario_}, action_); }
  [[nodiscard]] const std::string& side() const { return scenario_.armies[side_].name; }
  [[nodiscard]] const std::string& other_side() const {
    return scenario_.armies[refusal_.side].name;
  }
  [[nodiscard]] std::string other() const {
    const std::string name = name_of(scenario_, refusal_.piece);
    return refusal_.side == side_ ? name : name + " (" + other_side() + ")";
  }
  [[nodiscard]] const std::string& group() const { return scenario_.groups[refusal_.group].name; }
  [[nodiscard]] std::string amount() const { return scenario_.table.in_words(refusal_.amount); }
  [[nodiscard]] std::string limit() const { return scenario_.table.in_words(refusal_.limit); }
  [[nodiscard]] std::string counted_in() const {
    return " " + text(scenario_.armies[side_].holding.count_by);
  }
  [[nodiscard]] bool under(std::string_view rule) const { return rule == refusal_.rule; }

  [[nodiscard]] std::string clauses_complaint() const {
    const Posed posed = posed_by(state_, action_);
    return complaint(state_, posed.subject, posed.bases(), refusal_);
  }

  // With nothing else named, it is two of its own models.
  [[nodiscard]] std::string overlap() const {
    if (refusal_.piece.unit || refusal_.piece.is_blind())
      return subject() + " overlaps " + other() + ".";
    return "Models " + std::to_string(refusal_.amount) + " and " + std::to_string(refusal_.limit) +
           " of " + subject() + " overlap (counting from 0).";
  }

  // The limit is how many models it has; with none, the action's point disagrees with them.
  [[nodiscard]] std::string wrong_models() const {
    if (refusal_.limit == 0) {
      return "The points in \"models\" put " + subject() + " elsewhere than " +
             in_quotes(verb_of(action_) == Verb::move ? "to" : "at") +
             " does. Move both together, or leave one of them out.";
    }
    const std::string has = subject() + " has " + std::to_string(refusal_.limit) +
                            (refusal_.limit == 1 ? " model" : " models");
    if (verb_of(action_) == Verb::remove)
      return has + ", numbered from 0, so there is no model " + std::to_string(refusal_.amount) +
             ".";
    return has + ", and needs a point for each, not " + std::to_string(refusal_.amount) + ".";
  }

  [[nodiscard]] std::string wrong_actor() const {
    if (is_the_umpires(verb_of(action_)))
      return "Only the umpire may " + in_quotes(word(verb_of(action_))) + ".";
    return "Only " + side() + " or the umpire may act for " + side() + ".";
  }

  [[nodiscard]] std::string not_your_turn() const {
    const Verb verb = verb_of(action_);
    if (is_the_umpires(verb)) {
      return "No " + text(verb) + " is being asked for" +
             (state_.real_cards ? "." : ": this game draws and rolls from its seed.");
    }
    if (verb == Verb::release) return "No die has released a group of " + side() + ".";
    // What another is being asked is his own affair, so it is never said.
    const auto due = decision_due(state_, side_);
    std::string now = "the game is waiting for someone else";
    if (due) now = "it is to " + in_quotes(word(*due));
    if (state_.in_battle()) now = "the set-up is over";
    return side() + " cannot " + in_quotes(word(verb)) + " now: " + now + ".";
  }

  [[nodiscard]] std::string wrong_phase() const {
    if (verb_of(action_) == Verb::set_aside)
      return "Nothing can be set aside before placing begins.";
    return in_quotes(word(verb_of(action_))) + " must wait until the set-up is over.";
  }

  [[nodiscard]] std::string wrong_edge() const {
    std::vector<std::string> edges;
    for (const Edge edge : under("G1") ? scenario_.table.edges() : *state_.due.edges)
      edges.push_back(text(edge));
    if (under("G1")) return "This table is played from the " + listed(edges, "and") + " edges.";
    return side() + " may take only the " + listed(edges, "or") + " edge.";
  }

  [[nodiscard]] std::string wrong_choice() const {
    if (verb_of(action_) == Verb::place)
      return R"(This step does not put whole groups down, so leave "whole" out.)";
    std::vector<std::string> choices;
    for (const std::string& choice : *state_.due.choices) choices.push_back(in_quotes(choice));
    return side() + " must choose " + listed(choices, "or") + ".";
  }

  [[nodiscard]] std::string not_ready() const {
    if (const auto ready = state_.groups[refusal_.group].ready_turn) {
      return subject() + " is in reserve until turn " + std::to_string(*ready) + ".";
    }
    return subject() + " is in reserve, and is not ready to come on.";
  }

  [[nodiscard]] std::string out_of_play() const {
    const auto status = static_cast<Status>(refusal_.amount);
    if (status == Status::absent) return subject() + " is not in this game.";
    return subject() + " has been " + (status == Status::set_aside ? "set aside" : text(status)) +
           ".";
  }

  [[nodiscard]] std::string mode_not_allowed() const {
    if (const Choice choice = std::get<Place>(action_).choice;
        modes_for(state_, choice) != nullptr) {
      return (state_.in_battle() ? "Its way" : "This step") +
             std::string(" does not allow that: ") + subject() + " may not be " +
             std::string(in_words(choice.mode)) + ".";
    }
    if (under("Z6")) return "Reserves come on in the open, or as one blind.";
    if (under("H2")) return "The mission does not let " + side() + " hide units.";
    if (under("H3")) {
      return refusal_.amount != 0
                 ? subject() + " cannot dig in: cavalry and artillery have no works."
                 : "The mission gives " + side() + " no defences.";
    }
    return refusal_.amount == 0 ? "The mission does not let " + side() + " use blinds."
                                : "Units from a lifted blind are placed in the open.";
  }

  [[nodiscard]] std::string split_group() const {
    if (refusal_.group)
      return "Some of " + group() + " is already down, so it cannot go down whole.";
    return subject() + " must take the whole group, but " +
           (refusal_.amount != 0 ? "some of it has already been placed."
                                 : "its static and active units go down at different times.");
  }

  [[nodiscard]] std::string over_count() const {
    if (refusal_.limit == 0) return side() + " has placed all the units that this step allows.";
    return subject() + " holds " + std::to_string(refusal_.amount) +
           " units, and this step allows only " + std::to_string(refusal_.limit) + " more.";
  }

  [[nodiscard]] std::string no_defences() const {
    if (state_.unit(std::get<Place>(action_).choice.unit).unit_class == UnitClass::vehicle) {
      return "There is no revetment left for " + subject() + ".";
    }
    return subject() + " needs " + amount() + " of trench, and " + limit() + " is left.";
  }

  [[nodiscard]] std::string must_place() const {
    if (state_.due.decision[side_] == Verb::lay) return side() + " still has pieces to lay.";
    if (!state_.sides[side_].budget) return side() + " still has units to place.";
    if (refusal_.limit == 0) return side() + " must place an active unit before it ends its round.";
    return side() + " must spend while it can, and has " + std::to_string(refusal_.amount) +
           " points left.";
  }

  [[nodiscard]] std::string off_table() const {
    if (refusal_.amount > kFarthest / 2) return subject() + " is far off the table.";
    return subject() + " is off the table by " + amount() + ".";
  }

  [[nodiscard]] std::string bad_ground() const {
    const bool card = verb_of(action_) == Verb::place_objective || verb_of(action_) == Verb::lay;
    return subject() + (card ? " may not lie in " : " overlaps ") + name_of(*refusal_.feature) +
           ".";
  }

  [[nodiscard]] std::string wrong_site() const {
    const std::string& defender = scenario_.armies[defender_of_next(state_)].name;
    switch (std::get<PlaceObjective>(action_).site) {
      case Site::village: return "That point is not in a village or a manor.";
      case Site::hill: return "That point is not on a hill.";
      case Site::line:
        return "That point is more than a card length, " +
               scenario_.table.in_words(scenario_.objectives.card_length) +
               (scenario_.objectives.line_from_centre ? ", from the centre of the table."
                                                      : ", from the mid line.");
      case Site::battery: return "The unit must be artillery of " + defender + ", in plain view.";
      case Site::fixed: return R"(Only the scenario's own markers have the site "fixed".)";
      default: break;
    }
    const std::optional<Side> of = std::get<PlaceObjective>(action_).of;
    if (of && of != defender_of_next(state_) && !scenario_.objectives.either_guard)
      return "The card may go only under the commander of " + defender + ".";
    return (of ? scenario_.armies[*of].name : defender) + " has no commander in plain view.";
  }

  [[nodiscard]] std::string impossible_roll() const {
    const auto due = roll_due(state_);
    const std::string dice = due ? due->dice->name() : "die";
    if (refusal_.limit == 0)
      return "A " + dice + " cannot roll " + std::to_string(refusal_.amount) + ".";
    return "Roll " + dice +
           (refusal_.limit == 1
                ? " once, and give its total."
                : " " + std::to_string(refusal_.limit) + " times, and give each total.");
  }

  // The limit says whether the rule is a step's name. With no unit, the amount is a piece's index.
  [[nodiscard]] std::string no_room() const {
    if (!refusal_.piece.unit) {
      return other_side() + " finds no room for " +
             scenario_.layables[LayableId{static_cast<int>(refusal_.amount)}].name +
             " where the step " + in_quotes(refusal_.rule) +
             R"( lets it go. The umpire can say "done" for that side.)";
    }
    const std::string rule = refusal_.limit != 0 ? "the step " + in_quotes(refusal_.rule)
                                                 : std::string("rule ") + refusal_.rule;
    const Where* where = refusal_.limit != 0 ? state_.due.where : nullptr;
    const std::string wanted = where != nullptr && !where->clauses.empty()
                                   ? " It must be " + embattle::words(scenario_, *where) + "."
                                   : "";
    return "There is no room for " + name_of(scenario_, refusal_.piece) + " (" + other_side() +
           "): wherever " + rule + " lets it go, if anywhere, it would overlap " +
           (refusal_.feature != nullptr ? name_of(*refusal_.feature) + ", " : "") +
           "another base or a boundary." + wanted + " The umpire can set it aside.";
  }

  const State& state_;
  const Scenario& scenario_;
  const Action& action_;
  const Refusal& refusal_;
  Side side_;
};

}  // namespace

std::string explain(const State& state, const Action& action, const Refusal& refusal) {
  return Explanation(state, action, refusal).words();
}

std::string explain(const State& state, Side side, const Refusal& refusal) {
  if (refusal.reason == Reason::wrong_actor) return "Only a side or the umpire may do that.";
  return explain(state, Orders{side, std::nullopt, std::nullopt}, refusal);
}

}  // namespace embattle
