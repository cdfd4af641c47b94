#include "bots/planner/commands.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/text.hpp"

namespace embattle {
namespace {

// A group that has a place to find.
struct Body {
  GroupId group;
  Duty duty;
  bool is_lone;
  int named_side;
  double width;  // of its units that belong in the line
};

bool is_line_role(Duty duty) {
  return duty == Duty::foot || duty == Duty::guns || duty == Duty::light_foot;
}

// A sole unit's name is its own, and not its place's: the Right Royal Guards may stand anywhere.
Body body_of(const Seat& seat, const ArmyProfile& profile, GroupId id) {
  const Group& group = seat.own_group(id);
  const bool is_lone = group.units.size() == 1;
  Body body{id, profile.duty_of(id), is_lone, is_lone ? 0 : side_named(group.name), 0};
  for (const UnitId unit : group.units) {
    if (is_attached(seat.own_state(unit).status)) continue;
    if (!profile.is_in_open_order() && !is_line_role(is_lone ? body.duty : profile.duty_of(unit)))
      continue;
    body.width += static_cast<double>(seat.base_of(Choice::of(unit)).frontage) /
                      static_cast<double>(seat.table().inches(1)) +
                  profile.interval();
  }
  return body;
}

// From left to right, as far as their names say; else as they are listed.
std::vector<Body> bodies_beside(const Seat& seat, const ArmyProfile& profile, GroupId own) {
  const auto player_of = [&](GroupId id) {
    return seat.own_unit(seat.own_group(id).units.front()).player;
  };
  const auto is_coming = [&](UnitId unit) { return seat.own_state(unit).status <= Status::placed; };
  std::vector<Body> bodies;
  bodies.reserve(static_cast<std::size_t>(seat.own_army().groups.count));
  for (const GroupId id : seat.own_army().groups) {
    const std::vector<UnitId>& units = seat.own_group(id).units;
    const GroupState& state = seat.own_state(id);
    const bool is_with_it = seat.in_battle() && own
                                ? state.ready_turn == seat.own_state(own).ready_turn &&
                                      state.way == seat.own_state(own).way
                                : std::any_of(units.begin(), units.end(), is_coming);
    if (id == own || (is_with_it && (!own || player_of(id) == player_of(own))))
      bodies.push_back(body_of(seat, profile, id));
  }
  const auto is_left_of = [](const Body& a, const Body& b) { return a.named_side < b.named_side; };
  if (!std::is_sorted(bodies.begin(), bodies.end(), is_left_of))
    std::stable_sort(bodies.begin(), bodies.end(), is_left_of);
  return bodies;
}

// Its place among those that `is_alike`, and their number.
template <typename Test>
std::pair<int, int> rank_among(const std::vector<Body>& bodies, GroupId group, Test is_alike) {
  std::pair<int, int> rank{0, 0};
  for (const Body& body : bodies) {
    if (body.group == group) rank.first = rank.second;
    rank.second += is_alike(body) ? 1 : 0;
  }
  return rank;
}

// Each group is a command. The fighting arms are dealt along the front in turn, and the rest are
// spread behind its middle.
Command in_open_order(const std::vector<Body>& bodies, const Body& own) {
  const auto fights = [](const Body& body) {
    return body.duty == Duty::foot || body.duty == Duty::horse || body.duty == Duty::guns;
  };
  std::array<int, kDuties> counts{};
  for (const Body& body : bodies) ++counts[static_cast<std::size_t>(body.duty)];
  std::array<int, kDuties> dealt{};
  std::vector<double> keys;
  keys.reserve(bodies.size());
  for (const Body& body : bodies) {
    const auto arm = static_cast<std::size_t>(body.duty);
    keys.push_back(2 * body.named_side + (dealt[arm]++ + 0.5) / counts[arm] +
                   1e-6 * static_cast<double>(arm));
  }
  const double key = keys[static_cast<std::size_t>(&own - bodies.data())];
  Command command{{own.group}, 0, 0, own.width, 0, 0, own.named_side};
  constexpr double kElbowRoom = 6;
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    if (!fights(bodies[i])) continue;
    ++command.peers;
    command.army_width += bodies[i].width;
    if (keys[i] < key) command.from += bodies[i].width + kElbowRoom;
  }
  const double total = command.army_width + kElbowRoom * command.peers;
  if (fights(own)) {
    command.to = (command.from + own.width + kElbowRoom) / total;
    command.from /= total;
  } else {
    const double middle = own.named_side != 0 ? 0.5 + 0.3 * own.named_side : 0.15 + 0.7 * key;
    command.from = middle - 0.1;
    command.to = middle + 0.1;
  }
  return command;
}

// Which of so many commands a group that is no command of its own goes with.
std::size_t attachment_of(const std::vector<Body>& bodies, const Body& own, std::size_t commands) {
  const auto [place, count] =
      rank_among(bodies, own.group, [&](const Body& body) { return body.duty == own.duty; });
  int side = own.named_side;
  if (side == 0 && own.duty == Duty::horse) side = place % 2 == 0 ? 1 : -1;
  if (side != 0) return side < 0 ? 0 : commands - 1;
  return static_cast<std::size_t>(2 * place + 1) * commands / static_cast<std::size_t>(2 * count);
}

// Each group of foot is a command, and so are all the sole units of foot together. The rest are
// shared among them.
Command in_line(const std::vector<Body>& bodies, GroupId own) {
  const auto is_foot = [](const Body& body) {
    return body.duty == Duty::foot || (body.duty == Duty::light_foot && !body.is_lone);
  };
  std::vector<Command> commands;
  std::optional<std::size_t> main_body;
  const auto join = [&](std::size_t index, const Body& body) {
    commands[index].groups.push_back(body.group);
    commands[index].line_width += body.width;
  };
  for (const Body& body : bodies) {
    if (!is_foot(body)) continue;
    if (!body.is_lone || !main_body) commands.emplace_back().named_side = body.named_side;
    if (body.is_lone && !main_body) main_body = commands.size() - 1;
    join(body.is_lone ? *main_body : commands.size() - 1, body);
  }
  if (commands.empty()) commands.emplace_back();
  for (const Body& body : bodies) {
    if (!is_foot(body))
      join(commands.size() == 1 ? 0 : attachment_of(bodies, body, commands.size()), body);
  }
  double total = 0;
  for (const Command& command : commands) total += command.line_width;
  const double mean = total / static_cast<double>(commands.size()) + 1;
  double from = 0;
  for (Command& command : commands) {
    command.from = from;
    from += (command.line_width + mean) / (total + mean * static_cast<double>(commands.size()));
    command.to = from;
    command.peers = static_cast<int>(commands.size());
    command.army_width = total;
    if (command.has(own)) return std::move(command);
  }
  return {};
}

}  // namespace

bool Command::has(GroupId group) const {
  return std::find(groups.begin(), groups.end(), group) != groups.end();
}

int side_named(std::string_view name) {
  const std::string text = " " + lower_case(name) + " ";
  const auto says = [&](std::string_view word) {
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; };
    const std::size_t at = text.find(word);
    return at != std::string::npos && !is_letter(text[at - 1]) &&
           !is_letter(text[at + word.size()]);
  };
  return (says("right") ? 1 : 0) - (says("left") ? 1 : 0);
}

Command command_of(const Seat& seat, const ArmyProfile& profile, GroupId group) {
  const std::vector<Body> bodies = bodies_beside(seat, profile, group);
  const auto own = std::find_if(bodies.begin(), bodies.end(),
                                [&](const Body& body) { return body.group == group; });
  if (own == bodies.end()) return {};
  return profile.is_in_open_order() ? in_open_order(bodies, *own) : in_line(bodies, group);
}

}  // namespace embattle
