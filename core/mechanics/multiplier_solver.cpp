#include "core/mechanics/multiplier_solver.h"

#include <Eigen/Cholesky>

namespace clab {
namespace {

using Eigen::Index;
using Outcome = MultiplierSolver::Outcome;
using Row = Eigen::Map<const Eigen::VectorXd>;

/// A squared pivot this small against its diagonal entry means that the row repeats earlier ones.
constexpr double vanishingPivot = 1e-13;

template <typename Factor, typename Matrix>
double leastPivot(const Factor& factor, const Matrix& matrix) {
    return factor.info() == Eigen::Success
               ? (factor.matrixLLT().diagonal().array().square() / matrix.diagonal().array()).minCoeff()
               : 0;
}

Row activeRow(const MultiplierSolver::Problem& problem, Index i) {
    return {problem.rows.data() + problem.active[i] * problem.f.size(), static_cast<Index>(problem.f.size())};
}

/// Solves (A M⁻¹ Aᵀ) λ = −(A x + c) and adds M⁻¹Aᵀλ to x. Eigen unrolls this for a fixed count of rows.
template <int Rows>
Outcome addReactions(const MultiplierSolver::Problem& problem, const Eigen::MatrixXd& yielding,
                     Eigen::Map<Eigen::VectorXd> x, std::span<double> lambda, double& pivot) {
    const auto count = static_cast<Index>(problem.active.size());
    Eigen::Matrix<double, Rows, Rows> coupling(count, count);
    Eigen::Matrix<double, Rows, 1> solution(count);
    for (Index i = 0; i < count; ++i) {
        const Row row = activeRow(problem, i);
        solution[i] = -(row.dot(x) + problem.c[problem.active[i]]);
        for (Index j = 0; j <= i; ++j)
            coupling(i, j) = coupling(j, i) = row.dot(yielding.col(j));
    }
    const Eigen::LLT<Eigen::Matrix<double, Rows, Rows>> factor(coupling);
    pivot = leastPivot(factor, coupling);
    if (!(pivot > vanishingPivot))
        return Outcome::DependentRows;
    factor.solveInPlace(solution);
    for (Index i = 0; i < count; ++i) {
        x += solution[i] * yielding.col(i);
        lambda[problem.active[i]] = solution[i];
    }
    return Outcome::Solved;
}

} // namespace

struct MultiplierSolver::Scratch {
    Eigen::LLT<Eigen::MatrixXd> massFactor;
    Eigen::VectorXd inverseMass;
    Eigen::MatrixXd yielding; // M⁻¹Aᵀ
};

MultiplierSolver::MultiplierSolver() : m_scratch(std::make_unique<Scratch>()) {}

MultiplierSolver::~MultiplierSolver() = default;

Outcome MultiplierSolver::solve(const Problem& problem, std::span<double> x, std::span<double> lambda) {
    const auto n = static_cast<Index>(problem.f.size());
    const auto count = static_cast<Index>(problem.active.size());
    const Eigen::Map<const Eigen::MatrixXd> mass(problem.mass.data(), n, n);
    Eigen::Map<Eigen::VectorXd> result(x.data(), n);
    Scratch& s = *m_scratch;
    if (s.yielding.rows() != n || s.yielding.cols() < count)
        s.yielding.resize(n, count);

    if (problem.diagonalMass) {
        if (!(mass.diagonal().array() > 0).all())
            return Outcome::NoInertia;
        s.inverseMass = mass.diagonal().cwiseInverse();
        result = s.inverseMass.cwiseProduct(Row(problem.f.data(), n));
        for (Index i = 0; i < count; ++i)
            s.yielding.col(i) = s.inverseMass.cwiseProduct(activeRow(problem, i));
    } else {
        if (!(leastPivot(s.massFactor.compute(mass), mass) > vanishingPivot))
            return Outcome::NoInertia;
        result = s.massFactor.solve(Row(problem.f.data(), n));
        for (Index i = 0; i < count; ++i)
            s.yielding.col(i) = s.massFactor.solve(activeRow(problem, i));
    }

    switch (count) {
    case 0:
        m_leastPivot = 1;
        return Outcome::Solved;
    case 1:
        return addReactions<1>(problem, s.yielding, result, lambda, m_leastPivot);
    case 2:
        return addReactions<2>(problem, s.yielding, result, lambda, m_leastPivot);
    case 3:
        return addReactions<3>(problem, s.yielding, result, lambda, m_leastPivot);
    default:
        return addReactions<Eigen::Dynamic>(problem, s.yielding, result, lambda, m_leastPivot);
    }
}

} // namespace clab
