#include "odds/refinement.hpp"

#include <Eigen/IterativeLinearSolvers>
#include <Eigen/SparseLU>
#include <cmath>

namespace embattle {
namespace {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::SparseMatrix<double>;

constexpr double kTolerance = 1e-10;
constexpr int kMostRefinements = 12;
constexpr int kMostIterations = 400;

// A number held as the sum of two doubles, after Dekker and Knuth.
struct Twofold {
  double high = 0;
  double low = 0;

  void add(double value) {
    const double sum = high + value;
    const double taken = sum - high;
    low += (high - (sum - taken)) + (value - taken);
    high = sum;
  }
  void add_product(double factor, Twofold other) {
    const double product = factor * other.high;
    add(product);
    low += std::fma(factor, other.high, -product) + factor * other.low;
  }
  [[nodiscard]] double value() const { return high + low; }
};

// `visit(town, to, ways)` for each road that leaves its town.
template <typename Visit>
void for_roads(const Journey& journey, Visit visit) {
  for (std::uint32_t town = 0; town < journey.towns; ++town) {
    for (std::uint32_t road = journey.first[town]; road < journey.first[town + 1]; ++road) {
      if (journey.to[road] != town) visit(town, journey.to[road], journey.ways[road]);
    }
  }
}

// The unknowns are the visits over the dice's outcomes, which makes every coefficient a whole
// number. Column i says where the flow out of town i goes.
Matrix balance_of(const Journey& journey) {
  const auto towns = static_cast<Eigen::Index>(journey.towns);
  Matrix balance(towns, towns);
  balance.reserve(static_cast<Eigen::Index>(journey.to.size()) + towns);
  std::vector<std::pair<std::uint32_t, double>> column;
  for (std::uint32_t town = 0; town < journey.towns; ++town) {
    column.assign(1, {town, journey.outcomes});
    for (std::uint32_t road = journey.first[town]; road < journey.first[town + 1]; ++road) {
      if (journey.to[road] < journey.towns)
        column.emplace_back(journey.to[road], -journey.ways[road]);
    }
    std::sort(column.begin(), column.end());
    balance.startVec(town);
    for (std::size_t i = 0; i < column.size();) {
      const std::uint32_t to = column[i].first;
      double& sum = balance.insertBack(to, town);
      for (; i < column.size() && column[i].first == to; ++i) sum += column[i].second;
    }
  }
  balance.finalize();
  return balance;
}

// For each town what is missing from its balance, and then for each entry what flows to it.
Vector residual_of(const Journey& journey, const std::vector<double>& starting,
                   const std::vector<Twofold>& unknowns) {
  std::vector<Twofold> sums(journey.towns + journey.entries);
  for (std::size_t town = 0; town < journey.towns; ++town) sums[town].high = starting[town];
  for_roads(journey, [&](std::uint32_t town, std::uint32_t to, double ways) {
    Twofold flow;
    flow.add_product(ways, unknowns[town]);
    sums[to].add(flow.high);
    sums[to].low += flow.low;
    sums[town].add(-flow.high);
    sums[town].low -= flow.low;
  });
  Vector residual(sums.size());
  for (Eigen::Index i = 0; i < residual.size(); ++i) {
    residual[i] = sums[static_cast<std::size_t>(i)].value();
  }
  return residual;
}

// If a guess at each town's mean moves falls by at least half a move with every move, then no true
// mean is more than twice its guess.
bool bounds_the_means(const Journey& journey, const Vector& guess) {
  Vector fall = Vector::Zero(guess.size());
  for_roads(journey, [&](std::uint32_t town, std::uint32_t to, double ways) {
    fall[town] += ways * (guess[town] - (to < journey.towns ? guess[to] : 0.0));
  });
  return guess.allFinite() && guess.maxCoeff() < 1e14 && fall.minCoeff() >= journey.outcomes / 2;
}

// `solve(b, tolerance)` works on the balance, and `solve_transposed` on its transpose.
template <typename Solve, typename SolveTransposed>
std::optional<std::vector<double>> refine(const Journey& journey,
                                          const std::vector<double>& starting, Solve solve,
                                          SolveTransposed solve_transposed) {
  const auto towns = static_cast<Eigen::Index>(journey.towns);
  const Vector means = solve_transposed(Vector::Constant(towns, journey.outcomes),
                                        0.4 / std::sqrt(static_cast<double>(towns)));
  if (!bounds_the_means(journey, means)) return std::nullopt;

  std::vector<char> is_reached(journey.towns + journey.entries);
  for (const std::uint32_t place : journey.to) is_reached[place] = 1;
  std::vector<Twofold> unknowns(journey.towns);
  std::vector<double> visits(journey.towns);
  Vector missing = Eigen::Map<const Vector>(starting.data(), towns);
  for (int round = 0; round < kMostRefinements; ++round) {
    const double scale = missing.cwiseAbs().maxCoeff();
    const Vector step = solve(missing / scale, round == 0 ? 1e-13 : 1e-6) * scale;
    if (!step.allFinite()) break;
    double moves = 0;
    for (std::size_t town = 0; town < journey.towns; ++town) {
      unknowns[town].add(step[static_cast<Eigen::Index>(town)]);
      moves += visits[town] = unknowns[town].value() * journey.outcomes;
    }
    const Vector residual = residual_of(journey, starting, unknowns);
    missing = residual.head(towns);
    // Flow that is missing at a town is missing from some entry, and from the moves still to come.
    bool proved = 2 * missing.cwiseAbs().dot(means) <= kTolerance * moves;
    for (Eigen::Index entry = towns; entry < residual.size(); ++entry) {
      if (is_reached[static_cast<std::size_t>(entry)] == 0) continue;
      proved = proved && missing.lpNorm<1>() <= kTolerance * residual[entry];
    }
    if (proved) return visits;
  }
  return std::nullopt;
}

// BiCGSTAB starts from a guess with something in every town: from nothing, it breaks down at once
// on a right-hand side that has only one.
template <typename AnyMatrix>
Vector iterate(const AnyMatrix& matrix, const Vector& wanted, double tolerance) {
  Eigen::BiCGSTAB<AnyMatrix> solver(matrix);
  solver.setTolerance(tolerance).setMaxIterations(kMostIterations);
  Stream stream({}, Purpose::deck, 0, 0);
  const double size = wanted.lpNorm<1>() / matrix.diagonal().sum() / 65536;
  Vector guess(wanted.size());
  for (double& value : guess) value = size * stream.below(65536);
  return solver.solveWithGuess(wanted, guess);
}

}  // namespace

std::optional<std::vector<double>> refined_visits(const Journey& journey,
                                                  const std::vector<double>& starting,
                                                  SparseMethod method) {
  const Matrix balance = balance_of(journey);
  if (method == SparseMethod::bicgstab) {
    const Eigen::SparseMatrix<double, Eigen::RowMajor> transposed = balance.transpose();
    return refine(
        journey, starting,
        [&](const Vector& wanted, double tolerance) { return iterate(balance, wanted, tolerance); },
        [&](const Vector& wanted, double tolerance) {
          return iterate(transposed, wanted, tolerance);
        });
  }
  Eigen::SparseLU<Matrix> lu(balance);
  if (lu.info() != Eigen::Success) return std::nullopt;
  return refine(
      journey, starting,
      [&](const Vector& wanted, double /*tolerance*/) { return Vector(lu.solve(wanted)); },
      [&](const Vector& wanted, double /*tolerance*/) {
        return Vector(lu.transpose().solve(wanted));
      });
}

}  // namespace embattle
