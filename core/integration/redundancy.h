#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// Finds the rows of closed constraints that repeat others at the state's point, and notes them in its phase. The
/// dynamics is left solved there, or else it returns false. Equalities are kept first, then the `preferred`
/// constraints, then the rest. Where there is Coulomb friction, the rows of contacts that are left out share the load.
bool markRedundancy(Dynamics& dynamics, State& state, std::span<const std::size_t> preferred = {});

/// Of the constraints whose forces have no value, each once.
std::vector<std::string> undeterminedNames(const Equations& equations, const Phase& phase);
/// "'a' and 'b' say the same thing, so their forces are undetermined", or nothing if no constraint repeats another.
Message redundancyWarning(const Equations& equations, const Phase& phase);

} // namespace clab
