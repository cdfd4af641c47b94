#include "game/wording.hpp"

#include "game/undo.hpp"
#include "game/view.hpp"
#include "rules/kernel.hpp"
#include "rules/sites.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

template <typename Enum>
std::string text(Enum value) {
  return std::string(word(value));
}

using embattle::name_of;

std::string name_of(const Scenario& scenario, Piece piece) {
  return piece.is_blind() ? blind_name(piece.blind) : scenario.units[piece.unit].name;
}

// What the action is about. It is asked for only once the action's ids have passed their checks.
struct Subject {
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
  std::string operator()(const Release& action) const { return scenario.groups[action.group].name; }
  std::string operator()(const Call& action) const { return scenario.groups[action.group].name; }
  template <typename Other>
  std::string operator()(const Other& /*action*/) const {
    return "The card";
  }
};

class Explanation {
 public:
  Explanation(const State& state, const Action& action, const Refusal& refusal)
      : state_(state),
        scenario_(*state.scenario),
        action_(action),
        refusal_(refusal),
        side_(side_of(action).value_or(Side::first)) {}

  [[nodiscard]] std::string words() const {
    if (refusal_.reason <= Reason::wrong_edge) return about_turn();
    if (refusal_.reason <= Reason::no_flank) return explain(scenario_, side_, refusal_);
    if (refusal_.reason <= Reason::must_place) return about_choice();
    if (refusal_.reason <= Reason::not_in_cover) return about_position();
    return about_the_rest();
  }

 private:
  [[nodiscard]] std::string subject() const { return std::visit(Subject{scenario_}, action_); }
  [[nodiscard]] const std::string& side() const { return scenario_.armies[side_].name; }
  [[nodiscard]] const std::string& other_side() const {
    return scenario_.armies[refusal_.side].name;
  }
  [[nodiscard]] std::string other() const {
    const std::string name = name_of(scenario_, refusal_.piece);
    return refusal_.side == side_ ? name : name + " (" + other_side() + ")";
  }
  [[nodiscard]] std::string amount() const { return scenario_.table.in_words(refusal_.amount); }
  [[nodiscard]] std::string limit() const { return scenario_.table.in_words(refusal_.limit); }
  [[nodiscard]] bool under(std::string_view rule) const { return rule == refusal_.rule; }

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

  [[nodiscard]] std::string about_turn() const {
    switch (refusal_.reason) {
      case Reason::wrong_actor:
        return is_the_umpires(verb_of(action_))
                   ? "Only the umpire may " + in_quotes(word(verb_of(action_))) + "."
                   : "Only " + side() + " or the umpire may act for " + side() + ".";
      case Reason::not_your_turn: return not_your_turn();
      case Reason::wrong_phase:
        return verb_of(action_) == Verb::set_aside
                   ? "Nothing can be set aside before placing begins."
                   : in_quotes(word(verb_of(action_))) + " must wait until the set-up is over.";
      case Reason::chance_due: return "The game is waiting for a card or a roll.";
      case Reason::release_due: return other_side() + " must first say which group is released.";
      case Reason::blind_lifted:
        return other_side() + " must first place " + name_of(scenario_, refusal_.piece) +
               ", from its lifted blind.";
      case Reason::last_turn:
        return "A game lasts " + std::to_string(kLastTurn) + " turns at most.";
      case Reason::unknown_unit: return side() + " has no such unit.";
      case Reason::unknown_group: return side() + " has no such group.";
      case Reason::unknown_blind: return side() + " has placed no such blind.";
      case Reason::unknown_objective: return "There is no objective with that number.";
      default:
        return "This table is played from the " + text(scenario_.table.edges()[0]) + " and " +
               text(scenario_.table.edges()[1]) + " edges.";
    }
  }

  [[nodiscard]] std::string mode_not_allowed() const {
    if (under("Z6")) return "Reserves come on in the open, or as one blind.";
    if (under("H2")) return "The mission does not let " + side() + " hide units.";
    if (under("H3")) {
      return scenario_.armies[side_].defences.any()
                 ? subject() + " cannot dig in: cavalry and artillery have no works."
                 : "The mission gives " + side() + " no defences.";
    }
    return refusal_.amount == 0 ? "The mission does not let " + side() + " use blinds."
                                : "Units from a lifted blind are placed in the open.";
  }

  [[nodiscard]] std::string must_place() const {
    if (under("Z4")) return side() + " still has units to place.";
    if (!state_.sides[side_].placed_this_round) {
      return side() + " must place an active unit before it ends its round.";
    }
    return side() + " must spend while it can, and has " + std::to_string(refusal_.amount) +
           " points left.";
  }

  [[nodiscard]] std::string about_choice() const {
    switch (refusal_.reason) {
      case Reason::already_placed: return subject() + " is already on the table.";
      case Reason::not_ready:
        if (const auto ready = state_.groups[refusal_.group].ready_turn) {
          return subject() + " is in reserve until turn " + std::to_string(*ready) + ".";
        }
        return subject() + " is in reserve, and is not ready to come on.";
      case Reason::out_of_play:
        if (static_cast<Status>(refusal_.amount) == Status::set_aside)
          return subject() + " has been set aside.";
        return subject() + " has been " + text(static_cast<Status>(refusal_.amount)) + ".";
      case Reason::mode_not_allowed: return mode_not_allowed();
      case Reason::split_group:
        return subject() + " must take the whole group, but " +
               (refusal_.amount != 0 ? "some of it has already been placed."
                                     : "its static and active units go down at different times.");
      case Reason::no_dummies: return side() + " has no dummies left.";
      case Reason::statics_first: return side() + " must place its static units first.";
      case Reason::commander_first:
        return "The first active unit must be the commander, " +
               scenario_.units[scenario_.armies[side_].commander].name + ".";
      case Reason::too_costly:
        return subject() + " costs " + std::to_string(refusal_.amount) + ", and " + side() +
               " has " + std::to_string(refusal_.limit) + " left this round.";
      case Reason::no_defences:
        if (state_.unit(std::get<Place>(action_).choice.unit).unit_class == UnitClass::vehicle) {
          return "There is no revetment left for " + subject() + ".";
        }
        return subject() + " needs " + amount() + " of trench, and " + limit() + " is left.";
      default: return must_place();
    }
  }

  [[nodiscard]] std::string about_position() const {
    const bool card = verb_of(action_) == Verb::place_objective;
    switch (refusal_.reason) {
      case Reason::off_table:
        if (refusal_.amount > kFarthest / 2) return subject() + " is far off the table.";
        return subject() + " is off the table by " + amount() + ".";
      case Reason::wrong_half:
        if (!card) return subject() + " crosses the mid line by " + amount() + ".";
        return "The card goes on the half of " + scenario_.armies[defender_of_next(state_)].name +
               ", and that point is " + amount() + " over the mid line.";
      case Reason::far_from_mid_line:
        return subject() + " is " + amount() + " from the " +
               (scenario_.deployment.marshaling.guard_range == GuardRange::line
                    ? "mid line"
                    : "centre of the table") +
               "; a commander must be within its move, " + limit() + ".";
      case Reason::outside_zone: return subject() + " is not wholly in the zone of " + side() + ".";
      case Reason::flank_zone: return subject() + " reaches " + amount() + " into a flank zone.";
      case Reason::off_edge:
        return subject() + " is " + amount() + " from the " +
               text(static_cast<Edge>(refusal_.limit)) + " edge, and must touch it" +
               or_else_touch() + ".";
      case Reason::far_from_entry:
        return subject() + " is " + amount() + " from " +
               scenario_.armies[side_].reserves.roads->name(state_.groups[refusal_.group].place) +
               ", and must be within its move, " + limit() + ".";
      case Reason::out_of_cohesion:
        return subject() + " must be within " + limit() + " of " +
               (refusal_.group ? "where its group entered; it is " + amount() + " away."
                               : "where " + other() + " stood.");
      case Reason::near_enemy:
        return subject() + " must be more than " + limit() + " from " + other() + ".";
      case Reason::bad_ground:
        return subject() + (card ? " may not lie in " : " overlaps ") + name_of(*refusal_.feature) +
               ".";
      case Reason::overlap: return subject() + " overlaps " + other() + ".";
      default:
        return subject() + " can hide only in woods, a village or a manor, or within " + amount() +
               " behind something higher.";
    }
  }

  [[nodiscard]] std::string or_else_touch() const {
    if (refusal_.group) {
      return " or stand within " + scenario_.table.in_words(scenario_.table.mils(500)) +
             " of its own group";
    }
    const SideState& own = state_.sides[side_];
    return own.flank_note ? " or the " + text(flank_of(own.edge, *own.flank_note)) + " edge" : "";
  }

  [[nodiscard]] std::string wrong_site() const {
    const std::string& defender = scenario_.armies[defender_of_next(state_)].name;
    switch (std::get<PlaceObjective>(action_).site) {
      case Site::village: return "That point is not in a village or a manor.";
      case Site::hill: return "That point is not on a hill.";
      case Site::line:
        return "That point is more than a card length, " +
               scenario_.table.in_words(scenario_.objectives.card_length) + ", from the mid line.";
      case Site::battery: return "The unit must be artillery of " + defender + ", in plain view.";
      case Site::fixed: return R"(Only the scenario's own markers have the site "fixed".)";
      default: return defender + " has no commander in plain view.";
    }
  }

  [[nodiscard]] std::string about_the_rest() const {
    switch (refusal_.reason) {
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
      case Reason::immobile: return subject() + " stands on an objective card, and may never move.";
      case Reason::already_held:
        return scenario_.armies[std::get<Capture>(action_).by].name +
               " already holds that objective.";
      case Reason::not_waiting:
        return subject() + " is not a reserve that is waiting to be " +
               (under("R6") ? "released." : "called.");
      case Reason::card_not_in_deck:
        return std::string(name_of(std::get<GiveCard>(action_).card)) + " is not in the deck.";
      default: return impossible_roll();
    }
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

  const State& state_;
  const Scenario& scenario_;
  const Action& action_;
  const Refusal& refusal_;
  Side side_;
};

std::string cannot_undo(UndoBar why) {
  switch (why) {
    case UndoBar::nothing_done: return "There is nothing to undo.";
    case UndoBar::not_waiting: return "The turn has passed on; only the umpire can undo that now.";
    case UndoBar::something_followed: break;
  }
  return "A card, a roll, a reveal or another action has followed; only the umpire can undo now.";
}

}  // namespace

std::string explain(const State& state, const Action& action, const Refusal& refusal) {
  return Explanation(state, action, refusal).words();
}

std::string explain(const Scenario& scenario, Side side, const Refusal& refusal) {
  const Army& army = scenario.armies[side];
  const std::string measure = " " + text(army.reserves.count_by);
  switch (refusal.reason) {
    case Reason::unknown_group: return army.name + " has no such group.";
    case Reason::must_deploy:
      return scenario.groups[refusal.group].name +
             " is always on the table, for its commander, static unit or fixed position.";
    case Reason::over_ceiling:
      return "That leaves " + decimal(refusal.amount, 3) + measure +
             " on the table, and the mission allows " + decimal(refusal.limit, 3) + ".";
    case Reason::group_fits:
      return scenario.groups[refusal.group].name + " would still fit on the table, where " +
             decimal(refusal.amount, 3) + " of " + decimal(refusal.limit, 3) + measure +
             " are used.";
    case Reason::no_flank: return "The mission gives " + army.name + " no flank entry.";
    case Reason::no_room:
      return "There is no room for " + name_of(scenario, refusal.piece) + " (" + army.name +
             "): wherever rule " + refusal.rule + " lets it go, it would overlap " +
             (refusal.feature != nullptr ? name_of(*refusal.feature) + ", " : "") +
             "another base or a boundary. The umpire can set it aside.";
    case Reason::cannot_undo: return cannot_undo(static_cast<UndoBar>(refusal.amount));
    default: return "Only a side or the umpire may do that.";
  }
}

}  // namespace embattle
