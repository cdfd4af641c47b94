#include "compile/check_sequence.hpp"

#include "text/text.hpp"

namespace embattle {
namespace {

constexpr int kMostPaths = 4096;

bool settles(const StepFacts& step, const Reading& reading) {
  if (reading.option) return step.sets == reading.option;
  for (const RoleId role : {step.binds.first, step.binds.second}) {
    if (role && (role == reading.role || counterpart_of(role) == reading.role)) return true;
  }
  return false;
}

// Only what some step's `when` reads is worth following every way. A role that is given by a
// written `choice` depends in turn on who has the chooser's role.
std::vector<bool> steps_that_matter(const std::vector<StepFacts>& steps) {
  std::vector<Reading> read;
  for (const StepFacts& step : steps)
    read.insert(read.end(), step.conditions.begin(), step.conditions.end());
  std::vector<bool> matter(steps.size());
  for (std::size_t i = steps.size(); i-- > 0;) {
    const StepFacts& step = steps[i];
    matter[i] = std::any_of(read.begin(), read.end(),
                            [&](const Reading& reading) { return settles(step, reading); });
    if (matter[i] && step.chooser) read.push_back({step.chooser, {}, step.node});
  }
  return matter;
}

class SequenceChecker {
 public:
  SequenceChecker(const Compilation& c, const std::vector<StepFacts>& steps)
      : c_(c), steps_(steps), matters_(steps_that_matter(steps)) {}

  // What does not depend on how anything falls.
  void check_order() const {
    for (auto step = steps_.begin(); step != steps_.end(); ++step) {
      for (const std::vector<Reading>* list : {&step->conditions, &step->readings}) {
        for (const Reading& reading : *list) {
          const auto settles_it = [&](const StepFacts& other) { return settles(other, reading); };
          if (is_settled(c_.scenario.bindings, reading) ||
              std::any_of(steps_.begin(), step, settles_it))
            continue;
          reading.node.fail("no earlier step settles " + name_of(reading));
        }
      }
      const auto is_busy = [](const StepFacts& other) { return other.needs_armies; };
      const auto busy = std::find_if(steps_.begin(), step + 1, is_busy);
      for (const Reading& reading : c_.early_readings) {
        if (busy == step + 1 || !settles(*step, reading) ||
            is_settled(c_.scenario.bindings, reading))
          continue;
        reading.node.fail("units and terrain must be known by " + busy->node.path() + ", but " +
                          name_of(reading) + " is settled only in " + step->node.path());
      }
    }
  }

  struct Path {
    Bindings bindings;
    bool edges = false;
    bool drew_last = false;
  };

  void follow(std::size_t next, Path path) {
    for (; next < steps_.size(); ++next) {
      const StepFacts& step = steps_[next];
      if (!path.bindings.hold(step.when)) continue;
      check_step(step, path);
      path.edges = path.edges || step.chooses_edges;
      path.drew_last = path.drew_last || step.draws_last;
      for (int outcome = matters_[next] ? outcomes_of(step, path) - 1 : 0; outcome > 0; --outcome) {
        if (++paths_ > kMostPaths) step.node.fail("the steps may branch in 4,096 ways at most");
        Path other = path;
        settle(step, other.bindings, outcome);
        follow(next + 1, std::move(other));
      }
      settle(step, path.bindings, written_outcome(step, path.bindings));
    }
    if (!path.edges) c_.root.at("steps").fail("in some games no step would choose the edges");
  }

 private:
  static bool is_settled(const Bindings& bindings, const Reading& reading) {
    return bindings.value_of({reading.role, reading.option, 0}).has_value();
  }

  [[nodiscard]] std::string name_of(const Reading& reading) const {
    return reading.option ? "the option " + in_quotes(c_.scenario.options[reading.option].name)
                          : "the role " + in_quotes(c_.scenario.roles[reading.role]);
  }

  void check_step(const StepFacts& step, const Path& path) const {
    for (const Reading& reading : step.readings) {
      if (is_settled(path.bindings, reading)) continue;
      reading.node.fail("in some games " + name_of(reading) +
                        R"( is not settled by now; see the steps' "when")");
    }
    for (const RoleId role : {step.binds.first, step.binds.second}) {
      if (!role || !path.bindings.roles[role]) continue;
      step.node.fail(name_of({role, {}, step.node}) +
                     " is already bound, and a role is bound once in a game");
    }
    if (step.sets && path.bindings.options[step.sets] && !c_.scenario.bindings.options[step.sets]) {
      step.node.fail(name_of({{}, step.sets, step.node}) +
                     " is already set, and an option is set once in a game");
    }
    if (step.chooses_edges && path.edges) step.node.fail("the edges have already been chosen");
    if (step.needs_edges && !path.edges)
      step.node.fail("this must come after the step that chooses the edges");
    if (step.draws && path.drew_last) step.node.fail("nothing may draw after card_objectives");
  }

  // The first outcome, where the step has no `choice`.
  static int written_outcome(const StepFacts& step, const Bindings& bindings) {
    const int choice = step.choice.value_or(0);
    if (!step.chooser) return choice;
    return bindings.roles[step.chooser] == Side::first ? choice : 1 - choice;
  }

  [[nodiscard]] int outcomes_of(const StepFacts& step, const Path& path) const {
    if (step.choice) return 1;
    if (!step.sets) return 2;
    return path.bindings.options[step.sets]
               ? 1
               : static_cast<int>(c_.scenario.options[step.sets].values.size());
  }

  static void settle(const StepFacts& step, Bindings& bindings, int outcome) {
    if (step.sets && !bindings.options[step.sets]) bindings.options[step.sets] = outcome;
    bindings.bind(step.binds, outcome == 0 ? Side::first : Side::second);
  }

  const Compilation& c_;
  const std::vector<StepFacts>& steps_;
  std::vector<bool> matters_;  // for each step
  int paths_ = 1;
};

}  // namespace

void check_sequence(const Compilation& c, const std::vector<StepFacts>& steps) {
  SequenceChecker checker(c, steps);
  checker.check_order();
  checker.follow(0, {c.scenario.bindings, !c.scenario.edges_by_step, false});
}

}  // namespace embattle
