#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// Brings the scales and the directions of the slips up to a state's point. A contact that has broken away for good
/// then simply slides.
void renewFriction(Dynamics& dynamics, State& state);

/// Only the scales. The dynamics is evaluated at the state.
void renewSlipScales(Dynamics& dynamics, State& state);

/// Whether a constraint's slip is too slow to count as one, to within a `share` of its scale.
bool isAtRest(const Dynamics& dynamics, std::size_t constraint, double share = negligible);

/// Closes a constraint, with the grip that its slip calls for; or opens it. The dynamics is evaluated at the state.
void close(const Dynamics& dynamics, State& state, std::size_t constraint, double shareAtRest = negligible);
void open(State& state, std::size_t constraint);
/// Lets a constraint slide, in a direction of any length.
void slide(State& state, std::size_t constraint, Grip grip, Tangential direction);

} // namespace clab
