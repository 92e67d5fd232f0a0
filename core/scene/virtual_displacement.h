#pragma once

#include "core/mechanics/system.h"
#include "core/scene/picture.h"

namespace clab {

/// Adds a layer that shows, on each body of the first view, the real displacement beside the virtual one.
///
/// The virtual one is the nearest to the real one that the constraints allow when frozen, so the two coincide exactly
/// where no constraint moves.
void addVirtualDisplacements(Picture& picture, const System& system);

} // namespace clab
