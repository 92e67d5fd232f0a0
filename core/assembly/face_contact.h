#pragma once

#include "core/assembly/outline.h"

namespace clab {

/// Where a body that is no ball touches the faces of a block or a wedge.
///
/// Each vertex has a family of modes, which says over which face it is, and one wall, which is that face. In a plane,
/// vertices and faces are all that can meet. In space, edges can too; that is noticed, and ends the run.
TouchPoints touchPointsOnFaces(Assembly& assembly, const std::string& contact, const Body& first, const Body& second);

} // namespace clab
