#pragma once

#include "core/mechanics/lagrange.h"
#include "core/mechanics/phase.h"

namespace clab {

/// The rate of each value in the state, with the multiplier solve written out as expressions.
/// Zeros drop out and open constraints cost nothing, so the stages of a step run several times faster than through
/// MultiplierSolver. Pivots are not checked here; the projection after each step does that.
std::vector<Expression> stateRates(const System& system, const Lagrange& lagrange,
                                   const std::vector<Contact>& contacts);

} // namespace clab
