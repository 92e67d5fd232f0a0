#pragma once

#include "core/mechanics/equations.h"

namespace clab {

/// The multiplier solve of one phase, written out as expressions of t and the state. Zeros drop out and open
/// constraints cost nothing. Pivots are not checked here; MultiplierSolver does that after each step.
class SolvedPhase {
public:
    SolvedPhase(const Equations& equations, Phase phase);

    /// Of each value in the state.
    std::vector<Expression> rates() const;
    Expression valueOf(const Guard& guard) const;
    /// What the engine's symbols stand for: accelerations, multipliers, reactions, modes and so on.
    Bindings meanings() const;

private:
    using Expressions = std::vector<Expression>;

    /// Adds M⁻¹Aᵀλ to `x` so that A x + c vanishes on the active rows, and returns λ for those.
    Expressions constrain(Expressions& x, Expression ConstraintRow::*c) const;
    Expression reactionPower() const;
    Expression constraintError() const;
    void addReactions(Bindings& meanings) const;
    void addVirtualDisplacement(Bindings& meanings) const;

    const Equations& m_equations;
    const Lagrange& m_lagrange;
    Phase m_phase;
    std::vector<std::size_t> m_active;
    std::vector<Expressions> m_yielding; // M⁻¹Aᵀ
    Expressions m_acceleration;
    Expressions m_multipliers; // for every row
    Expression m_dissipation;
};

} // namespace clab
