#pragma once

#include "core/mechanics/piecewise_system.h"

namespace clab {

/// One row of A q̇ + b = 0. Along a motion, its rate is A q̈ + bias.
struct ConstraintRow {
    Expression speed; // A q̇ + b
    Slopes a;
    Expression b;
    Expression bias;
};

/// D'Alembert's principle for a system, as M q̈ = F + Aᵀλ, with the powers that the ledger books.
///
/// For a spin in a body's own axes, Lagrange's equation ṗ = ∂L/∂q + Q gains the term p × ω of Euler's equations:
/// Poincaré, C. R. Acad. Sci. 132 (1901) 369.
struct Lagrange {
    Lagrange(const System& system, const PiecewiseSystem& smooth);

    std::vector<Slopes> mass; // M, row by row, and always with its diagonal
    std::vector<Expression> force;
    std::vector<Slopes> kinematics;  // N, with a row for each integral
    std::vector<ConstraintRow> rows; // for each constraint its own row, then those of its slip
    std::vector<Expression> gaps;    // for each constraint: G, or 0 for one on velocities

    Expression appliedPower;
    Expression dragPower;
    /// A moving constraint that is hidden in the coordinates has the power hiddenPower + hiddenMomentum · q̈.
    Expression hiddenPower;
    std::vector<Expression> hiddenMomentum;
};

} // namespace clab
