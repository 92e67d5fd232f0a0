#pragma once

#include "core/integration/projection.h"

namespace clab {

/// Moves a valid start to where the system's pulls take it, in small steps along its constraints. What touches stays in
/// touch, and what is met is not passed. Returns whether there was anything to do.
bool shiftStart(Dynamics& dynamics, Projection& projection, State& state);

} // namespace clab
