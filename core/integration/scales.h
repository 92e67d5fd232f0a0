#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// Takes the point of a state into its scales. `dynamics` is evaluated there, and `span` is the step that led to it.
void updateScales(State& state, const Dynamics& dynamics, double span);

/// The energy that the ledger does not account for.
double imbalanceOf(const State& state, const Dynamics& dynamics);

} // namespace clab
