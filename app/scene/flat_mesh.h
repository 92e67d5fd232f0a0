#pragma once

#include "app/scene/flat_shapes.h"

#include <QSGGeometry>

namespace clab {

/// Flat shapes as triangles with a feathered edge, so that they are smooth without multisampling.
class FlatMesh : public FlatShapes {
public:
    /// `feather` is the size of a device pixel.
    explicit FlatMesh(double feather) : m_feather(feather) {}

    const std::vector<QSGGeometry::ColoredPoint2D>& vertices() const { return m_vertices; }

private:
    void addConvex(const std::vector<QPointF>& corners, double grow, const QColor& color) override;

    double m_feather;
    std::vector<QSGGeometry::ColoredPoint2D> m_vertices;
};

} // namespace clab
