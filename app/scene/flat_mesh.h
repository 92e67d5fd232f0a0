#pragma once

#include "core/scene/view.h"

#include <QColor>
#include <QLineF>
#include <QRectF>
#include <QSGGeometry>

namespace clab {

/// Flat shapes as triangles with a feathered edge, so that they are smooth without multisampling.
class FlatMesh {
public:
    /// `feather` is the size of a device pixel.
    explicit FlatMesh(double feather) : m_feather(feather) {}

    /// With a rim of `halo`, which parts it from what lies behind.
    void addArrow(const QLineF& line, double width, Stroke stroke, const QColor& color, const QColor& halo);

    /// With round ends.
    void addLine(const QLineF& line, double width, const QColor& color);
    void addBox(const QRectF& box, double rounding, const QColor& color);

    const std::vector<QSGGeometry::ColoredPoint2D>& vertices() const { return m_vertices; }

private:
    void addConvex(const std::vector<QPointF>& corners, double grow, const QColor& color);

    double m_feather;
    std::vector<QSGGeometry::ColoredPoint2D> m_vertices;
};

} // namespace clab
