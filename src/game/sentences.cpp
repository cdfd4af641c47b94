#include "game/sentences.hpp"

#include <cmath>
#include <map>

#include "model/names.hpp"
#include "model/quantities.hpp"
#include "text/text.hpp"

namespace embattle {
namespace {

// The events that share a sentence. They are of one kind.
using Passage = std::vector<const Event*>;

// As a host would print the event's own number, which as a double may lie just off a half.
std::string to_a_tenth(Length length) {
  constexpr Length kTenth = kUnit / 10;
  const Length size = std::abs(length);
  Length tenths = (size + kTenth / 2) / kTenth;
  if (size % kTenth == kTenth / 2) {
    const double excess = std::fma(in_units(size), kUnit, -static_cast<double>(size));
    if (excess < 0 || (excess == 0 && tenths % 2 == 1)) --tenths;
  }
  return decimal(length < 0 ? -tenths : tenths, 1);
}

// A no-break space keeps its two halves on one line.
std::string position_in_words(Point at) {
  return "(" + to_a_tenth(at.x) + ",\xC2\xA0" + to_a_tenth(at.y) + ")";
}

template <typename List, typename Tell>
std::string all_told(const List& list, Tell tell) {
  std::vector<std::string> items;
  items.reserve(list.size());
  for (const auto& item : list) items.push_back(tell(item));
  return items.empty() ? "none" : listed(items, "and");
}

const char* approach_in_words(Approach approach) {
  switch (approach) {
    case Approach::edge: return "by its own edge";
    case Approach::left: return "by the left flank";
    case Approach::right: return "by the right flank";
    case Approach::anywhere: break;
  }
  return "anywhere clear of the enemy";
}

const char* cause_in_words(Cause cause) {
  switch (cause) {
    case Cause::fired: return "fires";
    case Cause::moved: return "moves";
    case Cause::spotted: return "is spotted";
    case Cause::blocked: break;
  }
  return "is run into";
}

// Each call is given the first event of the passage, and gives the sentence without its full stop.
class SentenceWriter {
 public:
  SentenceWriter(const Scenario& scenario, const Passage& passage)
      : scenario_(scenario), passage_(passage) {}

  std::string operator()(const events::Draw& /*first*/) const {
    const std::string drawn = all_told(passage_, [&](const Event* event) {
      const auto& e = std::get<events::Draw>(event->body);
      const std::string card =
          e.card ? std::string(name_of(*e.card)) + aside(scenario_.deck.values.of(*e.card))
                 : "an unseen card";
      return card + " by " + name(e.side);
    });
    const auto& won = std::get<events::Draw>(passage_.back()->body).won;
    return "Drawn: " + drawn + (won && is_written() ? "; " + victory(*won) : "");
  }
  std::string operator()(const events::Reshuffle& e) const {
    return "The " + std::to_string(e.cards) + " discards are shuffled in";
  }
  std::string operator()(const events::Turn& /*e*/) const { return {}; }
  std::string operator()(const events::Done& e) const { return about(e.side) + "done"; }
  std::string operator()(const events::Edges& e) const {
    return all_told(kSides, [&](Side side) { return name(side) + " " + text(e.edges[side]); }) +
           (e.chosen_by ? ", as chosen by " + name(*e.chosen_by) : "");
  }
  std::string operator()(const events::Round& e) const {
    const auto budget = [&](Side side) {
      return name(side) + " " + std::to_string(e.budget[side].value_or(0));
    };
    const Side second = enemy_of(e.first);
    return "Points to spend: " + budget(e.first) +
           (e.budget[second] ? ", then " + budget(second) : "");
  }
  std::string operator()(const events::Place& first) const {
    return about(first.side) + each<events::Place>("; ", [&](const events::Place& e) {
             std::string told = name(e.piece);
             if (e.contents) told += " (" + (*e.contents ? name(*e.contents) : "a dummy") + ")";
             told += " at " + position_in_words(e.pose.at);
             if (e.mode == Mode::hidden) told += ", hidden";
             if (e.mode == Mode::dug_in) told += ", dug in";
             return told;
           });
  }
  std::string operator()(const events::Objective& e) const {
    const std::string marker =
        e.marker < 0 ? "" : scenario_.objectives.markers[static_cast<std::size_t>(e.marker)].name;
    return "Objective " + std::to_string(e.number) + (marker.empty() ? "" : " (" + marker + ")") +
           (e.site == Site::fixed ? " is" : " goes") + (e.face_up ? "" : " face down") + site(e) +
           " at " + position_in_words(e.at) +
           (e.defender ? ", defended by " + name(*e.defender) : ", with no defender");
  }
  std::string operator()(const events::Road& first) const {
    return about(first.group) + " from " + town(first.way, first.origin) + " to " +
           each<events::Road>(
               ", then ", [&](const events::Road& e) { return town(e.way, e.to) + aside(e.roll); });
  }
  std::string operator()(const events::Arrive& e) const {
    const Way& way = scenario_.ways[e.way];
    if (e.ready <= e.turn &&
        (way.has_own_where || (way.entry_table && !way.entry_table->tags.empty())))
      return about(e.group) + " is ready to enter by " +
             in_quotes(entry_name(scenario_, way, e.entry));
    if (e.ready <= e.turn)
      return about(e.group) + " is ready to enter " +
             approach_in_words(static_cast<Approach>(e.entry));
    return about(e.group) + " reaches " + town(e.way, e.entry) + ", to march on in turn " +
           std::to_string(e.ready);
  }
  std::string operator()(const events::Capture& e) const {
    const auto among = [&](int number, const std::vector<events::Mention>& units) {
      return std::to_string(number) +
             " among: " + all_told(units, [&](events::Mention one) { return name(one.unit); });
    };
    return about(e.by) + "objective " + std::to_string(e.objective) + " (" +
           (e.card ? std::string(name_of(*e.card)) + ", " : "") + "worth " +
           std::to_string(e.value) + ") is taken. Restore " + among(e.restore, e.restore_units) +
           ". Lose " + among(e.losses, e.loss_units);
  }
  std::string operator()(const events::RollOff& e) const {
    const std::string rolls = all_told(kSides, [&](Side side) {
      const int added = e.added[side];
      std::string told = name(side) + " " + std::to_string(e.rolls[side]);
      if (added == 0) return told;
      return told + (added > 0 ? " + " : " - ") + std::to_string(std::abs(added)) + " = " +
             std::to_string(e.rolls[side] + added);
    });
    return "Roll-off: " + rolls + "; " + (e.won ? victory(*e.won) : "a tie");
  }
  std::string operator()(const events::Reveal& e) const {
    return about(e.side) + name(e.piece) + " " + cause_in_words(e.cause) +
           (e.piece.is_blind() ? " and is lifted at " : " and is revealed at ") +
           position_in_words(e.pose.at) + (e.work ? ", in a " + text(*e.work) : "");
  }
  std::string operator()(const events::Blocked& e) const {
    return about(e.side) + name(e.piece) + " is blocked by " + names(e.by);
  }
  std::string operator()(const events::Move& first) const {
    return name(first.side) + ", moving: " + each<events::Move>("; ", [&](const events::Move& e) {
             return name(e.piece) + " to " + position_in_words(e.pose.at);
           });
  }
  std::string operator()(const events::FlankShown& e) const {
    return about(e.side) + "the flank note is shown, and says " + text(e.flank);
  }
  std::string operator()(const events::Orders& e) const {
    const std::string flank = e.flank ? "; the flank note says " + text(*e.flank) : "";
    if (e.reserves.empty() && e.assignments.any())
      return about(e.side) + assigned(e.assignments).substr(2) + flank;
    return about(e.side) + "held in reserve, " + names(e.reserves) + flank +
           assigned(e.assignments);
  }
  std::string operator()(const events::Roll& e) const {
    const std::string rolls =
        " rolls " + all_told(e.values, [](int value) { return std::to_string(value); });
    if (e.purpose == RollFor::pool) {
      const Way& way = scenario_.ways[e.way];
      return about(e.side) + "the pool" + (way.is_usual ? "" : " of " + in_quotes(way.name)) +
             rolls + ", releasing " + (e.released > 0 ? std::to_string(e.released) : "none");
    }
    if (e.purpose == RollFor::entry) return about(e.group) + rolls + " for its entry";
    return about(e.group) + rolls + (e.released > 0 ? "" : ", and must wait");
  }
  std::string operator()(const events::Call& e) const {
    return about(e.group) + " is called for turn " + std::to_string(e.ready);
  }
  std::string operator()(const events::Lost& e) const {
    return about(e.group) + " is too late, and is lost";
  }
  std::string operator()(const events::SetAside& e) const {
    return about(scenario_.units[e.unit].side) + name(e.unit) + " is set aside";
  }
  std::string operator()(const events::Remove& e) const {
    return about(e.side) + name(e.piece) + " is removed";
  }
  std::string operator()(const events::Roles& e) const {
    return name(e.roles_given.side) + (e.chosen ? " chooses " : " takes ") + roles(e.roles_given);
  }
  std::string operator()(const events::OptionSet& e) const {
    const Option& option = scenario_.options[e.option];
    const std::string value = in_quotes(option.values[static_cast<std::size_t>(e.value)]);
    if (e.chosen_by) return name(*e.chosen_by) + " chooses " + value + " for " + option.name;
    if (!e.roll) return "The option " + option.name + " is set to " + value;
    return "The roll for " + option.name + " is " + std::to_string(*e.roll) + ": " + value;
  }
  std::string operator()(const events::Count& e) const {
    return "The roll for how many is " + std::to_string(e.count);
  }
  std::string operator()(const events::Tagged& first) const {
    return about(scenario_.groups[first.group].side) +
           each<events::Tagged>("; ", [&](const events::Tagged& e) {
             return name(e.group) + " rolls " + std::to_string(e.roll) +
                    (e.tag ? " and is " + in_quotes(scenario_.tags[e.tag]) : ", to no effect");
           });
  }
  std::string operator()(const events::ReservesShown& e) const {
    // Those on a way of their own are named with it.
    std::vector<GroupId> usual;
    for (const auto& [group, way] : e.assignments.ways) {
      if (scenario_.ways[way].is_usual) usual.push_back(group);
    }
    const std::string others = assigned(e.assignments);
    return name(e.side) + " shows its reserves: " +
           (usual.empty() && !e.groups.empty() ? others.substr(2) : names(usual) + others);
  }
  std::string operator()(const events::Held& e) const {
    return about(e.group) + " is held back, to come by " + in_quotes(scenario_.ways[e.way].name);
  }
  std::string operator()(const events::NoteShown& e) const {
    return about(e.group) + " shows its note, which says " + in_quotes(scenario_.tags[e.note]);
  }
  std::string operator()(const events::ModelsRemoved& e) const {
    return about(scenario_.units[e.unit].side) + name(e.unit) + " loses " +
           std::to_string(e.models.size()) + (e.models.size() == 1 ? " model" : " models");
  }
  std::string operator()(const events::PieceTagged& e) const {
    return (e.side ? about(*e.side) + "the" : "The") + " roll for " + name_of(scenario_, e.copy) +
           " is " + std::to_string(e.roll) +
           (e.tag ? ": " + in_quotes(scenario_.tags[e.tag]) : ", to no effect");
  }
  std::string operator()(const events::PieceEvent& e) const {
    const std::string piece = about(e.side) + name_of(scenario_, e.copy);
    if (e.what == events::PieceEvent::What::removed) return piece + " is removed";
    return piece +
           (e.what == events::PieceEvent::What::laid ? " is laid at " : " is revealed at ") +
           position_in_words(e.pose.at) + (e.hidden ? ", hidden" : "");
  }
  std::string operator()(const events::UnitAdded& e) const {
    std::string told = about(scenario_.units[e.unit].side) + name(e.unit) +
                       (e.is_new ? " is added to the army" : " is returned to reserve");
    if (!e.way) return told;
    if (e.is_new) told += ", in reserve";
    if (name(e.group) != name(e.unit)) told += ", in the group " + name(e.group);
    if (const Way& way = scenario_.ways[e.way]; !way.is_usual)
      told += ", to come by " + in_quotes(way.name);
    return e.ready ? told + ", for turn " + std::to_string(*e.ready) : told;
  }
  std::string operator()(const events::FeatureAdded& e) const {
    const Box bounds = e.feature->region.bounds();
    return "Added to the table: " + name_of(*e.feature) + ", around " +
           position_in_words(midpoint(bounds.low, bounds.high));
  }

 private:
  template <typename Enum>
  static std::string text(Enum value) {
    return std::string(word(value));
  }
  static std::string aside(int number) { return " (" + std::to_string(number) + ")"; }

  template <typename Body, typename Tell>
  [[nodiscard]] std::string each(const char* joint, Tell tell) const {
    std::string told;
    for (const Event* event : passage_)
      told += (told.empty() ? "" : joint) + tell(std::get<Body>(event->body));
    return told;
  }

  [[nodiscard]] std::string name(Side side) const { return scenario_.armies[side].name; }
  [[nodiscard]] std::string name(UnitId id) const { return scenario_.units[id].name; }
  [[nodiscard]] std::string name(GroupId id) const { return scenario_.groups[id].name; }
  [[nodiscard]] std::string name(UnitOrBlind piece) const {
    if (piece.unit) return name(piece.unit);
    return piece.is_blind() ? blind_name(piece.blind) : "a unit";
  }
  template <typename Ids>
  [[nodiscard]] std::string names(const Ids& ids) const {
    return all_told(ids, [this](auto id) { return this->name(id); });
  }
  [[nodiscard]] std::string about(Side side) const { return name(side) + ": "; }
  [[nodiscard]] std::string about(GroupId id) const {
    return about(scenario_.groups[id].side) + name(id);
  }
  [[nodiscard]] std::string town(WayId way, int place) const {
    return scenario_.ways[way].roads->name(place);
  }

  [[nodiscard]] std::string assigned(const Assignments& given) const {
    std::string told;
    for (const auto& [group, way] : given.ways) {
      if (!scenario_.ways[way].is_usual)
        told += "; " + name(group) + " comes by " + in_quotes(scenario_.ways[way].name);
    }
    for (const auto& [group, note] : given.notes)
      told += "; the note for " + name(group) + " says " + in_quotes(scenario_.tags[note]);
    for (const auto& [leader, host] : given.joins)
      told += "; " + name(leader) + " joins " + name(host);
    for (const auto& [cargo, host] : given.embarks)
      told += "; " + name(cargo) + " embarks in " + name(host);
    return told;
  }

  [[nodiscard]] std::string site(const events::Objective& e) const {
    switch (e.site) {
      case Site::village: return " in a village or manor";
      case Site::hill: return " on a hill";
      case Site::line: return " by the mid line";
      case Site::depot: return " as a depot";
      case Site::open: return " in the open";
      case Site::battery:
      case Site::guard: return " under " + name(e.unit);
      case Site::fixed: break;
    }
    return {};
  }

  // The roles of the usual steps have names that no player wrote, so they go untold.
  [[nodiscard]] bool is_written() const {
    return written_step_of(scenario_, *passage_.front()) != nullptr;
  }
  [[nodiscard]] std::string victory(const events::RolesGiven& won) const {
    std::string told = "won by " + name(won.side);
    if (!is_written()) return told;
    if (won.roles.first) return told + ", taking " + roles(won);
    return told + ", leaving " + name(enemy_of(won.side)) + " the role " + role(won.roles.second);
  }
  [[nodiscard]] std::string role(RoleId id) const { return in_quotes(scenario_.roles[id]); }
  [[nodiscard]] std::string roles(const events::RolesGiven& roles_given) const {
    std::string told = "the role " + role(roles_given.roles.first);
    if (!roles_given.roles.second) return told;
    return told + ", so that " + name(enemy_of(roles_given.side)) + " has " +
           role(roles_given.roles.second);
  }

  const Scenario& scenario_;
  const Passage& passage_;
};

bool shares_a_sentence(const Scenario& scenario, const Event& last, const Event& event) {
  if (last.body.index() != event.body.index()) return false;
  if (const auto* draw = std::get_if<events::Draw>(&last.body))
    return !draw->won || written_step_of(scenario, last) == nullptr;
  if (const auto* place = std::get_if<events::Place>(&last.body))
    return place->side == std::get<events::Place>(event.body).side;
  if (const auto* move = std::get_if<events::Move>(&last.body))
    return move->side == std::get<events::Move>(event.body).side;
  const auto* tagged = std::get_if<events::Tagged>(&last.body);
  return tagged != nullptr && scenario.groups[tagged->group].side ==
                                  scenario.groups[std::get<events::Tagged>(event.body).group].side;
}

}  // namespace

std::vector<std::string> sentences(const Scenario& scenario, const std::vector<Event>& known,
                                   std::size_t first, std::size_t end) {
  std::vector<Passage> passages;
  std::map<int, std::size_t> journeys;  // a group's passage
  for (std::size_t i = first; i < end; ++i) {
    const Event& event = known[i];
    if (std::holds_alternative<events::Turn>(event.body)) continue;
    std::size_t into = passages.size();
    if (const auto* road = std::get_if<events::Road>(&event.body)) {
      into = journeys.try_emplace(road->group.index, into).first->second;
    } else if (into > 0 && shares_a_sentence(scenario, *passages.back().back(), event)) {
      --into;
    }
    if (into == passages.size()) passages.emplace_back();
    passages[into].push_back(&event);
  }
  std::vector<std::string> told;
  told.reserve(passages.size());
  for (const Passage& passage : passages)
    told.push_back(std::visit(SentenceWriter(scenario, passage), passage.front()->body) + ".");
  return told;
}

}  // namespace embattle
