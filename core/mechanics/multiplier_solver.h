#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace clab {

/// L D Lᵀ of a positive definite matrix, which spends nothing on the zeros at the start of each row: the envelope
/// method of George and Liu, Computer Solution of Large Sparse Positive Definite Systems (1981).
class EnvelopeFactors {
public:
    /// Write the lower triangle here, row by row, then factor.
    std::span<double> matrix(std::size_t size);
    /// Returns the least pivot against its diagonal entry. That is not positive for a matrix that is not.
    double factor();
    void solve(double* x) const;

private:
    std::size_t m_size = 0;
    std::vector<double> m_entries; // with the inverse of D on the diagonal
    std::vector<std::size_t> m_first;
};

/// The engine's one linear solve:  M x = f + Aᵀλ  with  A x + c = 0  on the active rows.
///
/// | x                     | f           | c            | λ            |
/// |-----------------------|-------------|--------------|--------------|
/// | acceleration          | F           | Ȧq̇ + ḃ       | multipliers  |
/// | a term of its series  | those terms | those terms  | their term   |
/// | answer to an impulse  | the impulse | 0            | impulses     |
/// | projection            | 0           | the residual |              |
class MultiplierSolver {
public:
    enum class Outcome : std::uint8_t { Solved, NoInertia, DependentRows };

    struct Problem {
        std::span<const double> mass; // n × n
        bool diagonalMass = false;
        std::span<const double> rows;                      // all of A, row by row
        std::span<const std::vector<std::size_t>> columns; // for each row, where it can be other than zero
        std::span<const std::size_t> active;
    };

    Outcome factor(const Problem& problem, std::size_t freedoms);
    /// Turns f into x, and c into λ. The second has one entry for each active row, in their order.
    void solve(std::span<double> x, std::span<double> lambda);
    /// The least share of a row that the rows before it did not already say.
    double independence() const { return std::sqrt(m_leastPivot); }

private:
    struct Entry {
        std::size_t row; // among the active ones
        std::size_t column;
        double value;
    };

    void divideByMass(double* x) const;

    bool m_diagonalMass = false;
    std::vector<double> m_inverseMass;
    EnvelopeFactors m_mass;
    EnvelopeFactors m_coupling; // A M⁻¹ Aᵀ
    std::vector<Entry> m_entries;
    std::vector<double> m_scratch;
    double m_leastPivot = 1;
};

} // namespace clab
