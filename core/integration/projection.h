#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// Moves a state back onto its closed constraints by the least change, as the mass matrix measures it.
/// Each function returns the largest change against the scale of its value, and throws WorkError where there is none.
class Projection {
public:
    explicit Projection(Dynamics& dynamics);

    /// One step of Newton's method for the positions alone. The dynamics must have adopted the state.
    double applyToPositions(State& state);
    /// What that step would bring, for each constraint: its push if it takes part, and else its gap to first order.
    std::vector<double> foresee(const State& state);
    /// Positions and velocities, after a step of `span`. It leaves the dynamics evaluated at the state, to rounding.
    double apply(State& state, double span = 0);

    /// How far the state is from its closed constraints, or only from those rows that were left out, in the same
    /// measure. The dynamics must be evaluated there.
    double violation(const State& state, double span, bool onlyRedundantRows) const;

private:
    void factor(std::span<const std::size_t> rows);
    void factorGaps(const State& state);
    double sizeOf(const State& state, std::size_t index, double span) const;
    double correct(State& state, const Block& part, double span);

    Dynamics& m_dynamics;
    std::vector<std::size_t> m_rows;
    std::vector<double> m_residual;
    std::vector<double> m_change;
};

} // namespace clab
