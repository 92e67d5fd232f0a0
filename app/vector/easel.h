#pragma once

#include "app/style/palette.h"
#include "core/scene/camera.h"
#include "core/scene/paint.h"

#include <QPainter>
#include <QPainterPath>

#include <array>
#include <functional>
#include <vector>

namespace clab {

/// A point in the picture. Its nearness, the pixels to a metre there, runs linearly across a triangle.
struct Spot {
    QPointF at;
    double nearness = 0; // not a number behind the camera
};

/// A triangle in the picture.
struct Facet {
    std::array<Spot, 3> corners;
    Vec3 normal;  // to the right, upward and towards the viewer
    int face = 0; // those of one face are painted as one shape
};

/// Something that covers part of the picture.
struct Cover {
    std::vector<Facet> facets;
    bool isOpaque = false;
    std::function<void(const std::vector<Facet>&)> paint; // gets those that are not hidden
};

/// What one pane is painted with, from the pane's own corner.
struct Easel {
    Spot spotOf(const Vec3& point) const;
    /// A direction as a facet's normal has it.
    Vec3 seen(const Vec3& direction) const;
    QRectF box() const { return {0, 0, camera.size.x, camera.size.y}; }
    /// Cut off at the pane's edge, as Qt's SVG has no clipping before version 6.7.
    void fill(const QPainterPath& shape, const QBrush& brush, const QPen& rim = Qt::NoPen) const;

    QPainter& painter;
    const Camera& camera;
    const Palette& palette;
};

/// What the facets of a face cover, as one shape without seams: the edges that no two of them share.
QPainterPath outlineOf(const std::vector<Facet>& facets, int face);

} // namespace clab
