#pragma once

#include "core/integration/projection.h"

namespace clab {

/// An event is found a little inside its wall where the approach is slow. This moves the state out of the walls that
/// are `touching`, and keeps its phase. The way out of one may lead into the next, so the walls that push are found by
/// Murty's rule, as the forces are.
///
/// Returns the closed walls that it has moved away from. The dynamics must be evaluated at the state, and is left so.
std::vector<std::size_t> removeOverlaps(Dynamics& dynamics, Projection& projection, State& state,
                                        std::span<const std::size_t> touching);

} // namespace clab
