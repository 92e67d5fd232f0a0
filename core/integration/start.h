#pragma once

#include "core/integration/projection.h"

namespace clab {

/// Gives a start its sides and its scales, and moves it onto its constraints if the model asks for that. It leaves the
/// dynamics evaluated there. Throws StartError if it violates a constraint, and InputError where a formula has no
/// value.
void prepareStart(Dynamics& dynamics, Projection& projection, State& state);

} // namespace clab
