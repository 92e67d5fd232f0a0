#pragma once

#include "core/mechanics/picture.h"
#include "core/mechanics/system.h"

namespace clab {

/// Adds a layer that shows, on each body of the first view, the real displacement beside the virtual one.
///
/// The real one is the velocity times `instant`. The virtual one has the components `allowed`: it is the nearest to the
/// real one that the constraints allow when frozen, so the two coincide exactly where no constraint moves.
/// Both are symbols that the engine fills in.
void addVirtualDisplacements(Picture& picture, const System& system, const Expression& instant,
                             const std::vector<Expression>& allowed);

} // namespace clab
