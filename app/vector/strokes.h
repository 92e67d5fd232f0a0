#pragma once

#include "app/vector/depth_map.h"
#include "core/scene/primitive.h"

namespace clab {

/// Paints the lines of a primitive without their hidden parts: a line itself, a sheet's grid, or a surface's contours.
void paintStrokes(const Primitive& primitive, const Easel& easel, const DepthMap& depths);

} // namespace clab
