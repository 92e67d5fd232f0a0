#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// Moves a state back onto its closed constraints by the least change, as the mass matrix measures it.
class Projection {
public:
    explicit Projection(Dynamics& dynamics);

    /// Positions, then velocities. Returns the largest change, relative to the size of its kind of value.
    double apply(double time, std::span<double> values);
    double applyToPositions(double time, std::span<double> values);
    /// How far the rows that were left out are violated, in the same measure. Not at all, if they truly repeat others.
    double leftOnRedundantRows(double time, Values values);

private:
    double correct(std::span<const std::size_t> rows, std::span<double> part);

    Dynamics& m_dynamics;
    std::vector<std::size_t> m_rows;
    std::vector<double> m_residual;
    std::vector<double> m_change;
    std::vector<double> m_unused;
};

/// The largest magnitude among some values, but not below a thousandth, so that rest has a scale too.
double sizeOf(Values values);

} // namespace clab
