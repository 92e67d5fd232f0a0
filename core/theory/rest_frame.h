#pragma once

#include "core/theory/conserved.h"
#include "core/theory/manifold.h"

namespace clab {

/// The steady frame in which nothing depends on the time, which for most models is the room; or nothing, for one that
/// is driven in another way. Throws WorkError.
std::optional<SteadyFrame> restFrameOf(Manifold& manifold, const std::vector<Conserved>& conserved);

} // namespace clab
