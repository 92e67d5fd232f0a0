#pragma once

// Where closed walls nearly repeat one another, as a cradle's strings and contacts do when they come into line, holding
// them all magnifies rounding. Unlike a linkage's joints, they need not all be held: one can leave its work to the
// rest.

#include "core/integration/dynamics.h"

namespace clab {

/// Of the rows that the dynamics last factored. Never with Coulomb friction, where walls share a load by its own rules.
bool isNearDeadCentre(const Dynamics& dynamics, const State& state);

/// Near a dead centre, the closed walls that can be opened together, and are then entered by no more than rounding.
/// It leaves the dynamics solved at the state.
std::vector<std::size_t> idleWalls(Dynamics& dynamics, const State& state);

} // namespace clab
