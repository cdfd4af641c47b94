#include <numeric>

#include "catch.hpp"
#include "odds/elimination.hpp"
#include "odds/refinement.hpp"

using namespace embattle;

namespace {

// One face of every town's die leads to the entry, so the mean is the number of faces.
Journey tangle(int faces) {
  constexpr int kTowns = 300;
  Roads roads;
  roads.dice = Dice("d" + std::to_string(faces));
  roads.names.resize(kTowns + 1);
  roads.along.resize(1);
  Stream stream({}, Purpose::road, 0, 0);
  for (int town = 0; town < kTowns; ++town) {
    const std::vector<DiceTable::Row> row = {{{1, 1}, kTowns},
                                             {{2, 3}, town},
                                             {{4, faces / 2}, stream.below(kTowns)},
                                             {{faces / 2 + 1, faces}, stream.below(kTowns)}};
    roads.rows.emplace_back(row, roads.dice);
  }
  roads.pack();
  return {roads, 0};
}

std::vector<double> at_start(const Journey& journey) {
  std::vector<double> starting(journey.towns);
  starting[0] = 1;
  return starting;
}

// Gives only a share of the right answer.
class Faulty final : public Solver {
 public:
  Faulty(const Journey& journey, double share) : inner_(lu_solver(journey)), share_(share) {}

  Answer visits(const std::vector<double>& starting, double tolerance) override {
    Answer answer = inner_->visits(starting, tolerance);
    for (double& visits : *answer) visits *= share_;
    return answer;
  }
  Answer rough_means() override { return inner_->rough_means(); }

 private:
  std::unique_ptr<Solver> inner_;
  double share_;
};

}  // namespace

TEST_CASE("Every method gives the mean to a billionth, however long the journey") {
  const int faces = GENERATE(10, 1000, 1000000);
  const Journey journey = tangle(faces);
  std::vector<Solver::Answer> answers{Elimination(journey).visits(at_start(journey))};
  for (const auto make : {sweeping_solver, bicgstab_solver, lu_solver}) {
    answers.push_back(refined_visits(journey, at_start(journey), *make(journey)));
  }
  for (std::size_t method = 0; method < answers.size(); ++method) {
    CAPTURE(faces, method);
    REQUIRE(answers[method]);
    CHECK(std::accumulate(answers[method]->begin(), answers[method]->end(), 0.0) ==
          Approx(faces).epsilon(1e-9));
  }
}

TEST_CASE("A poor solver is refined if it can be, and is never believed if it cannot") {
  const Journey journey = tangle(10);
  Faulty nearly(journey, 0.99);
  const Solver::Answer refined = refined_visits(journey, at_start(journey), nearly);
  REQUIRE(refined);
  CHECK(std::accumulate(refined->begin(), refined->end(), 0.0) == Approx(10).epsilon(1e-9));
  Faulty hopeless(journey, 0.3);
  CHECK_FALSE(refined_visits(journey, at_start(journey), hopeless));
}
