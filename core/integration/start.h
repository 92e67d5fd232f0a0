#pragma once

#include "core/integration/projection.h"

namespace clab {

/// Throws StartError if a start violates a constraint, and InputError where a formula has no value.
void checkStart(Dynamics& dynamics, const State& state);

/// Moves a start onto the constraints that it violates, as little as the masses allow.
void fitStart(Dynamics& dynamics, Projection& projection, State& state);

} // namespace clab
