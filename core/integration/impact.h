#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// The one impact formula:  q̇₊ = q̇₋ + M⁻¹AᵀΛ  with  Λ = −(1+e)(A M⁻¹ Aᵀ)⁻¹(A q̇₋ + b).
/// A holds the rows of every constraint that `state` has closed, which must include the struck ones.
/// A wall among those `touching` takes part only if it pushes. Throws WorkError if they leave the body no way out.
/// Books the work of moving walls and the energy lost.
void applyImpact(Dynamics& dynamics, State& state, const std::vector<std::size_t>& struck,
                 const std::vector<std::size_t>& touching);

} // namespace clab
