#pragma once

#include "core/expression/calculus.h"
#include "core/mechanics/piecewise_system.h"

namespace clab {

/// One row of A q̇ + b = 0. Along a motion, its rate is A q̈ + bias.
struct ConstraintRow {
    Expression speed; // A q̇ + b
    std::vector<Expression> a;
    Expression b;
    Expression bias;
};

/// D'Alembert's principle for one mode of a system, as M q̈ = F + Aᵀλ, with the powers that the ledger books.
struct Lagrange {
    /// `inMode` gives the mode symbols their values.
    Lagrange(const System& system, const PiecewiseSystem& smooth, Substitution& inMode);

    Expression kinetic;
    Expression potential;
    std::vector<Expression> mass; // M, row by row
    std::vector<Expression> force;
    std::vector<ConstraintRow> rows;         // for each constraint its own row, then those of its slip
    std::vector<Expression> gaps;            // for each constraint: G, or 0 for one on velocities
    std::vector<Expression> kineticFriction; // likewise
    std::vector<Expression> staticFriction;  // likewise

    Expression appliedPower;
    Expression dragPower;

    /// A moving constraint that is hidden in the coordinates has the power hiddenPower + hiddenMomentum · q̈.
    Expression hiddenPower;
    std::vector<Expression> hiddenMomentum;
};

} // namespace clab
