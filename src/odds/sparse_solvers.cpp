#include <Eigen/IterativeLinearSolvers>
#include <Eigen/SparseLU>
#include <cmath>

#include "odds/solvers.hpp"

namespace embattle {
namespace {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::SparseMatrix<double>;

constexpr int kMostIterations = 600;

// Column i says where the moves made from town i go.
Matrix balance_of(const Journey& journey) {
  std::vector<Eigen::Triplet<double>> cells;
  for (std::uint32_t town = 0; town < journey.towns; ++town) {
    const auto column = static_cast<int>(town);
    for (std::uint32_t road = journey.first[town]; road < journey.first[town + 1]; ++road) {
      const std::uint32_t to = journey.to[road];
      if (to != town) cells.emplace_back(column, column, journey.ways[road]);
      if (to != town && to < journey.towns)
        cells.emplace_back(static_cast<int>(to), column, -journey.ways[road]);
    }
  }
  const auto towns = static_cast<Eigen::Index>(journey.towns);
  Matrix balance(towns, towns);
  balance.setFromTriplets(cells.begin(), cells.end());
  return balance / journey.outcomes;
}

Vector vector_of(const std::vector<double>& values) {
  return Eigen::Map<const Vector>(values.data(), static_cast<Eigen::Index>(values.size()));
}

Solver::Answer answer_of(const Vector& values) {
  if (!values.allFinite()) return std::nullopt;
  return std::vector<double>(values.begin(), values.end());
}

class Bicgstab final : public Solver {
 public:
  explicit Bicgstab(const Journey& journey) : balance_(balance_of(journey)) {}

  Answer visits(const std::vector<double>& starting, double tolerance) override {
    return iterate(balance_, vector_of(starting), tolerance);
  }
  Answer rough_means() override {
    const auto towns = static_cast<double>(balance_.rows());
    return iterate(balance_.transpose(), Vector::Ones(balance_.rows()), 0.4 / std::sqrt(towns));
  }

 private:
  // It starts from a guess with something in every town: from nothing, BiCGSTAB breaks down at
  // once on a right-hand side that has only one.
  static Answer iterate(const Matrix& matrix, const Vector& wanted, double tolerance) {
    Eigen::BiCGSTAB<Matrix> solver(matrix);
    solver.setTolerance(tolerance).setMaxIterations(kMostIterations);
    Stream stream({}, Purpose::deck, 0, 0);
    Vector guess(wanted.size());
    for (double& value : guess) value = 1 + stream.below(65536);
    guess *= wanted.lpNorm<1>() / guess.sum();
    // Eigen 5 takes the tolerance as absolute, and 3.4 as relative. At a norm of about one they
    // agree, and scaling by a power of two rounds nothing.
    int exponent = 0;
    std::frexp(wanted.norm(), &exponent);
    const double unit = std::ldexp(0.5, exponent);
    const Vector scaled = solver.solveWithGuess(Vector(wanted / unit), Vector(guess / unit));
    const Vector solution = scaled * unit;
    return solver.error() <= std::max(tolerance, 0.01) ? answer_of(solution) : std::nullopt;
  }

  Matrix balance_;
};

class Lu final : public Solver {
 public:
  explicit Lu(const Journey& journey) : lu_(balance_of(journey)) {}

  Answer visits(const std::vector<double>& starting, double /*tolerance*/) override {
    if (lu_.info() != Eigen::Success) return std::nullopt;
    return answer_of(lu_.solve(vector_of(starting)));
  }
  Answer rough_means() override {
    if (lu_.info() != Eigen::Success) return std::nullopt;
    const Vector ones = Vector::Ones(lu_.rows());
    return answer_of(lu_.transpose().solve(ones));
  }

 private:
  Eigen::SparseLU<Matrix> lu_;
};

}  // namespace

std::unique_ptr<Solver> bicgstab_solver(const Journey& journey) {
  return std::make_unique<Bicgstab>(journey);
}

std::unique_ptr<Solver> lu_solver(const Journey& journey) { return std::make_unique<Lu>(journey); }

}  // namespace embattle
