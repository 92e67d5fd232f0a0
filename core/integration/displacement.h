#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// Whether some position is known only as an integral along the way, as a string's slack is. An orientation is one too,
/// but an error in it contradicts nothing.
bool dependsOnItsWay(const Equations& equations);

/// As Dynamics::displace(), but for a way of any length: the integrals follow it to rounding. The dynamics must be
/// evaluated at the state, and stays as it is. Throws WorkError where they cannot.
void displaceFar(Dynamics& dynamics, State& state, Values change);

} // namespace clab
