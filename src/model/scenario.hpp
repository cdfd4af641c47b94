// The compiled scenario. It never changes, so games and threads may share it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chance/card.hpp"
#include "model/army.hpp"
#include "model/terrain.hpp"

namespace embattle {

enum class Method : std::uint8_t { zones, cards };
constexpr auto words_of(Method /*tag*/) { return words("zones", "cards"); }

enum class Fortune : std::uint8_t { fortunate, unfortunate };
constexpr auto words_of(Fortune /*tag*/) { return words("fortunate", "unfortunate"); }

enum class Jokers : std::uint8_t { second, first };
constexpr auto words_of(Jokers /*tag*/) { return words("second", "first"); }

enum class Spend : std::uint8_t { any, all };
constexpr auto words_of(Spend /*tag*/) { return words("any", "all"); }

enum class Unspent : std::uint8_t { lost, banked };
constexpr auto words_of(Unspent /*tag*/) { return words("lost", "banked"); }

enum class GuardRange : std::uint8_t { line, centre };
constexpr auto words_of(GuardRange /*tag*/) { return words("line", "centre"); }

enum class Mission : std::uint8_t { meeting, attack_defend };
constexpr auto words_of(Mission /*tag*/) { return words("meeting", "attack_defend"); }

enum class Order : std::uint8_t { sides, alternate };
constexpr auto words_of(Order /*tag*/) { return words("sides", "alternate"); }

enum class ObjectiveMethod : std::uint8_t { none, cards, fixed };
constexpr auto words_of(ObjectiveMethod /*tag*/) { return words("none", "cards", "fixed"); }

struct DeckSettings {
  CardValues values;
  std::vector<Card> drawn;
  std::vector<Card> top;
};

struct Marshaling {
  std::array<Suit, 4> suit_order = {Suit::spades, Suit::hearts, Suit::diamonds, Suit::clubs};
  Fortune same_suit_first = Fortune::fortunate;
  Jokers jokers = Jokers::second;
  Spend spend = Spend::any;
  Unspent unspent = Unspent::lost;
  GuardRange guard_range = GuardRange::line;
};

struct Deployment {
  Method method = Method::zones;
  Marshaling marshaling;
  Mission mission = Mission::meeting;
  Order order = Order::alternate;
  Length flank_depth = 0;
  Length cohesion = 0;
  Length behind = 0;
  Base blind_base;
};

constexpr std::size_t kMostMarkers = 200;

struct Marker {
  std::string name;
  Point at{};
  int value = 0;
};

struct ObjectiveSettings {
  ObjectiveMethod method = ObjectiveMethod::none;
  Length card_length = 0;
  std::vector<Marker> markers;
};

struct Scenario {
  std::string name;
  std::string description;
  Table table;
  std::vector<Feature> terrain;
  std::vector<std::size_t> barriers;  // those features that bar bases
  DeckSettings deck;
  Deployment deployment;
  ObjectiveSettings objectives;

  BySide<Army> armies;
  ById<UnitId, Unit> units;     // in scenario order
  ById<GroupId, Group> groups;  // likewise
  std::optional<Edge> first_sides_edge;
  Side fortunate = Side::first;  // matters only where cards are drawn
  std::optional<Side> defender;
  Dice roll_off_die{"d6"};  // Z4

  std::string source;                 // the document that it was compiled from
  std::vector<std::string> warnings;  // what in it has no effect, or can hardly be meant

  [[nodiscard]] bool by_cards() const { return deployment.method == Method::cards; }
};

}  // namespace embattle
