#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// The first mode of each family, in which no constraint has been looked at yet.
Phase firstPhase(const Equations& equations);

/// Takes transitions until none is due, and names their events in the state. The one whose guard has `fired` needs only
/// its others. Constraints come and go with the modes: equalities closed, and walls open.
///
/// Returns whether it took any, and leaves the dynamics evaluated. Throws WorkError for a transition that is a failure.
bool settleModes(Dynamics& dynamics, State& state, std::optional<Guard> fired = {});

} // namespace clab
