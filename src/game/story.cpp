#include "game/story.hpp"

#include "game/sentences.hpp"

namespace embattle {
namespace {

template <typename... Bodies>
bool is_an_event_of(const Event& event) {
  return (std::holds_alternative<Bodies>(event.body) || ...);
}

// A reshuffle belongs with the draw that it is for.
std::optional<DrawFor> drawn_for(const std::vector<Event>& known, std::size_t index) {
  if (is_an_event_of<events::Reshuffle>(known[index]) && index + 1 < known.size()) ++index;
  const auto* draw = std::get_if<events::Draw>(&known[index].body);
  return draw != nullptr ? std::optional(draw->purpose) : std::nullopt;
}

// The heading so far. A written step brings its own; elsewhere the events decide.
class Headings {
 public:
  std::string heading = "Edges";
  bool is_a_turn = false;

  void meet(const Step* step, const Event& event, std::optional<DrawFor> draw) {
    if (const auto* round = std::get_if<events::Round>(&event.body)) rounds_ = round->round;
    if (step == nullptr) {
      meet_outside_steps(event, draw);
    } else if (draw == DrawFor::placement) {
      heading = step->heading + ", round " + std::to_string(rounds_ + 1);
    } else if (step != last_step_) {
      heading = step->heading;
    }
    if (step != nullptr) last_step_ = step;
  }

 private:
  void meet_outside_steps(const Event& event, std::optional<DrawFor> draw) {
    const bool steps_are_over = last_step_ != nullptr;
    if (const auto* turn = std::get_if<events::Turn>(&event.body)) {
      begin_turn(turn->turn);
    } else if (is_a_turn) {
      return;
    } else if (draw == DrawFor::placement) {
      heading = "Round " + std::to_string(rounds_ + 1);
    } else if (draw == DrawFor::objective || is_an_event_of<events::Objective>(event)) {
      heading = "Objectives";
    } else if (steps_are_over
                   ? is_an_event_of<events::SetAside, events::Held>(event)
                   : heading == "Edges" && is_an_event_of<events::Orders, events::Place>(event)) {
      heading = "Deployment";
    } else if (steps_are_over ||
               is_an_event_of<events::Capture, events::Move, events::Remove, events::Call,
                              events::ModelsRemoved, events::UnitAdded, events::FeatureAdded>(
                   event)) {
      begin_turn(0);
    }
  }

  void begin_turn(int turn) {
    heading = "Turn " + std::to_string(turn);
    is_a_turn = true;
  }

  const Step* last_step_ = nullptr;
  int rounds_ = 0;
};

}  // namespace

std::vector<Chapter> chapters(const Scenario& scenario, const std::vector<Event>& known) {
  std::vector<Chapter> all;
  Headings now;
  for (std::size_t i = 0; i < known.size(); ++i) {
    now.meet(written_step_of(scenario, known[i]), known[i], drawn_for(known, i));
    if (all.empty() || all.back().heading != now.heading)
      all.push_back({now.heading, i, i, now.is_a_turn});
    ++all.back().end;
  }
  return all;
}

}  // namespace embattle
