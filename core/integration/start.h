#pragma once

#include "core/integration/projection.h"
#include "core/integration/recipe.h"

namespace clab {

/// Gives a start its modes, sides and scales and the rates that were left open, and moves it onto its constraints if
/// the model asks for that. It leaves the dynamics evaluated there. Throws StartError if it violates a constraint, and
/// InputError where a formula has no value.
void prepareStart(Dynamics& dynamics, Projection& projection, State& state);

/// Puts another start in the place of a prepared one. It throws likewise.
void replaceStart(Dynamics& dynamics, Projection& projection, State& state, const Start& other);

/// Whether the start lies on a constraint, as far as typed digits can say: within a `share` of the size of its
/// coordinates, and far nearer than the constraint bends. It leaves the dynamics evaluated at the state.
bool startsOn(Dynamics& dynamics, const State& state, std::size_t constraint, double share);

} // namespace clab
