// Giving an action or an event the ids that its units and groups have in another scenario.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "state/event.hpp"

namespace embattle {

// Where the second side's ids begin. They move up when the first side gains a unit or a group, and
// no others ever move.
struct Numbering {
  int unit = 0;
  int group = 0;
};

inline Numbering numbering_of(const Scenario& scenario) {
  const Army& second = scenario.armies[Side::second];
  return {second.units.first, second.groups.first};
}

struct Renumbering {
  Numbering from;
  Numbering to;

  UnitId operator()(UnitId id) const {
    return id.index < from.unit ? id : UnitId{id.index + to.unit - from.unit};
  }
  GroupId operator()(GroupId id) const {
    return id.index < from.group ? id : GroupId{id.index + to.group - from.group};
  }
};

// `Map` gives a UnitId for a UnitId and a GroupId for a GroupId. Every kind of action and event is
// listed, so that a new one does not compile until it is.
template <typename Map>
class Translator {
 public:
  explicit Translator(const Map& map) : map_(map) {}

  template <typename Body>
  void operator()(Body& body) const {
    if constexpr (is_among<Body, PlaceObjective, SetAside, RemoveModels, ReturnToReserve,
                           events::Objective, events::SetAside, events::ModelsRemoved>()) {
      change(body.unit);
    } else if constexpr (is_among<Body, Release, Call, events::Road, events::Arrive, events::Roll,
                                  events::Call, events::Lost, events::Tagged, events::Held,
                                  events::NoteShown>()) {
      change(body.group);
    } else if constexpr (is_among<Body, Move, Fire, Spot, Remove, events::Reveal, events::Move,
                                  events::Remove>()) {
      change(body.piece.unit);
    } else {
      static_assert(
          is_among<Body, ChooseEdge, Choose, Lay, Done, NextTurn, SpotLaid, RemoveLaid, Capture,
                   GiveCard, GiveRoll, AddUnit, AddFeature, events::Draw, events::Reshuffle,
                   events::Turn, events::Done, events::Edges, events::Round, events::RollOff,
                   events::FlankShown, events::Roles, events::OptionSet, events::Count,
                   events::PieceTagged, events::PieceEvent, events::FeatureAdded>());
    }
  }
  void operator()(Orders& a) const { change_all(a.reserves, a.assignments); }
  void operator()(Place& a) const { change_all(a.choice.unit, a.choice.group); }
  void operator()(events::Place& e) const { change_all(e.piece.unit, e.contents); }
  void operator()(events::Capture& e) const { change_all(e.restore_units, e.loss_units); }
  void operator()(events::Blocked& e) const { change_all(e.piece.unit, e.by); }
  void operator()(events::Orders& e) const { change_all(e.reserves, e.assignments); }
  void operator()(events::ReservesShown& e) const { change_all(e.groups, e.assignments); }
  void operator()(events::UnitAdded& e) const { change_all(e.unit, e.group); }

 private:
  template <typename Body, typename... Bodies>
  static constexpr bool is_among() {
    return (std::is_same_v<Body, Bodies> || ...);
  }

  template <typename... Parts>
  void change_all(Parts&... parts) const {
    (change(parts), ...);
  }
  void change(UnitId& id) const { id = map_(id); }
  void change(GroupId& id) const { id = map_(id); }
  void change(events::Mention& mention) const { change(mention.unit); }
  void change(Assignments& given) const {
    for (auto& pair : given.joins) change_all(pair.first, pair.second);
    for (auto& pair : given.embarks) change_all(pair.first, pair.second);
    for (auto& pair : given.ways) change(pair.first);
    for (auto& pair : given.notes) change(pair.first);
  }
  template <typename T>
  void change(std::optional<T>& value) const {
    if (value) change(*value);
  }
  template <typename T>
  void change(std::vector<T>& values) const {
    for (T& value : values) change(value);
  }

  const Map& map_;
};

template <typename Map>
Action translated(Action action, const Map& map) {
  std::visit(Translator<Map>(map), action);
  return action;
}

template <typename Map>
Event translated(Event event, const Map& map) {
  std::visit(Translator<Map>(map), event.body);
  return event;
}

}  // namespace embattle
