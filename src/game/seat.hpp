// A side's view, with the questions that a player may put to the rules before he acts.
#pragma once

#include "game/view.hpp"
#include "rules/concealment.hpp"
#include "rules/kernel.hpp"
#include "rules/placement.hpp"
#include "rules/reserve.hpp"
#include "rules/sites.hpp"
#include "rules/steps/lay.hpp"
#include "rules/steps/move.hpp"
#include "rules/steps/orders.hpp"
#include "state/attachments.hpp"
#include "state/ground.hpp"
#include "state/sight.hpp"
#include "where/contours.hpp"

namespace embattle {

class Seat : public View {
 public:
  Seat(const State& state, Side side) : View(state, viewer_of(side)), side_(side) {}

  [[nodiscard]] Side side() const { return side_; }
  [[nodiscard]] const Army& own_army() const { return state().army(side_); }
  [[nodiscard]] const SideState& own() const { return state().sides[side_]; }
  // These take the side's own ids.
  [[nodiscard]] const Unit& own_unit(UnitId id) const { return state().unit(id); }
  [[nodiscard]] const UnitState& own_state(UnitId id) const { return state().units[id]; }
  [[nodiscard]] const Squad* own_squad(UnitId id) const { return state().squad(id); }
  [[nodiscard]] const Way& own_way(GroupId id) const { return state().way_of(id); }
  [[nodiscard]] const Way& way(WayId id) const { return state().scenario->ways[id]; }
  // Its orders may have more to say than Z5 and Z8 ask.
  [[nodiscard]] bool may_assign() const { return embattle::may_assign(state(), side_); }
  [[nodiscard]] const Layable& layable(PieceCopy copy) const {
    return state().scenario->layables[copy.piece];
  }
  [[nodiscard]] Length pace_of(UnitId own) const { return embattle::pace_of(state(), own); }
  [[nodiscard]] const Group& own_group(GroupId id) const { return state().group(id); }
  [[nodiscard]] const GroupState& own_state(GroupId id) const { return state().groups[id]; }

  [[nodiscard]] std::optional<Verb> decision() const { return decision_due(state(), side_); }
  [[nodiscard]] Objection check(const Action& own_action) const {
    return check_action(state(), own_action);
  }
  // How far the game has come, as this side counts it. It differs at each of its decisions.
  [[nodiscard]] std::uint64_t progress() const;

  // These concern a decision of the set-up that is due from this side.
  [[nodiscard]] const Step& step() const { return state().step(); }
  [[nodiscard]] const Due& terms() const { return state().due; }

  [[nodiscard]] Points weight_of(GroupId own_group) const {
    return embattle::weight_of(state(), own_group);
  }
  [[nodiscard]] std::vector<GroupId> optional_groups() const {
    return embattle::optional_groups(state(), side_);
  }
  [[nodiscard]] std::vector<GroupId> left_over(const std::vector<GroupId>& optional) const {
    return embattle::left_over(state(), side_, optional);
  }
  [[nodiscard]] Points spare_weight() const { return embattle::spare_weight(state(), side_); }

  // Only in a card round.
  [[nodiscard]] std::optional<int> budget() const { return own().budget; }
  [[nodiscard]] Facing facing() const { return facing_the_enemy(state(), side_); }
  [[nodiscard]] const Base& base_of(Choice choice) const { return state().base_of(choice); }
  [[nodiscard]] GroupId group_of(Choice choice) const {
    return embattle::group_of(state(), choice);
  }
  void list_choices(std::vector<Choice>& choices) const {
    embattle::list_choices(state(), side_, choices);
  }
  [[nodiscard]] const UnitSet& allowed_units() const {
    return embattle::allowed_units(state(), side_);
  }
  [[nodiscard]] Objection check(Choice choice) const {
    return check_choice(state(), side_, choice);
  }
  // These take a legal choice.
  [[nodiscard]] const Where& where_for(Choice choice) const {
    return embattle::where_for(state(), choice);
  }
  [[nodiscard]] Objection check(Choice choice, const Pose& pose) const {
    return check_position(state(), side_, choice, pose);
  }
  [[nodiscard]] bool fits(Choice choice, const Pose& pose) const { return !check(choice, pose); }
  [[nodiscard]] std::array<Box, 2> bounds(Choice choice, Facing facing) const {
    return placing_bounds(state(), side_, choice, facing);
  }
  // For the first of a unit's models, as many as there are points.
  [[nodiscard]] Objection check(Choice choice, const std::vector<Point>& models,
                                Facing facing) const {
    return check_position(state(), side_, choice, Stance{{middle_of(models), facing}, models});
  }
  // For one of its models.
  [[nodiscard]] Bounds bounds(Choice choice, const Base& model, Facing facing) const {
    return placing_bounds(state(), side_, choice, Reach(reach_of(model, facing)));
  }
  template <typename Visit>
  void visible_near(Box box, Visit visit) const {
    state().occupancy.near(box, [&](const Occupant& occupant) {
      if (is_visible_to(state(), side_, occupant)) visit(occupant);
    });
  }

  // These concern a move that is due from the side in a step.
  [[nodiscard]] std::vector<UnitOrBlind> movers() const { return list_movers(state(), side_); }
  [[nodiscard]] const Pose& pose_of(UnitOrBlind mover) const {
    return state().pose_of(side_, mover);
  }
  [[nodiscard]] std::optional<Length> allowance(UnitOrBlind mover) const {
    return move_allowance(state(), side_, mover);
  }
  [[nodiscard]] Bounds bounds(UnitOrBlind mover) const {
    return moving_bounds(state(), side_, mover, pose_of(mover).facing);
  }

  // These concern a piece that the side is to lay.
  [[nodiscard]] std::vector<PieceCopy> copies() const { return list_copies(state(), side_); }
  [[nodiscard]] Bounds bounds(PieceCopy copy, Facing facing) const {
    return laying_bounds(state(), side_, copy, facing);
  }

  [[nodiscard]] bool in_sight(Point a, Point b) const {
    return embattle::in_sight(state().ground(), a, b);
  }
  [[nodiscard]] bool hides_a_unit(Point at) const {
    return embattle::hides_a_unit(state(), side_, at);
  }

  // These concern the objective card that the side is placing.
  [[nodiscard]] KnownObjective in_hand() const { return known(state().in_hand); }
  [[nodiscard]] std::vector<Site> sites() const { return legal_sites(state()); }
  [[nodiscard]] std::vector<UnitId> batteries() const { return legal_batteries(state()); }
  [[nodiscard]] std::vector<Box> bounds(Site site) const { return site_bounds(state(), site); }
  [[nodiscard]] std::optional<PlaceObjective> any_placement(Site site) const {
    return embattle::any_placement(state(), site);
  }
  // The action must be legal.
  [[nodiscard]] Point point_of(const PlaceObjective& action) const {
    return embattle::point_of(state(), action);
  }
  [[nodiscard]] bool suits(const PlaceObjective& action) const {
    return !check_site(state(), action);
  }

 private:
  friend class Drag;
  friend class TrialTable;
  friend class OrdersDraft;
  friend class ImaginedGames;
  Side side_;
};

// A scratch table on which a side tries out placements. No unseen enemy stands on it.
class TrialTable {
 public:
  explicit TrialTable(const Seat& seat);

  [[nodiscard]] Seat seat() const { return {state_, side_}; }
  // The placement must be legal.
  void place(const Place& action) { apply(state_, action, {}); }

 private:
  State state_;
  Side side_;
};

}  // namespace embattle
