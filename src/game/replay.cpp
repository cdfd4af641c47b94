#include "game/replay.hpp"

#include "game/projection.hpp"
#include "game/sentences.hpp"
#include "game/story.hpp"
#include "rules/kernel.hpp"
#include "running/interrupt.hpp"
#include "text/input_error.hpp"

namespace embattle {
namespace {

constexpr std::size_t kMostFrames = 200;

// Whether an event comes only from an action of its own. The others may follow by themselves from
// the action before, and whether that was an unseen one is a secret.
struct HasItsOwnAction {
  bool operator()(const events::Draw& e) const { return e.face_up; }
  bool operator()(const events::Edges& e) const { return e.chosen_by.has_value(); }
  bool operator()(const events::Objective& e) const { return e.side.has_value(); }
  bool operator()(const events::Roles& e) const { return e.chosen; }
  bool operator()(const events::OptionSet& e) const { return e.chosen_by || e.roll; }
  bool operator()(const events::PieceEvent& e) const {
    return e.what != events::PieceEvent::What::revealed;
  }
  template <typename Body>
  bool operator()(const Body& /*e*/) const {
    return is_among<Body, events::Turn, events::Done, events::Place, events::Road, events::Capture,
                    events::RollOff, events::Reveal, events::Blocked, events::Move,
                    events::FlankShown, events::Orders, events::Roll, events::Call, events::Remove,
                    events::Count, events::Tagged, events::ModelsRemoved, events::PieceTagged,
                    events::UnitAdded, events::FeatureAdded>();
  }

  template <typename Body, typename... Bodies>
  static constexpr bool is_among() {
    return (std::is_same_v<Body, Bodies> || ...);
  }
};

struct Moment {
  std::size_t events;  // that the viewer has had
  std::size_t entry;   // of the log, which comes next
};

// In order. The last is where the game stands.
std::vector<Moment> moments_of(const Game& game, Viewer viewer) {
  const std::vector<Game::Entry>& log = game.log();
  const std::vector<Event>& events = game.events();
  std::vector<Moment> moments;
  std::size_t known = 0;
  std::size_t next = 0;
  std::size_t told = 0;  // what `next` was at his last event
  for (std::size_t i = 0; i < events.size(); ++i) {
    while (next < log.size() && log[next].first_event <= i) ++next;
    if (!may_see(viewer, events[i])) continue;
    if (next > told && std::visit(HasItsOwnAction{}, events[i].body))
      moments.push_back({known, next - 1});
    told = next;
    ++known;
  }
  moments.push_back({known, log.size()});
  return moments;
}

// A face-up objective card is shown as it is drawn, and a face-down one as it is laid.
bool changes_the_table(const Event& event) {
  if (const auto* draw = std::get_if<events::Draw>(&event.body))
    return draw->purpose == DrawFor::objective;
  if (const auto* objective = std::get_if<events::Objective>(&event.body))
    return !objective->face_up;
  if (const auto* reveal = std::get_if<events::Reveal>(&event.body))
    return event.step && reveal->cause == Cause::moved;
  if (const auto* laid = std::get_if<events::PieceEvent>(&event.body))
    return laid->what == events::PieceEvent::What::laid;
  return std::holds_alternative<events::Place>(event.body) ||
         std::holds_alternative<events::Move>(event.body);
}

const Chapter& chapter_with(const std::vector<Chapter>& all, std::size_t event) {
  return *std::partition_point(all.begin(), all.end(),
                               [&](const Chapter& chapter) { return chapter.end <= event; });
}

std::vector<Moment> ends_of_frames(const std::vector<Moment>& moments,
                                   const std::vector<Event>& known,
                                   const std::vector<Chapter>& all) {
  std::vector<Moment> ends;
  for (const Moment moment : moments) {
    if (moment.events == known.size()) break;
    const Chapter& chapter = chapter_with(all, moment.events);
    if (chapter.first == moment.events ||
        (!chapter.is_a_turn && changes_the_table(known[moment.events]))) {
      ends.push_back(moment);
    }
  }
  std::vector<Moment> kept;
  for (std::size_t i = 0; i < ends.size(); i += ends.size() / kMostFrames + 1)
    kept.push_back(ends[i]);
  kept.push_back(moments.back());
  return kept;
}

}  // namespace

State state_after(const Game& game, Viewer viewer, std::size_t events) {
  const std::vector<Moment> moments = moments_of(game, viewer);
  for (const Moment moment : moments) {
    if (moment.events >= events) return game.state_before(moment.entry);
  }
  throw InputError("there is no event " + std::to_string(events) + " yet; this viewer has had " +
                   std::to_string(moments.back().events));
}

void replay(const Game& game, Viewer viewer, const std::function<void(const Frame&)>& show) {
  const Scenario& scenario = *game.roster();
  const std::vector<Event> known = project(game, viewer);
  const std::vector<Chapter> all = chapters(scenario, known);
  State state = game.state_before(0);
  Moment at{0, 0};
  for (const Moment end : ends_of_frames(moments_of(game, viewer), known, all)) {
    stop_if_interrupted();
    for (; at.entry < end.entry; ++at.entry) apply_action(state, game.log()[at.entry].action, {});
    std::vector<std::string> told = sentences(scenario, known, at.events, end.events);
    if (told.empty()) told.emplace_back(end.events == 0 ? "The start." : "Nothing arrives.");
    show({at.events == 0 ? "The table" : chapter_with(all, at.events).heading, std::move(told),
          end.events, View(state, viewer)});
    at = end;
  }
}

}  // namespace embattle
