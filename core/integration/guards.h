#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// How far below zero rounding alone could take a guard, at the point that `dynamics` last solved. For a guard that
/// holds no multiplier, it need only be evaluated there.
double toleranceOf(const Dynamics& dynamics, const Guard& guard);

/// G of a constraint, or its speed if it restricts no position.
double gapOf(const Dynamics& dynamics, std::size_t constraint);

} // namespace clab
