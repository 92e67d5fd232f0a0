#pragma once

#include "core/scene/picture.h"

namespace clab {

/// In the plane z = 0, with angles from +x.
Canvas::Points arc(const Expression& radius, const Expression& from, const Expression& to, int pieces = 48);
Canvas::Points circle(const Expression& radius);

/// 1, 2 or 5 times a power of ten, and at least `size`.
Expression roundStep(const Expression& size);

/// A beam with a pivot at the origin, for something of this length to hang from.
void drawBeam(Picture& picture, const Expression& length);

/// The x and y axes of a frame.
void drawAxes(const Canvas& canvas, double length, const Pen& pen);

} // namespace clab
