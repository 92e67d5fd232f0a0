#pragma once

#include "core/scene/picture.h"

#include <QColor>
#include <QLineF>
#include <QSGGeometry>

namespace clab {

/// Flat arrows as triangles with a feathered edge, so that they are smooth without multisampling.
class ArrowMesh {
public:
    /// `feather` is the size of a device pixel.
    explicit ArrowMesh(double feather) : m_feather(feather) {}

    /// With a rim of `halo`, which parts it from what lies behind.
    void addArrow(const QLineF& line, double width, Picture::Stroke stroke, const QColor& color, const QColor& halo);

    const std::vector<QSGGeometry::ColoredPoint2D>& vertices() const { return m_vertices; }

private:
    void addConvex(const std::vector<QPointF>& corners, double grow, const QColor& color);

    double m_feather;
    std::vector<QSGGeometry::ColoredPoint2D> m_vertices;
};

} // namespace clab
