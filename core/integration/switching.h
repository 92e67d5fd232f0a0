#pragma once

#include "core/integration/dynamics.h"

#include <optional>

namespace clab {

/// Puts each switch on the side that its test is on, or is moving to. Nothing else changes.
void takeSides(Dynamics& dynamics, State& state);

/// The same for a motion that has come to its switches, by the guard `fired` or otherwise. Returns whether a side has
/// changed, and lists the constraints of the switches that it is at rest on.
///
/// Where an energy jumps, or an equality has a corner, the velocity becomes what it would past a sharp but smooth
/// edge: momentum along the edge and energy are kept. If the energy is not enough, it is reflected.
/// Throws WorkError where a constraint itself jumps.
bool crossSwitches(Dynamics& dynamics, State& state, std::optional<Guard> fired, std::vector<std::size_t>& resting);

} // namespace clab
