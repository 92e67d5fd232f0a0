#pragma once

#include "core/assembly/outline.h"

namespace clab {

/// Whether a body in space starts over a flat end of a disk or a cylinder, and fits on it, as a coin on a turntable.
bool standsOnEnd(Assembly& assembly, const Body& body, const Body& round);

/// Where a body that is no ball touches such an end, or the faces of a block or a wedge.
///
/// Each vertex has a family of modes, which says over which face it is, and one wall, which is that face. In a plane,
/// vertices and faces are all that can meet. In space, edges can too; that is noticed, and ends the run.
TouchPoints touchPointsOnFaces(Assembly& assembly, const std::string& contact, const Body& first, const Body& second);

} // namespace clab
