#pragma once

#include "app/style/palette.h"
#include "core/scene/scene.h"

#include <QLineF>
#include <QRectF>

namespace clab {

/// Takes an overlay's patches, lines, arrows and leaders apart into convex polygons, for any renderer.
class FlatShapes {
public:
    virtual ~FlatShapes() = default;

    void add(const Overlay& overlay, const Palette& palette);

private:
    /// Clockwise on the screen. With `grow`, it is a rim of that width round a polygon that follows.
    virtual void addConvex(const std::vector<QPointF>& corners, double grow, const QColor& color) = 0;

    /// With a rim of `halo`, which parts it from what lies behind.
    void addArrow(const QLineF& line, double width, Stroke stroke, const QColor& color, const QColor& halo);
    /// With round ends.
    void addLine(const QLineF& line, double width, const QColor& color);
    void addBox(const QRectF& box, double rounding, const QColor& color);
};

} // namespace clab
