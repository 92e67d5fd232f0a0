#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <span>

namespace clab {

/// The engine's one numerical solve, which checks its pivots:  M x = f + Aᵀλ  with  A x + c = 0  on the active rows.
///
/// | x            | f | c            | λ           |
/// |--------------|---|--------------|-------------|
/// | acceleration | F | Ȧq̇ + ḃ       | multipliers |
/// | jump in q̇    | 0 | (1+e)(Aq̇+b)  | impulses    |
/// | projection   | 0 | the residual |             |
class MultiplierSolver {
public:
    enum class Outcome : std::uint8_t { Solved, NoInertia, DependentRows };

    struct Problem {
        std::span<const double> mass; // n × n
        bool diagonalMass = false;
        std::span<const double> rows; // all of A, row by row
        std::span<const std::size_t> active;
        std::span<const double> f;
        std::span<const double> c; // for all rows
    };

    MultiplierSolver();
    ~MultiplierSolver();
    /// There is only scratch space inside, so a copy is simply another solver.
    MultiplierSolver(const MultiplierSolver& /*other*/) : MultiplierSolver() {}
    MultiplierSolver& operator=(const MultiplierSolver&) = delete;

    /// Writes `x`, and `lambda` for the active rows.
    Outcome solve(const Problem& problem, std::span<double> x, std::span<double> lambda);
    /// In the latest solve, the least share of a row that the rows before it did not already say.
    double independence() const { return std::sqrt(m_leastPivot); }

private:
    struct Scratch;
    std::unique_ptr<Scratch> m_scratch;
    double m_leastPivot = 1;
};

} // namespace clab
