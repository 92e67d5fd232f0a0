#pragma once

#include "core/integration/dynamics.h"
#include "core/integration/method.h"

namespace clab {

/// What the latest failed solve or correction ran into.
Message whyUnsolvable(const Dynamics& dynamics);

/// For contacts whose friction leaves them no motion.
Message whyFrictionJams(const Dynamics& dynamics);
/// Why no step from this state is short enough.
Message whyStuck(Dynamics& dynamics, const State& state, const Method& method);

/// Whether an acceleration is far larger than it was the time `ago` before, and was then far larger than long before
/// that. A force that is only large does not look so from every distance.
bool growsWithoutBound(Dynamics& dynamics, const State& state, double ago);

/// Names a formula that has no finite value at the point last evaluated, or returns nothing.
Message undefinedPart(const Dynamics& dynamics);

} // namespace clab
