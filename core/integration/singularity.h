#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// What the latest failed solve or correction ran into.
std::string whyUnsolvable(const Dynamics& dynamics);

/// Why no step from this state is short enough.
std::string whyStuck(Dynamics& dynamics, const State& state);

/// Names a formula that has no finite value at the point last evaluated, or returns nothing.
std::string undefinedPart(Dynamics& dynamics);

} // namespace clab
